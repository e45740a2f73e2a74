// A release is a published site on disk, in a numbered folder. It gets its number once complete, and
// is not changed while it has one. Beside it is a spare, made of hard links to its files. A publish
// changes what differs in the spare and numbers it, and the last release then becomes the spare.
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { unusedPicturesPath } from '@joinery/shared/sync/publish-state';
import { adminAlone, isAdminFile } from './admin-alone.ts';
import { filesIn, type Parts } from './files.ts';
import { pictureIndexPath } from './live-pictures.ts';
import { siteMaker, type Publication, type Publisher } from './publish.ts';
import {
  areSealed,
  changesBetween,
  copyChanges,
  foldersTouchedBy,
  seal,
  writeFiles,
  type Changes,
} from './site-folder.ts';

export type Release = Publication & { folder: string };

/**
 * Switches the server to a folder. `changes` are those since the folder that it was last given, if
 * they are known. That folder is reused as soon as this has finished.
 */
export type Serve = (folder: string, changes?: Changes) => void | Promise<void>;

/** One call at a time. A failure leaves the latest release as it was. */
export interface Releases {
  /** Serves the current admin beside the latest release's pages, if any. It reads no content. */
  admin: () => Promise<string>;
  publish: () => Promise<Release>;
}

/** The release being served and the spare, while both hold these files. */
interface Pair {
  files: Parts;
  /** The folders within each, which are sealed. */
  folders: string[];
}

/**
 * Not carried over from an earlier release, since an older version of this program may have written
 * Storage addresses in them.
 */
const reports = [pictureIndexPath, unusedPicturesPath];

async function releaseNumbers(root: string): Promise<number[]> {
  await mkdir(root, { recursive: true });
  const entries = await readdir(root, { withFileTypes: true });
  const numbers = entries.flatMap((entry) => (entry.isDirectory() ? Number(entry.name) : []));
  return numbers.filter(Number.isInteger).toSorted((first, second) => second - first);
}

export async function latestRelease(root: string): Promise<string | undefined> {
  const [latest] = await releaseNumbers(root);
  return latest === undefined ? undefined : join(root, String(latest));
}

export function openReleases(publisher: Publisher, root: string, serve: Serve): Releases {
  const makeSite = siteMaker(publisher);
  const spare = join(root, 'unfinished');
  const clearSpare = (): Promise<void> => rm(spare, { recursive: true, force: true });
  let pair: Pair | undefined;

  /** Each is renamed first, so that a crash cannot leave a part of one under a number. */
  async function removeOlder(): Promise<void> {
    await clearSpare();
    for (const number of (await releaseNumbers(root)).slice(1)) {
      await rename(join(root, String(number)), spare);
      await clearSpare();
    }
  }

  /** Numbers the spare and serves it. Returns its new place, and that of the release before it. */
  async function switchOver(changes?: Changes): Promise<{ folder: string; earlier: string }> {
    const [latest = 0] = await releaseNumbers(root);
    const folder = join(root, String(latest + 1));
    await rename(spare, folder);
    try {
      await serve(folder, changes);
    } catch (error) {
      await rename(folder, spare);
      throw error;
    }
    return { folder, earlier: join(root, String(latest)) };
  }

  async function release(files: Parts): Promise<string> {
    const known = pair && areSealed(spare, pair.folders) ? pair : undefined;
    // Whatever fails from here on, the next publish trusts neither folder.
    pair = undefined;
    if (!known) await removeOlder();
    const changes = changesBetween(known?.files ?? [], files);
    await writeFiles(spare, files, changes);
    const touched = foldersTouchedBy(changes);
    const untouched = known?.folders.filter((one) => !touched.has(one)) ?? [];
    if (!areSealed(spare, untouched))
      throw new Error('The site’s folder changed while it was written.');
    const { folder, earlier } = await switchOver(known && changes);

    try {
      const folders = [...untouched, ...seal(folder, touched)];
      const isReused = known && areSealed(earlier, known.folders);
      await (isReused ? rename(earlier, spare) : removeOlder());
      await copyChanges(spare, folder, isReused ? changes : changesBetween([], files));
      seal(spare, isReused ? touched : folders);
      pair = { files, folders };
    } catch {
      // The site is up. With no spare, the next publish writes every file.
    }
    return folder;
  }

  return {
    async admin() {
      const latest = await latestRelease(root);
      const kept = [...(latest === undefined ? [] : filesIn(latest))].filter(
        ([file]) => !isAdminFile(file) && !reports.includes(file),
      );
      pair = undefined;
      try {
        await removeOlder();
        await writeFiles(spare, [new Map([...adminAlone(publisher), ...kept])]);
        return (await switchOver()).folder;
      } catch (error) {
        // On a full disk the last site still goes up. The publish that follows reports the fault.
        if (latest === undefined) throw error;
        await serve(latest);
        return latest;
      }
    },
    async publish() {
      const { files, ...publication } = await makeSite();
      return { ...publication, folder: await release(files) };
    },
  };
}
