// Builds the site and the admin, unless their sources are unchanged since the last build.
import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { tryLockFolder } from '@joinery/supabase/local/folder-lock';
import { viteBuilds } from './vite-builds.ts';

export const projectRoot = join(import.meta.dirname, '..');
export const adminBundle = join(projectRoot, 'admin-pwa/dist');

const workspaces = ['site', 'admin-pwa'];
const folders = workspaces.map((name) => join(projectRoot, name));
export const bundleState = join(projectRoot, 'node_modules/.cache/bundles');
const stampFile = join(bundleState, 'sources');

function fingerprint(): string {
  const sources = globSync(
    ['pnpm-lock.yaml', '.browserslistrc', `{shared,${workspaces.join()}}/**/*.*`],
    {
      cwd: projectRoot,
      exclude: ['*/node_modules', '*/dist', '**/*.test.ts'],
    },
  );
  const hash = createHash('sha256').update(projectRoot);
  for (const file of sources.toSorted())
    hash.update(file).update(readFileSync(join(projectRoot, file)));
  return hash.digest('hex');
}

function isBuiltFrom(sources: string): boolean {
  const outputs = [stampFile, ...folders.map((folder) => join(folder, 'dist'))];
  return outputs.every((path) => existsSync(path)) && readFileSync(stampFile, 'utf8') === sources;
}

/**
 * If two stacks start together from one checkout, the second waits and reuses the first's build.
 */
async function buildLock(): Promise<Disposable> {
  for (;;) {
    const lock = tryLockFolder(bundleState);
    if (lock) return lock;
    await wait(200);
  }
}

/** Calls `work` with up-to-date bundles, which no other stack rebuilds until it has finished. */
export async function withBundles<Result>(work: () => Promise<Result>): Promise<Result> {
  using _lock = await buildLock();
  const sources = fingerprint();
  if (!isBuiltFrom(sources)) {
    console.log('Building the site and the admin...');
    rmSync(stampFile, { force: true });
    await viteBuilds(folders, bundleState);
    writeFileSync(stampFile, sources);
  }
  return await work();
}
