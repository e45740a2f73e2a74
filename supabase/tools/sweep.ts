// Both the edge function `sweep` and `npm run sweep` run this, so it must not use Node's APIs.
import { thumbnailBucket } from '@joinery/shared/photos/thumbnail';
import { attachmentsBucket } from '@joinery/shared/sales/enquiries/enquiry';
import type { SupabaseClient } from '@supabase/supabase-js';
import { chunk, difference } from 'es-toolkit/array';
import { z } from 'zod';
import { call, listAllFiles, ownBuckets, type StoredFile } from './stored.ts';

const filesPerRequest = 100;
const usesSchema = z.object({
  /**
   * Newer pictures are kept even if unused. A picture is uploaded before its row, and the row may
   * wait on a device until the owner answers a question about it.
   */
  oldIfBefore: z.coerce.date(),
  released: z.array(z.string()),
  named: z.array(z.string()),
  /** Keys in the enquiries’ bucket. */
  abandoned: z.array(z.string()),
});

/** Reduces a public, signed or resized address to "bucket/key", plus any text that follows it. */
function pathFrom(address: string): string {
  return address
    .replace(/^\/storage\/v1\/(object|render\/image)\/((public|sign|authenticated)\/)?/, '')
    .replace(/[?#\\].*/s, '')
    .replaceAll('&amp;', '&')
    .replaceAll(/%([\da-f]{2})/gi, (_escape, code: string) =>
      String.fromCodePoint(Number.parseInt(code, 16)),
    );
}

/** An address found in text may run on into other words, so a file's path matches as a prefix. */
function namedBy(addresses: string[]): (file: StoredFile) => boolean {
  const paths = addresses.map(pathFrom);
  const exact = new Set(paths);
  return ({ bucket, key }) => {
    const path = `${bucket}/${key}`;
    return exact.has(path) || paths.some((named) => named.startsWith(path));
  };
}

async function removeFiles(service: SupabaseClient, files: StoredFile[]): Promise<void> {
  for (const [bucket, group] of Map.groupBy(files, (file) => file.bucket)) {
    for (const batch of chunk(group, filesPerRequest)) {
      const { error } = await service.storage.from(bucket).remove(batch.map(({ key }) => key));
      if (error) throw new Error(`Files in ${bucket} could not be removed: ${error.message}`);
    }
  }
}

/** The thumbnails whose pictures have gone, or are about to. */
function strayThumbnails(all: StoredFile[], leaving: StoredFile[]): StoredFile[] {
  const staying = new Set(difference(all, leaving).map(({ bucket, key }) => `${bucket}/${key}`));
  return all.filter(({ bucket, key }) => bucket === thumbnailBucket && !staying.has(key));
}

/** Removes the stale versions from the history, and then the files that nothing needs. */
export async function sweep(
  service: SupabaseClient,
  isDryRun: boolean,
): Promise<{ entries: number; files: StoredFile[] }> {
  const { pruned } = z
    .object({ pruned: z.number() })
    .parse(await call(service, 'prune_history', { isDryRun }));
  // List the files before reading their uses, so that a file uploaded in between cannot look
  // unused.
  const all = await listAllFiles(service);
  const stored = all.filter(({ bucket }) => ownBuckets.includes(bucket));
  const uses = usesSchema.parse(await call(service, 'file_uses'));
  const abandoned = new Set(uses.abandoned);
  const isNamed = namedBy(uses.named);
  const isReleased = namedBy(uses.released);

  const files = stored.filter((file) =>
    file.bucket === attachmentsBucket
      ? abandoned.has(file.key)
      : (new Date(file.createdAt) < uses.oldIfBefore || isReleased(file)) && !isNamed(file),
  );
  if (!isDryRun) {
    await removeFiles(service, [...files, ...strayThumbnails(all, files)]);
    await call(service, 'finish_sweep', { released: uses.released });
  }
  return { entries: pruned, files };
}
