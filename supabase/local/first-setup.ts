import { mkdir, rename, rm } from 'node:fs/promises';
import { createClient } from '@supabase/supabase-js';
import { loadSample } from '../sample/load-sample.ts';
import { createAdministrator } from './accounts.ts';
import { openProject, type Addresses } from './project.ts';
import { createSecrets } from './secrets.ts';

async function fill(folder: string, addresses: Addresses, withSample: boolean): Promise<void> {
  await createSecrets(folder);
  await using project = await openProject(folder, addresses, { isNew: true });
  const { adminEmail, adminPassword, secretKey } = project.secrets;
  await createAdministrator(project.query, { email: adminEmail, password: adminPassword });
  if (!withSample) return;

  const inProcess: typeof fetch = (input, init) => project.fetch(new Request(input, init));
  await loadSample(createClient(addresses.apiUrl, secretKey, { global: { fetch: inProcess } }));
}

/**
 * Sets up in a temporary folder and then renames it, so an interruption leaves no partial project.
 */
export async function setUpProject(
  folder: string,
  addresses: Addresses,
  withSample: boolean,
): Promise<void> {
  const unfinished = `${folder}-unfinished`;
  await rm(unfinished, { recursive: true, force: true });
  await mkdir(unfinished, { recursive: true, mode: 0o700 });
  await fill(unfinished, addresses, withSample);
  await rename(unfinished, folder);
}
