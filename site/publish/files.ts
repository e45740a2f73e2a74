// Synchronous on purpose: for thousands of small files it is several times faster.
import { copyFileSync, linkSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/** Inside a reserved folder, so that no page or redirect can hide a PDF. */
export const pdfsPath = '/assets/downloads/';

/** Every file under a folder, as the address it would be served at. */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(
      (entry) => `/${relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/')}`,
    );
}

/** Removes any file already there. It may be a hard link, and a write would change the original. */
function freePlace(folder: string, file: string): string {
  const target = join(folder, file);
  mkdirSync(dirname(target), { recursive: true });
  rmSync(target, { force: true });
  return target;
}

/**
 * Hard-links the file, which costs no space. It is copied if that fails, as it does across disks.
 */
export function linkInto(folder: string, file: string, original: string): void {
  const target = freePlace(folder, file);
  try {
    linkSync(original, target);
  } catch {
    copyFileSync(original, target);
  }
}

export function writeInto(folder: string, file: string, content: string | Buffer): void {
  writeFileSync(freePlace(folder, file), content);
}

/**
 * A host takes `/blog/index.html` for the folder's own page, and redirects `/blog/index` to `/blog/`.
 * So a page whose slug is "index" is kept under a name that no slug can have, and a rule serves it.
 */
export function standInFor(path: string): string | undefined {
  return path.endsWith('/index') ? `${path}.page` : undefined;
}

/** `about.html`, not `about/index.html`, to which hosts would add a slash. */
export function pageFile(path: string): string {
  return path === '/' ? '/index.html' : `${standInFor(path) ?? path}.html`;
}

/** The address at which a host serves a file. A PDF's name may be in any script. */
export function addressOf(file: string): string {
  return file.startsWith(pdfsPath)
    ? encodeURI(file)
    : file.replace(/(^\/index|(?<=\/index)\.page)?\.html$/, '') || '/';
}
