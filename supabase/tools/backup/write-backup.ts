import { hash } from 'node:crypto';
import { createWriteStream, openSync, rmSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as wait } from 'node:timers/promises';
import { attachmentsBucket, enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import type { SupabaseClient } from '@supabase/supabase-js';
import pLimit from 'p-limit';
import { create } from 'tar';
import type { Progress } from '../progress.ts';
import {
  type StoredFile,
  countRows,
  enquiryIdOf,
  latestMigration,
  listFiles,
  readDeleted,
  readTables,
} from '../stored.ts';
import { workFolder } from '../work-folder.ts';
import { formatAt, manifestName, partLimit, tablesName, type Manifest } from './archive.ts';
import { keepOutOfGit } from './keep-out-of-git.ts';

const attempts = 4;

function pathOf({ bucket, key }: StoredFile): string {
  return `${bucket}/${key}`;
}

/** Undefined if Storage lacks the file. Retries, since one of thousands may fail by chance. */
async function download(
  service: SupabaseClient,
  { bucket, key }: StoredFile,
): Promise<Blob | undefined> {
  for (let attempt = 1; ; attempt++) {
    const { data, error } = await service.storage.from(bucket).download(key);
    if (!error) return data;
    if (error.statusCode === '404') return undefined;
    // A repeated 500 means that Storage is up but has lost this file. Carry on, or a restore could
    // never take the backup that it begins with.
    if (attempt === attempts && error.statusCode === '500') return undefined;
    if (attempt === attempts)
      throw new Error(`${bucket}/${key} could not be read (${error.message}).`);
    await wait(250 * 2 ** attempt);
  }
}

/** Downloads the listed files into `folder`, each named by its digest. */
async function copyFiles(
  service: SupabaseClient,
  listed: StoredFile[],
  folder: string,
  progress: Progress,
): Promise<{ files: Manifest['files']; missing: string[] }> {
  let done = 0;
  const fewAtOnce = pLimit(4);
  const absent = new Set<string>();
  const results = await fewAtOnce
    .map(listed, async (stored) => {
      const { bucket, key, type } = stored;
      const data = await download(service, stored);
      progress('Files', ++done, listed.length);
      if (!data) {
        absent.add(pathOf(stored));
        return [];
      }
      const bytes = new Uint8Array(await data.arrayBuffer());
      const digest = hash('sha256', bytes);
      await writeFile(join(folder, digest), bytes);
      return { bucket, key, type: type ?? data.type, digest };
    })
    .finally(fewAtOnce.clearQueue);
  // A file that is no longer listed was deleted during the backup, so it is not missing.
  const missing = (await listFiles(service)).map(pathOf).filter((path) => absent.has(path));
  return { files: results.flat(), missing };
}

/**
 * Writes to a temporary name, and renames the file once it is complete. Disposing of `owner`
 * removes unfinished files. Rows are read before files are listed, so the list has every row's
 * files.
 */
export async function writeBackup(
  service: SupabaseClient,
  file: string,
  owner: AsyncDisposableStack,
  progress: Progress,
): Promise<{ rows: number; files: number; missing: string[] }> {
  await using unfinished = owner.use(new AsyncDisposableStack());
  const partial = `${file}.partial`;
  await mkdir(dirname(file), { recursive: true });
  for (const path of [file, partial]) keepOutOfGit(path);
  // Open the file now. If it were opened later, that could re-create it after an interruption had
  // removed it.
  unfinished.defer(() => rmSync(partial, { force: true }));
  const fd = openSync(partial, 'w', 0o600);
  const output = unfinished.adopt(
    createWriteStream(partial, { fd, flush: true }),
    (stream) => void stream.destroy(),
  );
  const work = unfinished.use(workFolder());

  const createdAt = new Date().toISOString();
  const migration = await latestMigration(service);
  const tables = await readTables(service);
  const json = JSON.stringify(tables);
  if (Buffer.byteLength(json) > partLimit)
    throw new Error('The rows take more than 500 MB, which is more than a restore can read.');
  await writeFile(join(work.path, tablesName), json);

  // An erased enquiry's files may still be waiting for the sweep.
  const enquiries = new Set(tables[enquiriesTable]?.map(({ id }) => id));
  const listed = (await listFiles(service)).filter(
    (stored) => stored.bucket !== attachmentsBucket || enquiries.has(enquiryIdOf(stored)),
  );
  await mkdir(join(work.path, 'files'));
  const { files, missing } = await copyFiles(service, listed, join(work.path, 'files'), progress);

  const manifest: Manifest = {
    format: formatAt(migration),
    createdAt,
    migration,
    tablesDigest: hash('sha256', json),
    deleted: [...(await readDeleted(service))],
    files,
  };
  await writeFile(join(work.path, manifestName), JSON.stringify(manifest));
  const parts = [manifestName, tablesName, 'files'];
  await pipeline(create({ cwd: work.path, gzip: { level: 1 }, portable: true }, parts), output);
  await rename(partial, file);
  return { rows: countRows(tables), files: files.length, missing };
}
