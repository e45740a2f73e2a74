// Puts a site's files on disk, touching only those that differ from what the folder holds.
import { existsSync, rmdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join, posix } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { contentAt, linkInto, writeInto, type Content, type Parts } from './files.ts';

/** Addresses. A written file may be new, or replace an earlier one. */
export interface Changes {
  written: string[];
  removed: string[];
}

const ownFile = /["\s](\/(?:assets|pictures)\/[^"\s]+)/g;
/** This process also answers requests, so it writes for no longer than this at a time. */
const sliceMs = 8;
/** A sealed folder has this date, until a file is added to it or deleted from it. */
const sealDate = new Date('2000-01-01T00:00:00Z');

function isSame(first: Content | undefined, second: Content): boolean {
  if (first === second) return true;
  if (typeof first !== 'object' || typeof second !== 'object') return false;
  return 'original' in first && 'original' in second && first.original === second.original;
}

export function changesBetween(before: Parts, after: Parts): Changes {
  const changes: Changes = { written: [], removed: [] };
  for (const [place, now] of after.entries()) {
    const earlier = before[place] ?? new Map<string, Content>();
    if (earlier === now) continue;
    for (const [file, content] of now)
      if (!isSame(earlier.get(file), content)) changes.written.push(file);
    for (const file of earlier.keys()) if (!now.has(file)) changes.removed.push(file);
  }
  return changes;
}

function filesNeededBy(html: string): string[] {
  const tags = html.match(/<(?:script|link|source) [^>]*>/g) ?? [];
  const files = [...tags.join('').matchAll(ownFile)].map(([, file = '']) => file);
  // A part of a string keeps the whole of it in memory, so these are copied.
  return structuredClone([...new Set(files)]);
}

/** Refuses a site in which a page names a script, a style or a picture's size that it lacks. */
function checkNeeds(parts: Parts, { written, removed }: Changes): void {
  const mayBreakOthers = removed.some((file) => ` ${file}`.match(ownFile));
  for (const file of mayBreakOthers ? changesBetween([], parts).written : written) {
    const content = contentAt(parts, file);
    if (typeof content !== 'object' || !('render' in content)) continue;
    const missing = content.needs?.find((needed) => contentAt(parts, needed) === undefined);
    if (missing) throw new Error(`${file} needs ${missing}, which was not written`);
  }
}

/** The deepest comes first, and the site's own is last. */
function foldersAbove(file: string): string[] {
  return file === '/' ? [] : [posix.dirname(file), ...foldersAbove(posix.dirname(file))];
}

function remove(folder: string, file: string): void {
  rmSync(join(folder, file), { force: true });
  try {
    for (const above of foldersAbove(file).slice(0, -1)) rmdirSync(join(folder, above));
  } catch {
    // The folder holds other files.
  }
}

async function write(folder: string, file: string, content: Content): Promise<void> {
  if (typeof content === 'string') writeInto(folder, file, content);
  else if ('text' in content) writeInto(folder, file, content.text);
  else if ('original' in content) linkInto(folder, file, content.original);
  else {
    const html = await content.render();
    content.needs = filesNeededBy(html);
    writeInto(folder, file, html);
  }
}

async function inSlices(files: string[], work: (file: string) => unknown): Promise<void> {
  let until = performance.now() + sliceMs;
  for (const file of files) {
    await work(file);
    if (performance.now() < until) continue;
    await letOthersRun();
    until = performance.now() + sliceMs;
  }
}

/** Without `changes`, it writes every file. */
export async function writeFiles(
  folder: string,
  parts: Parts,
  changes = changesBetween([], parts),
): Promise<void> {
  await inSlices(changes.removed, (file) => remove(folder, file));
  await inSlices(changes.written, (file) => write(folder, file, contentAt(parts, file) ?? ''));
  checkNeeds(parts, changes);
}

/** Repeats in a folder the changes that were made in `model`. */
export async function copyChanges(folder: string, model: string, changes: Changes): Promise<void> {
  await inSlices(changes.removed, (file) => remove(folder, file));
  await inSlices(changes.written, (file) => linkInto(folder, file, join(model, file)));
}

export function foldersTouchedBy({ written, removed }: Changes): Set<string> {
  const parents = new Set([...written, ...removed].map((file) => posix.dirname(file)));
  return new Set([...parents].flatMap((parent) => [parent, ...foldersAbove(parent)]));
}

/** Seals these folders within a site, and returns those that it has. */
export function seal(site: string, folders: Iterable<string>): string[] {
  const present = [...folders].filter((folder) => existsSync(join(site, folder)));
  for (const folder of present) utimesSync(join(site, folder), sealDate, sealDate);
  return present;
}

/** Whether nobody has deleted anything. It costs a look at each folder, and not at each file. */
export function areSealed(site: string, folders: string[]): boolean {
  return folders.every(
    (folder) => statSync(join(site, folder), { throwIfNoEntry: false })?.mtimeMs === +sealDate,
  );
}
