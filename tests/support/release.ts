// An earlier release of the project, taken from git and installed, to upgrade from.
import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { projectRoot, temporaryFolder } from './stack.ts';

const run = promisify(execFile);

/** False in a release archive or a shallow clone. */
export function isInHistory(commit) {
  return spawnSync('git', ['cat-file', '-e', commit], { cwd: projectRoot }).status === 0;
}

export async function installRelease(commit) {
  const folder = temporaryFolder();
  const archive = join(folder.path, 'release.tar');
  await run('git', ['archive', '--output', archive, commit], { cwd: projectRoot });
  await run('tar', ['-xf', archive], { cwd: folder.path });
  await run('npm', ['run', '-s', 'setup'], { cwd: folder.path });
  const command = (name) => [process.execPath, join(folder.path, `scripts/${name}.ts`)];
  return { ...folder, command };
}
