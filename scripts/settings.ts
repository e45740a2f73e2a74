import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import type { BackendSettings } from '@joinery/shared/sync/backend-settings';
import { isPublicAddress } from '@joinery/supabase/functions/runtime/public-address';
import {
  functionSettingsSchema,
  parseEnvironment,
  type FunctionSettings,
} from '@joinery/supabase/functions/runtime/settings';
import { z } from 'zod';

export interface Settings {
  host: string;
  port: number;
  apiPort: number;
  dataDir: string;
  sampleContent: boolean;
  isStaging: boolean;
  siteUrl: string | undefined;
  /** Set when a Supabase project is used in place of the embedded backend. */
  project: BackendSettings | undefined;
  /** That project's secret key, for the commands that manage it. The stack never uses it. */
  secretKey: string | undefined;
  /** Encrypts the scheduled job's backups, and opens them for a restore. */
  backupPassphrase: string | undefined;
  /** For the embedded backend's functions. */
  functionSettings: FunctionSettings;
}

const portMessage = 'must be a port number, from 0 to 65535';
const port = z
  .string()
  .regex(/^\d+$/, portMessage)
  .transform(Number)
  .pipe(z.number().max(65535, portMessage));
const flag = z.stringbool('must be true or false');
const origin = z
  .url({
    protocol: /^https?$/,
    error: 'must be an address such as https://example.com',
    abort: true,
  })
  .refine((url) => new URL(url).pathname === '/', 'must be an address with no path')
  .transform((url) => new URL(url).origin);

/** Older projects' keys are JWTs that state their role. */
function isSecretKey(key: string): boolean {
  const claims = Buffer.from(key.split('.')[1] ?? '', 'base64url').toString();
  return key.startsWith('sb_secret_') || claims.includes('service_role');
}

const environmentSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: port.default(3000),
  API_PORT: port.default(54321),
  DATA_DIR: z.string().default('.data'),
  SAMPLE_CONTENT: flag.default(true),
  STAGING: flag.default(false),
  // A pasted secret often ends with a line break, which nobody would type again.
  BACKUP_PASSPHRASE: z.string().trim().optional(),
  SITE_URL: origin.optional(),
  SUPABASE_URL: origin.optional(),
  SUPABASE_SECRET_KEY: z.string().optional(),
  SUPABASE_PUBLISHABLE_KEY: z
    .string()
    .refine((key) => !isSecretKey(key), 'is a secret key, which must never reach a browser')
    .optional(),
});

export function parseSettings(environment: NodeJS.ProcessEnv): Settings {
  const parsed = parseEnvironment(environmentSchema, environment);
  const { SUPABASE_URL: apiUrl, SUPABASE_PUBLISHABLE_KEY: publishableKey, ...rest } = parsed;
  if ((apiUrl === undefined) !== (publishableKey === undefined)) {
    throw new Error('Set SUPABASE_URL and SUPABASE_PUBLISHABLE_KEY together, or neither.');
  }
  return {
    host: rest.HOST,
    port: rest.PORT,
    apiPort: rest.API_PORT,
    dataDir: resolve(rest.DATA_DIR),
    sampleContent: rest.SAMPLE_CONTENT,
    isStaging: rest.STAGING,
    siteUrl: rest.SITE_URL,
    secretKey: rest.SUPABASE_SECRET_KEY,
    backupPassphrase: rest.BACKUP_PASSPHRASE,
    functionSettings: parseEnvironment(functionSettingsSchema, environment),
    project: apiUrl && publishableKey ? { apiUrl, publishableKey } : undefined,
  };
}

export const publicOnEmbedded =
  'SITE_URL is a public address, but the contact form and the admin would call the embedded backend, which only this machine or its network can reach. Set SUPABASE_URL and SUPABASE_PUBLISHABLE_KEY, as docs/deploy.md describes.';

export function isPublicOnEmbedded({ project, siteUrl }: Settings): boolean {
  return !project && siteUrl !== undefined && isPublicAddress(siteUrl);
}

/**
 * Parses `.env` as editors save it: Windows adds a byte-order mark, and PowerShell writes UTF-16.
 */
export function parseSettingsFile(bytes: Buffer): NodeJS.ProcessEnv {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  return parseEnv(new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n'));
}

/** From the environment, then from `.env`. */
export function readSettings(): Settings {
  const file = existsSync('.env') ? parseSettingsFile(readFileSync('.env')) : {};
  return parseSettings({ ...file, ...process.env });
}
