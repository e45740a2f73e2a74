// Synchronous on purpose: for thousands of small files it is several times faster.
import { copyFileSync, linkSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/** Every file under a folder, as the address it would be served at. */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(
      (entry) => `/${relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/')}`,
    );
}

/** A link costs no space, but cannot cross from one disk to another. */
export function linkOrCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    copyFileSync(from, to);
  }
}

export function writeInto(folder: string, file: string, content: string): void {
  const target = join(folder, file);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, content);
}

/** `about.html`, not `about/index.html`, to which hosts would add a slash. */
export function pageFile(path: string): string {
  return path === '/' ? '/index.html' : `${path}.html`;
}
