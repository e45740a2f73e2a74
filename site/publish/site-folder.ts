// Puts a site's files on disk, touching only those that differ from what the folder holds.
import { rmdirSync, rmSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { linkInto, writeInto, type Content, type SiteFiles } from './files.ts';

/** Addresses. A written file may be new, or replace an earlier one. */
export interface Changes {
  written: string[];
  removed: string[];
}

/** When each folder within a site last gained or lost a file. */
export type Stamps = ReadonlyMap<string, bigint | undefined>;

const ownFile = /["\s](\/(?:assets|pictures)\/[^"\s]+)/g;
/** This process also answers requests, so it writes for no longer than this at a time. */
const sliceMs = 8;

function isSame(first: Content | undefined, second: Content): boolean {
  if (first === second) return true;
  if (typeof first !== 'object' || typeof second !== 'object') return false;
  return 'original' in first && 'original' in second && first.original === second.original;
}

export function changesBetween(before: SiteFiles, after: SiteFiles): Changes {
  const changes: Changes = { written: [], removed: [] };
  let kept = 0;
  for (const [file, content] of after) {
    const earlier = before.get(file);
    if (earlier !== undefined) kept += 1;
    if (!isSame(earlier, content)) changes.written.push(file);
  }
  if (kept < before.size) changes.removed = [...before.keys()].filter((file) => !after.has(file));
  return changes;
}

function filesNeededBy(html: string): string[] {
  const tags = html.match(/<(?:script|link|source) [^>]*>/g) ?? [];
  const files = [...tags.join('').matchAll(ownFile)].map(([, file = '']) => file);
  // A part of a string keeps the whole of it in memory, so these are copied.
  return structuredClone([...new Set(files)]);
}

/** Refuses a site in which a page names a script, a style or a picture's size that it lacks. */
function checkNeeds(files: SiteFiles, { written, removed }: Changes): void {
  for (const file of removed.length > 0 ? files.keys() : written) {
    const content = files.get(file);
    if (typeof content !== 'object' || 'original' in content) continue;
    const missing = content.needs?.find((needed) => !files.has(needed));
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
  files: SiteFiles,
  changes: Changes = { written: [...files.keys()], removed: [] },
): Promise<void> {
  await inSlices(changes.removed, (file) => remove(folder, file));
  await inSlices(changes.written, (file) => write(folder, file, files.get(file) ?? ''));
  checkNeeds(files, changes);
}

/** Repeats in a folder the changes that were made in `model`. */
export async function copyChanges(folder: string, model: string, changes: Changes): Promise<void> {
  await inSlices(changes.removed, (file) => remove(folder, file));
  await inSlices(changes.written, (file) => linkInto(folder, file, join(model, file)));
}

function stampOf(folder: string, within: string): bigint | undefined {
  return statSync(join(folder, within), { bigint: true, throwIfNoEntry: false })?.mtimeNs;
}

/** Whether nobody has deleted or added anything. It costs a look at each folder, not at each file. */
export function isIntact(folder: string, stamps: Stamps): boolean {
  return [...stamps].every(([within, stamp]) => stampOf(folder, within) === stamp);
}

/** A folder's stamps once we have changed it. Those of untouched folders stay, to be checked. */
export function restamped(folder: string, stamps: Stamps, { written, removed }: Changes): Stamps {
  const parents = new Set([...written, ...removed].map((file) => posix.dirname(file)));
  const renewed = new Map(stamps);
  for (const within of new Set([...parents].flatMap((one) => [one, ...foldersAbove(one)]))) {
    const stamp = stampOf(folder, within);
    if (stamp === undefined) renewed.delete(within);
    else renewed.set(within, stamp);
  }
  return renewed;
}
