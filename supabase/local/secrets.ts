import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';

const secretsSchema = z.object({
  jwtSecret: z.string(),
  publishableKey: z.string(),
  secretKey: z.string(),
  adminEmail: z.string(),
  adminPassword: z.string(),
});

export type Secrets = z.infer<typeof secretsSchema>;

const fileName = 'secrets.json';

function random(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}

export function newPassword(): string {
  return [random(3), random(3), random(3)].join('-');
}

export async function createSecrets(folder: string): Promise<void> {
  const secrets: Secrets = {
    jwtSecret: random(32),
    publishableKey: `sb_publishable_${random(16)}`,
    secretKey: `sb_secret_${random(16)}`,
    adminEmail: 'owner@example.com',
    adminPassword: newPassword(),
  };
  await writeFile(join(folder, fileName), JSON.stringify(secrets, null, 2), { mode: 0o600 });
}

export async function readSecrets(folder: string): Promise<Secrets> {
  return secretsSchema.parse(JSON.parse(await readFile(join(folder, fileName), 'utf8')));
}
