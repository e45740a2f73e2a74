// A release is a published site on disk, in a numbered folder. It gets its number once complete.
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { unusedPicturesPath } from '@joinery/shared/sync/publish-state';
import { isAdminFile, writeAdminAlone } from './admin-alone.ts';
import { linkInto, listFiles } from './files.ts';
import { pictureIndexPath } from './live-pictures.ts';
import { publish, type Publication, type Publisher } from './publish.ts';

export type Release = Publication & { folder: string };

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

/** A failure leaves the latest release as it was. */
async function addRelease<Result>(
  root: string,
  write: (folder: string) => Promise<Result>,
): Promise<{ folder: string; result: Result }> {
  // Keep the latest release, which is being served. Requests to older ones have had the time of a
  // whole publish to finish.
  const [latest = 0, ...older] = await releaseNumbers(root);
  for (const name of ['unfinished', ...older.map(String)]) {
    await rm(join(root, name), { recursive: true, force: true });
  }

  const unfinished = join(root, 'unfinished');
  const result = await write(unfinished);
  const folder = join(root, String(latest + 1));
  await rename(unfinished, folder);
  return { folder, result };
}

export async function publishRelease(publisher: Publisher, root: string): Promise<Release> {
  const { folder, result } = await addRelease(root, (empty) => publish(publisher, empty));
  return { ...result, folder };
}

/**
 * Makes a release of the current admin and the latest release's pages, if any. It reads no content.
 */
export async function releaseAdmin(publisher: Publisher, root: string): Promise<string> {
  const latest = await latestRelease(root);
  const { folder } = await addRelease(root, async (empty) => {
    await writeAdminAlone(publisher, empty);
    if (latest === undefined) return;
    for (const file of listFiles(latest)) {
      if (!isAdminFile(file) && !reports.includes(file)) linkInto(empty, file, join(latest, file));
    }
  });
  return folder;
}
