import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { SupabaseClient } from '@supabase/supabase-js';
import pLimit from 'p-limit';
import { create } from 'tar';
import type { Progress } from '../progress.ts';
import { countRows, listFiles, readTables } from '../stored.ts';
import {
  backupFormat,
  digestOf,
  manifestName,
  tablesName,
  workFolder,
  type Manifest,
} from './archive.ts';

/** The file gets its name only when it is whole. Rows are read first, so each one's files are listed. */
export async function writeBackup(
  service: SupabaseClient,
  file: string,
  progress: Progress,
): Promise<{ rows: number; files: number }> {
  await using work = await workFolder();
  await mkdir(join(work.path, 'files'));
  await mkdir(dirname(file), { recursive: true });
  const tables = await readTables(service);
  const listed = await listFiles(service);

  let done = 0;
  const fewAtOnce = pLimit(4);
  const files = await fewAtOnce
    .map(listed, async ({ bucket, key, type }) => {
      const { data, error } = await service.storage.from(bucket).download(key);
      if (error)
        throw new Error(
          `No backup was written: ${bucket}/${key} could not be read (${error.message}).`,
        );
      const bytes = new Uint8Array(await data.arrayBuffer());
      const digest = digestOf(bytes);
      await writeFile(join(work.path, 'files', digest), bytes);
      progress('Files', ++done, listed.length);
      return { bucket, key, type: type ?? data.type, digest };
    })
    .finally(fewAtOnce.clearQueue);

  const json = JSON.stringify(tables);
  const manifest: Manifest = {
    format: backupFormat,
    createdAt: new Date().toISOString(),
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
  return { rows: countRows(tables), files: files.length };
}
