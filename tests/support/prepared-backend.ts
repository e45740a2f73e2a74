// Setting up a backend takes seconds, so it is done only when its sources change, and most tests
// start from a copy.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, globSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { tryLockFolder } from '@joinery/supabase/local/folder-lock';
import { projectRoot, temporaryFolder } from './stack.ts';

const cache = join(projectRoot, 'node_modules/.cache/prepared-backend');
const sources = ['pnpm-lock.yaml', 'supabase/config.toml', 'supabase/{local,migrations}/*'];

function fingerprint() {
  const hash = createHash('sha256');
  for (const file of globSync(sources, { cwd: projectRoot }).toSorted())
    hash.update(file).update(readFileSync(join(projectRoot, file)));
  return hash.digest('hex');
}

/** Another run may be doing the same, so the copy gets its name only once it is whole. */
function keep(backend, kept) {
  using lock = tryLockFolder(cache);
  if (!lock || existsSync(kept)) return;
  for (const older of globSync('backend-*', { cwd: cache }))
    rmSync(join(cache, older), { recursive: true });
  const unfinished = join(cache, 'backend-unfinished');
  cpSync(backend, unfinished, { recursive: true });
  renameSync(unfinished, kept);
}

/** The global set-up of both test runners. Resolves to its tear-down. */
export default async function prepareBackend() {
  const folder = temporaryFolder();
  const backend = (process.env.PREPARED_BACKEND = join(folder.path, 'backend'));
  const kept = join(cache, `backend-${fingerprint()}`);
  if (existsSync(kept)) {
    cpSync(kept, backend, { recursive: true });
  } else {
    const { setUpProject } = await import('@joinery/supabase/local/first-setup');
    const address = 'http://127.0.0.1:1';
    await setUpProject(backend, { apiUrl: address, siteUrl: address }, false);
    keep(backend, kept);
  }
  return folder.remove;
}

/** A data folder with an empty backend in it. */
export function preparedFolder() {
  const folder = temporaryFolder();
  cpSync(process.env.PREPARED_BACKEND, join(folder.path, 'backend'), { recursive: true });
  return folder;
}
