import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';

const projectRoot = join(import.meta.dirname, '../../..');

/** A gitignore pattern that matches only this path. */
function patternFor(path: string): string {
  return `/${path.replaceAll(/[\\*?[ ]/g, '\\$&').replaceAll(/[\r\n]/g, '?')}`;
}

/** Makes git ignore a file that is about to be written, since a backup holds every enquiry. */
export function keepOutOfGit(file: string): void {
  const [folder, name] = [realpathSync(dirname(file)), basename(file)];
  const git = (...words: string[]): string | undefined => {
    const { status, stdout } = spawnSync('git', words, { cwd: folder, encoding: 'utf8' });
    return status === 0 ? stdout.replace(/\n$/, '') : undefined;
  };
  const isIgnored = (): boolean => git('check-ignore', '-q', `./${name}`) !== undefined;

  const excludeFile = git('rev-parse', '--git-path', 'info/exclude');
  if (excludeFile === undefined) {
    // This is no git repository, but a project that was unpacked from an archive may become one.
    if (!`${relative(projectRoot, folder)}${sep}`.startsWith(`..${sep}`))
      appendFileSync(join(folder, '.gitignore'), `\n${patternFor(name)}\n`);
    return;
  }
  if (isIgnored()) return;

  // Unlike .gitignore, this file is not tracked, so no checkout or pull can undo the line.
  const excludes = resolve(folder, excludeFile);
  mkdirSync(dirname(excludes), { recursive: true });
  appendFileSync(excludes, `\n${patternFor(`${git('rev-parse', '--show-prefix')}${name}`)}\n`);
  if (!isIgnored())
    throw new Error(
      `Git would commit ${file}, with every enquiry in it. Give another name or folder.`,
    );
}
