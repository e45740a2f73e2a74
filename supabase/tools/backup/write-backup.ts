import { createWriteStream, openSync, rmSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { BackupKind } from '@joinery/shared/backup/last-backups';
import {
  writeArchive,
  type BackupSource,
  type WrittenBackup,
} from '@joinery/shared/backup/write-archive';
import type { SupabaseClient } from '@supabase/supabase-js';
import type { Progress } from '../progress.ts';
import { call, type Tables } from '../stored.ts';
import type { Encrypt } from './encryption.ts';
import { keepOutOfGit } from './keep-out-of-git.ts';

interface Options {
  encrypt?: Encrypt | undefined;
  /** Takes the place of the API's `export_content`. */
  readTables?: () => Promise<Tables>;
}

function sourceOf(service: SupabaseClient, readTables: Options['readTables']): BackupSource {
  return {
    attempts: 4,
    read: (name) => (name === 'export_content' && readTables ? readTables() : call(service, name)),
    async download({ bucket, key }) {
      const { data, error } = await service.storage.from(bucket).download(key);
      if (error) return { statusCode: error.statusCode ?? '', message: error.message };
      return { bytes: new Uint8Array(await data.arrayBuffer()), type: data.type };
    },
  };
}

/**
 * Writes to a temporary name, and renames the file once it is complete. Disposing of `owner` stops
 * the backup, and removes the unfinished file.
 */
export async function writeBackup(
  service: SupabaseClient,
  file: string,
  owner: AsyncDisposableStack,
  progress: Progress,
  { encrypt, readTables }: Options = {},
): Promise<WrittenBackup> {
  await using unfinished = owner.use(new AsyncDisposableStack());
  const partial = `${file}.partial`;
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  for (const path of [file, partial]) keepOutOfGit(path);
  // Open the file now. If it were opened later, that could re-create it after an interruption had
  // removed it.
  unfinished.defer(() => rmSync(partial, { force: true }));
  const fd = openSync(partial, 'w', 0o600);
  const output = unfinished.adopt(
    createWriteStream(partial, { fd, flush: true }),
    (stream) => void stream.destroy(),
  );
  const { signal } = unfinished.adopt(new AbortController(), (stop) => stop.abort());

  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const bytes = encrypt ? await encrypt(readable) : readable;
  const [written] = await Promise.all([
    writeArchive(sourceOf(service, readTables), writable, {
      signal,
      progress: ({ files, totalFiles }) => files > 0 && progress('Files', files, totalFiles),
    }),
    pipeline(bytes, output),
  ]);
  await rename(partial, file);
  return written;
}

/**
 * Tells Today of a backup that has its final name. Resolves to false if the database did not take
 * the record, as one does not before it is upgraded.
 */
export async function recordBackup(
  service: SupabaseClient,
  kind: BackupKind,
  { takenAt, missing }: WrittenBackup,
): Promise<boolean> {
  const request = { kind, takenAt, missing: missing.length };
  return call(service, 'record_backup', request).then(
    () => true,
    () => false,
  );
}
