import { attachmentsBucket, enquiriesTable } from '@joinery/shared/enquiries/enquiry';
import { storagePathsIn } from '@joinery/shared/photos/storage-path';
import type { SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import { call, listFiles, readTables, type StoredFile } from './stored.ts';

/** A picture is uploaded before its row, which an unanswered question can then hold back. */
const graceDays = 90;
const prunedSchema = z.object({ pruned: z.number(), named: z.array(z.string()) });

/** Removes history past its 90 days, and then the old files that nothing names. */
export async function sweep(
  service: SupabaseClient,
  isDryRun: boolean,
): Promise<{ entries: number; files: StoredFile[] }> {
  // Listed first: whatever names one of these is then in what is read next.
  const stored = await listFiles(service);
  const { pruned, named } = prunedSchema.parse(await call(service, 'prune_history', { isDryRun }));
  const paths = new Set(storagePathsIn(named).flatMap((path) => [path, decodeURIComponent(path)]));
  const enquiries = new Set((await readTables(service))[enquiriesTable]?.map(({ id }) => id));

  const files = stored.filter(({ bucket, key, createdAt }) =>
    bucket === attachmentsBucket
      ? !enquiries.has(key.split('/')[0] ?? '')
      : !paths.has(`${bucket}/${key}`) &&
        Date.now() - Date.parse(createdAt) > graceDays * 86_400_000,
  );
  for (const [bucket, group] of Map.groupBy(isDryRun ? [] : files, (file) => file.bucket)) {
    for (let start = 0; start < group.length; start += 100) {
      const { error } = await service.storage
        .from(bucket)
        .remove(group.slice(start, start + 100).map(({ key }) => key));
      if (error) throw new Error(`Files in ${bucket} could not be removed: ${error.message}`);
    }
  }
  return { entries: pruned, files };
}
