import { randomUUID } from 'node:crypto';
import type { Manifest } from '@joinery/shared/backup/archive';
import type { Fields } from '@joinery/shared/content/rows';
import { kindIn } from '@joinery/shared/photos/photo-kinds';
import { attachmentsBucket, enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import type { SupabaseClient } from '@supabase/supabase-js';
import pLimit from 'p-limit';
import { z } from 'zod';
import { cleanedCopy } from '../import/clean-copies.ts';
import type { Progress } from '../progress.ts';
import { call, countRows, DatabaseRefusal, enquiryIdOf, latestMigration } from '../stored.ts';
import type { Backup } from './read-backup.ts';

interface RestoreOptions {
  /** Disposing of this cancels an unfinished restore. */
  owner: AsyncDisposableStack;
  progress: Progress;
  /** Called at each stage, with the message to print if the restore is interrupted there. */
  onStage: (ifInterrupted: string) => void;
  /** Whether enquiries that have been erased come back. */
  withErased: boolean;
}

const batchBytes = 1_000_000;

export const nothingRestored = 'Nothing was restored. Run the restore again.';

/** Splits rows into batches that are small enough for any gateway. Each has at least one row. */
function* batchesOf(rows: Fields[]): Generator<Fields[]> {
  let start = 0;
  let bytes = 0;
  for (const [index, row] of rows.entries()) {
    bytes += Buffer.byteLength(JSON.stringify(row));
    if (bytes < batchBytes && index < rows.length - 1) continue;
    yield rows.slice(start, index + 1);
    [start, bytes] = [index + 1, 0];
  }
}

async function storeFiles(
  service: SupabaseClient,
  files: Manifest['files'],
  { bytesOf }: Backup,
  onStored: (done: number, total: number) => void,
): Promise<void> {
  const fewAtOnce = pLimit(4);
  let done = 0;
  await fewAtOnce
    .map(files, async ({ bucket, key, type, digest }) => {
      const cacheControl = bucket === attachmentsBucket ? '0' : String(kindIn(bucket).cacheSeconds);
      const saved = await bytesOf(digest);
      const bytes = (await cleanedCopy(key, saved)) ?? saved;
      const { error } = await service.storage
        .from(bucket)
        .upload(key, bytes, { contentType: type, cacheControl, upsert: true });
      if (error) throw new Error(`${bucket}/${key} could not be stored (${error.message}).`);
      onStored(++done, files.length);
    })
    .finally(fewAtOnce.clearQueue);
}

export async function requireMigration(
  service: SupabaseClient,
  { migration }: Manifest,
): Promise<void> {
  if (migration > (await latestMigration(service)))
    throw new Error(
      `The backup needs migration ${migration}. Upgrade this project first. Nothing was changed.`,
    );
}

/** Safe to run again after an interruption. Files not in the backup are left for the sweep. */
export async function restoreBackup(
  service: SupabaseClient,
  backup: Backup,
  { owner, progress, onStage, withErased }: RestoreOptions,
): Promise<{ rows: number; files: number; stillErased: number }> {
  const { manifest, tables } = backup;
  const restore = randomUUID();
  const rows = countRows(tables);

  // Requests run one at a time, so the cancellation waits for the one under way, and none follows
  // it. If the cancellation fails, the sweep removes the staged rows.
  const inTurn = pLimit(1);
  const send = (name: string, request: object): Promise<unknown> =>
    inTurn(() => {
      if (owner.disposed) throw new Error('The restore was stopped.');
      return call(service, name, { restore, ...request });
    });
  owner.defer(async () => {
    await inTurn(() => service.rpc('cancel_restore', { request: { restore } }));
  });

  onStage(nothingRestored);
  let sent = 0;
  for (const [table, tableRows] of Object.entries(tables)) {
    for (const batch of batchesOf(tableRows)) {
      await send('stage_restore', { table, rows: batch });
      progress('Rows', (sent += batch.length), rows);
    }
  }

  // Upload pictures before their rows, so that no page lacks one. Upload attachments after their
  // rows, or a device could take one for an erased enquiry's file.
  const { pictures = [], attachments = [] } = Object.groupBy(manifest.files, ({ bucket }) =>
    bucket === attachmentsBucket ? 'attachments' : 'pictures',
  );
  await storeFiles(service, pictures, backup, (...counts) => progress('Pictures', ...counts));

  onStage('Either all of the rows were restored or none was. Run the restore again to be sure.');
  const reply = await send('finish_restore', {
    tables: Object.keys(tables),
    rows,
    takenAt: manifest.createdAt,
    deleted: manifest.deleted,
    withErased,
  }).catch((error: unknown) => {
    if (error instanceof DatabaseRefusal) onStage('Nothing was restored.');
    throw error;
  });
  const erased = new Set(z.object({ stillErased: z.array(z.string()) }).parse(reply).stillErased);

  onStage(
    'The rows and pictures were restored, but not all of the enquiries’ files. Run the restore again.',
  );
  const restored = new Set(
    tables[enquiriesTable]?.map(({ id }) => id).filter((id) => !erased.has(id)),
  );
  const ofErasedNotes = new Set(
    tables['enquiry_notes']?.filter(({ id }) => erased.has(id)).map((note) => note['file_key']),
  );
  const wanted = attachments.filter(
    (file) => restored.has(enquiryIdOf(file)) && !ofErasedNotes.has(file.key),
  );
  await storeFiles(service, wanted, backup, (...counts) => progress('Enquiries’ files', ...counts));
  return {
    rows: rows - erased.size,
    files: pictures.length + wanted.length,
    stillErased: (tables[enquiriesTable]?.length ?? 0) - restored.size,
  };
}
