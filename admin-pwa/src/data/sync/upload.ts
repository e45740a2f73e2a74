import { mayUpload } from '@joinery/shared/content/roles';
import { kindIn, publicBuckets } from '@joinery/shared/photos/photo-kinds';
import { splitStoragePath } from '@joinery/shared/photos/storage-path';
import { attachmentsBucket } from '@joinery/shared/sales/enquiries/enquiry';
import type { Problem, Store } from '../store/database.ts';
import { readFacts, recordFacts } from '../store/facts.ts';
import { partOutbox } from '../store/overlay.ts';
import { readPhoto } from '../store/photos.ts';
import { refusalFor } from '../store/role-change.ts';
import { keepFile } from './attachments.ts';
import { Interruption, type Transport } from './transport.ts';

export async function checkBuckets(store: Store, transport: Transport): Promise<void> {
  const { role = 'owner' } = await readFacts(store);
  const isUploader = publicBuckets.some((bucket) => mayUpload(role, bucket));
  await recordFacts(store, { buckets: isUploader ? await transport.listBuckets() : undefined });
}

async function parkEntriesNaming(store: Store, path: string, problem: Problem): Promise<void> {
  await store.outbox
    .where({ state: 'waiting' })
    .and((entry) => entry.photoPaths.includes(path))
    .modify({ state: 'parked', problem });
}

/**
 * Uploads, one at a time, the photos and PDFs that waiting changes name, calling `onStored` after
 * each. Returns whether some are held back by a missing bucket. A photo whose upload is cut off joins
 * `cutOff` and is tried last, so that one too large for a poor signal holds up no other.
 */
export async function uploadPhotos(
  store: Store,
  transport: Transport,
  onStored: () => void,
  cutOff = new Set<string>(),
  takes: (path: string) => boolean = () => true,
): Promise<boolean> {
  // Each pushed batch starts a round, and a long outbox is slow to read.
  if ((await store.photos.count()) === 0) return false;
  const { flowing } = partOutbox(await store.outbox.toArray());
  const missingBuckets = new Set<string>();
  const failures: unknown[] = [];

  const named = new Set(flowing.flatMap((entry) => entry.photoPaths).filter(takes));
  const untried = [...named].filter((path) => !cutOff.has(path));

  for (const path of [...untried, ...[...cutOff].filter((one) => named.has(one))]) {
    cutOff.delete(path);
    const photo = await store.photos.get({ path });
    if (photo?.state !== 'compressed' || missingBuckets.has(photo.bucket)) continue;
    // Storage's own refusal does not tell a role from an ended session, so the pull's word decides.
    const { role } = await readFacts(store);
    if (role && !mayUpload(role, photo.bucket)) {
      await parkEntriesNaming(store, path, refusalFor(role));
      continue;
    }

    try {
      const image = await readPhoto(store, photo);
      const isPrivate = photo.bucket === attachmentsBucket;
      const cacheSeconds = isPrivate ? 0 : kindIn(photo.bucket).cacheSeconds;
      const result = await transport.upload(path, image, cacheSeconds);
      if (result.status === 'refused') {
        await parkEntriesNaming(store, path, { ...result, constraint: null });
      } else if (result.status === 'no-bucket') {
        missingBuckets.add(photo.bucket);
      } else {
        await store.photos.update(photo.id, { state: 'uploaded' });
        onStored();
        // This spares a download, so a device with no room for the copy need not report it.
        if (isPrivate)
          await keepFile(store, splitStoragePath(path).key, image.bytes).catch(() => undefined);
      }
    } catch (error) {
      if (error instanceof Interruption) {
        cutOff.add(path);
        throw error;
      }
      // One photo's trouble must not hold up the rest.
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
  return missingBuckets.size > 0;
}
