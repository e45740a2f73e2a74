// Published sites on disk, as numbered folders. One gets its number only when it is whole.
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { publish, type Publication, type Publisher } from './publish.ts';

async function releaseNumbers(root: string): Promise<number[]> {
  await mkdir(root, { recursive: true });
  const numbers = (await readdir(root)).map(Number).filter(Number.isInteger);
  return numbers.toSorted((first, second) => second - first);
}

export async function latestRelease(root: string): Promise<string> {
  const [latest] = await releaseNumbers(root);
  if (latest === undefined) throw new Error('Nothing has been published yet');
  return join(root, String(latest));
}

/** A failure leaves the earlier releases as they were. */
export async function publishRelease(
  publisher: Publisher,
  root: string,
): Promise<Publication & { folder: string }> {
  // The latest is being served. Older ones have had a whole publish for their requests to finish.
  const [latest = 0, ...older] = await releaseNumbers(root);
  for (const name of ['unfinished', ...older.map(String)]) {
    await rm(join(root, name), { recursive: true, force: true });
  }

  const unfinished = join(root, 'unfinished');
  const publication = await publish(publisher, unfinished);
  const folder = join(root, String(latest + 1));
  await rename(unfinished, folder);
  return { ...publication, folder };
}
