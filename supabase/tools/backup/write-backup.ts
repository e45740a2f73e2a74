import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import type { SupabaseClient } from '@supabase/supabase-js';
import pLimit from 'p-limit';
import { create } from 'tar';
import type { Progress } from '../progress.ts';
import { type StoredFile, latestMigration, countRows, listFiles, readTables } from '../stored.ts';
import { workFolder } from '../work-folder.ts';
import { backupFormat, digestOf, manifestName, tablesName, type Manifest } from './archive.ts';

const attempts = 4;

function pathOf({ bucket, key }: StoredFile): string {
  return `${bucket}/${key}`;
}

/** Undefined if Storage does not have it. Among thousands, one may fail by chance. */
async function download(
  service: SupabaseClient,
  { bucket, key }: StoredFile,
): Promise<Blob | undefined> {
  for (let attempt = 1; ; attempt++) {
    const { data, error } = await service.storage.from(bucket).download(key);
    if (!error) return data;
    if (error.statusCode === '404') return undefined;
    if (attempt === attempts)
      throw new Error(
        `No backup was written: ${bucket}/${key} could not be read (${error.message}).`,
      );
    await wait(250 * 2 ** attempt);
  }
}

/** The file gets its name only when it is whole. Rows are read first, so each one's files are listed. */
export async function writeBackup(
  service: SupabaseClient,
  file: string,
  progress: Progress,
): Promise<{ rows: number; files: number; missing: string[] }> {
  await using work = await workFolder();
  await mkdir(join(work.path, 'files'));
  await mkdir(dirname(file), { recursive: true });
  const tables = await readTables(service);
  const listed = await listFiles(service);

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
      const digest = digestOf(bytes);
      await writeFile(join(work.path, 'files', digest), bytes);
      return { bucket, key, type: type ?? data.type, digest };
    })
    .finally(fewAtOnce.clearQueue);
  const files = results.flat();
  // One that is no longer listed was deleted meanwhile, which is no fault.
  const missing = (await listFiles(service)).map(pathOf).filter((path) => absent.has(path));

  const json = JSON.stringify(tables);
  const manifest: Manifest = {
    format: backupFormat,
    createdAt: new Date().toISOString(),
    migration: await latestMigration(service),
    tablesDigest: digestOf(json),
    files,
  };
  await writeFile(join(work.path, tablesName), json);
  await writeFile(join(work.path, manifestName), JSON.stringify(manifest));
  const partial = `${file}.partial`;
  await create({ file: partial, cwd: work.path, gzip: { level: 1 }, portable: true, mode: 0o600 }, [
    manifestName,
    tablesName,
    'files',
  ]);
  await rename(partial, file);
  return { rows: countRows(tables), files: files.length, missing };
}
