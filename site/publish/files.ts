// Synchronous on purpose: for thousands of small files it is several times faster.
import { copyFileSync, linkSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Inside a reserved folder, so that no page or redirect can hide a PDF. */
export const pdfsPath = '/assets/downloads/';

/** A page is rendered again only when another object takes its place. */
export interface PageContent {
  render: () => Promise<string>;
  /** The site's files that it names, once it has been rendered. */
  needs?: string[];
}

/**
 * A text, a page, or a file on disk, which must never change while it has that path. Like a page, a
 * `text` is read only when another object takes its place.
 */
export type Content = string | { text: string } | PageContent | { original: string };

/** A part of a site, by each file's address. */
export type SiteFiles = ReadonlyMap<string, Content>;

/**
 * A whole site. Its parts are in the same order each time, and no address is in two. A part that is
 * the same object as last time, as the pictures mostly are, is not looked through.
 */
export type Parts = SiteFiles[];

export function contentAt(parts: Parts, file: string): Content | undefined {
  return parts.findLast((part) => part.has(file))?.get(file);
}

/** Every file under a folder, as the address it would be served at. */
export function listFiles(folder: string): string[] {
  const under = (within: string): string[] =>
    readdirSync(join(folder, within), { withFileTypes: true }).flatMap((entry) => {
      const file = `${within}/${entry.name}`;
      if (entry.isDirectory()) return under(file);
      return entry.isFile() ? file : [];
    });
  return under('');
}

export function filesIn(folder: string): SiteFiles {
  return new Map(listFiles(folder).map((file) => [file, { original: join(folder, file) }]));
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
