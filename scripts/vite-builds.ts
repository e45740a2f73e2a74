import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';

/** Vite writes to a file, because with a pipe it would spin for ever if this process ended first. */
async function build(folder: string, logs: string): Promise<void> {
  const log = join(logs, `${basename(folder)}.log`);
  await using output = await open(log, 'w');
  const vite = spawn(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
    cwd: folder,
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', output.fd, output.fd],
  });
  const stop = (): void => void vite.kill();
  process.once('exit', stop);
  await once(vite, 'close').finally(() => process.off('exit', stop));
  if (vite.exitCode !== 0)
    throw new Error(`Building ${basename(folder)} failed.\n${await readFile(log, 'utf8')}`);
}

/** Builds the folders side by side. None is left running, since Vite would then refuse the next try. */
export async function viteBuilds(folders: string[], logs: string): Promise<void> {
  const builds = folders.map((folder) => build(folder, logs));
  await Promise.allSettled(builds);
  await Promise.all(builds);
}
