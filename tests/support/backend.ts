// The embedded backend in this process, over real HTTP, with a client for each kind of caller.
import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { functionSettingsSchema } from '@joinery/supabase/functions/runtime/settings';
import { createAccount } from '@joinery/supabase/local/accounts';
import { openEmbeddedBackend } from '@joinery/supabase/local/embedded-backend';
import { toolTarget } from '@joinery/supabase/tools/target';
import { createClient } from '@supabase/supabase-js';
import { v7 as newId } from 'uuid';
import { afterAll } from 'vitest';
import { listen } from '../../scripts/listen.ts';
import { emptyProject } from './backups.ts';
import { preparedFolder } from './prepared-backend.ts';
import { startVendor } from './vendor.ts';

export const siteUrl = 'http://127.0.0.1:1';

export async function startBackend(dataDir, functionSettings) {
  const api = await listen('127.0.0.1', 0, 'API_PORT');
  const project = await openEmbeddedBackend({
    dataDir,
    apiUrl: api.url,
    siteUrl,
    sampleContent: false,
    functionSettings: functionSettingsSchema.parse(functionSettings),
  });
  api.answerWith(project.listener);
  const { publishableKey, secretKey, adminEmail, adminPassword } = project.secrets;
  const client = (key) =>
    createClient(api.url, key, { auth: { persistSession: false, autoRefreshToken: false } });

  async function signIn(email, password) {
    const signedIn = client(publishableKey);
    const { error } = await signedIn.auth.signInWithPassword({ email, password });
    if (error) throw error;
    return signedIn;
  }

  return {
    dataDir,
    apiUrl: api.url,
    publishableKey,
    query: project.query,
    project,
    target: toolTarget({ apiUrl: api.url, publishableKey, secretKey, siteUrl, fetch }),
    visitor: client(publishableKey),
    service: client(secretKey),
    admin: await signIn(adminEmail, adminPassword),
    /** With no role, it is not one of the staff. */
    async newAccount({ role } = {}) {
      const account = { email: `${newId()}@example.com`, password: newId() };
      const id = await createAccount(project.query, account);
      if (role)
        await project.query('insert into admins (user_id, role) values ($1, $2)', [id, role]);
      return { id, ...account, client: await signIn(account.email, account.password) };
    },
    async [Symbol.asyncDispose]() {
      await api[Symbol.asyncDispose]();
      await project[Symbol.asyncDispose]();
    },
  };
}

/** One backend for the calling test file. */
export async function backendForFile(functionSettings = {}) {
  const folder = preparedFolder();
  const backend = await startBackend(folder.path, functionSettings);
  afterAll(async () => {
    await backend[Symbol.asyncDispose]();
    folder.remove();
  });
  return backend;
}

let shared;

function startSharedBackend() {
  const dataDir = mkdtempSync(`${process.env.PREPARED_BACKEND}-shared-`);
  cpSync(process.env.PREPARED_BACKEND, join(dataDir, 'backend'), { recursive: true });
  return startBackend(dataDir, {});
}

/**
 * One backend for every file that this worker runs, emptied for each, which saves a second. It is
 * only for tests that leave its schema and accounts alone. It goes when the prepared backend does.
 */
export async function sharedBackend() {
  const backend = await (shared ??= startSharedBackend());
  await emptyProject(backend.query);
  return backend;
}

export async function insert(client, table, values) {
  return (await client.from(table).insert(values).select().single().throwOnError()).data;
}

export async function readRow(client, table, id) {
  return (await client.from(table).select().eq('id', id).maybeSingle().throwOnError()).data;
}

/** One stand-in for the calling test file. Resolves to its address. */
export async function vendorForFile(answer) {
  const vendor = await startVendor(answer);
  afterAll(() => vendor[Symbol.asyncDispose]());
  return vendor.url;
}
