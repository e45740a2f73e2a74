// Setting up a backend takes seconds, so each run does it once, and most tests start from a copy.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setUpProject } from '@joinery/supabase/local/first-setup';
import { temporaryFolder } from './stack.ts';

/** The global set-up of both test runners. Resolves to its tear-down. */
export default async function prepareBackend() {
  const folder = temporaryFolder();
  const address = 'http://127.0.0.1:1';
  process.env.PREPARED_BACKEND = join(folder.path, 'backend');
  await setUpProject(process.env.PREPARED_BACKEND, { apiUrl: address, siteUrl: address }, false);
  return folder.remove;
}

/** A data folder with an empty backend in it. */
export function preparedFolder() {
  const folder = temporaryFolder();
  cpSync(process.env.PREPARED_BACKEND, join(folder.path, 'backend'), { recursive: true });
  return folder;
}
