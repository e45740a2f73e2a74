// One Supabase project in a folder: its database, uploads, secrets and caught mail.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newPasswordPath } from '@joinery/shared/routes/admin-paths';
import { App, setExperimental, type DefaultAppConfig } from '@supabase/lite';
import pLimit from 'p-limit';
import { parse as parseToml } from 'smol-toml';
import { z } from 'zod';
import { openDatabase } from './database.ts';
import { fileStorage } from './file-storage.ts';
import { createMailbox, type Mailbox } from './mailbox.ts';
import { migrate, provision } from './migrate.ts';
import { openForUpgrade } from './open-for-upgrade.ts';
import { quietUnlessBroken, silently } from './quiet-lite.ts';
import { readSecrets, type Secrets } from './secrets.ts';

/** Runs one statement as the database's owner. */
export type Query = <Result>(sql: string, parameters?: unknown[]) => Promise<Result[]>;

export interface Project extends AsyncDisposable {
  secrets: Secrets;
  mailbox: Mailbox;
  fetch: (request: Request) => Promise<Response>;
  query: Query;
}

export interface Addresses {
  apiUrl: string;
  /** Where links in Auth's mail lead. */
  siteUrl: string;
}

const section = z.looseObject({});
const templateSchema = z.object({
  subject: z.string(),
  // Made absolute, since lite would resolve it from the working directory.
  content_path: z.string().transform((path) => join(import.meta.dirname, '../..', path)),
});
// The mailbox takes the place of SMTP, so that part is left out.
const emailSchema = z.object({
  otp_expiry: z.number(),
  template: z.object({ recovery: templateSchema }),
});
const configSchema = z.object({
  api: section,
  auth: section.extend({ email: emailSchema }),
  storage: section,
});

async function readConfig(): Promise<z.infer<typeof configSchema>> {
  const source = await readFile(join(import.meta.dirname, '../config.toml'), 'utf8');
  return configSchema.parse(parseToml(source));
}

export async function openProject(
  folder: string,
  { apiUrl, siteUrl }: Addresses,
  { isNew, isTemporary }: { isNew: boolean; isTemporary?: boolean | undefined },
): Promise<Project> {
  setExperimental('storage', true);
  const config = await readConfig();
  const secrets = await readSecrets(folder);
  const mailbox = createMailbox(folder);
  const connection = await (isNew || isTemporary
    ? openDatabase(join(folder, 'database'))
    : openForUpgrade(folder));

  const settings: DefaultAppConfig = {
    connection,
    api: { ...config.api, external_url: apiUrl },
    storage: config.storage,
    auth: {
      ...config.auth,
      // The fallback for a reset link, used when it was requested from another of this machine's
      // addresses.
      site_url: siteUrl + newPasswordPath,
      jwt_secret: secrets.jwtSecret,
      publishable_key: secrets.publishableKey,
      secret_key: secrets.secretKey,
    },
    options: { drivers: { email: mailbox }, server: { admin: false, disableStudio: true } },
  };
  const app: App = new App(settings);
  app._storageAdapter = fileStorage(join(folder, 'storage'));

  try {
    await silently(() => app.init());
    if (isNew) await provision(app, connection.driver);
    await migrate(connection.driver);
    await connection.clearSchemaCache();
  } catch (error) {
    await connection.close();
    throw error;
  }

  // PGlite is one connection: overlapping requests would share a transaction, and so a role.
  const inTurn = pLimit(1);
  return {
    secrets,
    mailbox,
    fetch: (request) => inTurn(() => quietUnlessBroken(async () => app.fetch(request))),
    query: <Result>(sql: string, parameters?: unknown[]) =>
      inTurn(async () => (await connection.driver.query<Result>(sql, parameters)).rows),
    [Symbol.asyncDispose]: () => inTurn(() => connection.close()),
  };
}
