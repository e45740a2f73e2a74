import { kindIn } from '@joinery/shared/photos/photo-kinds';
import type { Store } from '../store/database.ts';
import { recordFacts } from '../store/facts.ts';
import { partOutbox } from '../store/overlay.ts';
import { readPhoto } from '../store/photos.ts';
import { Interruption, type Transport } from './transport.ts';

export async function checkBuckets(store: Store, transport: Transport): Promise<void> {
  await recordFacts(store, { buckets: await transport.listBuckets() });
}

async function parkEntriesNaming(
  store: Store,
  path: string,
  refusal: { code: string; message: string },
): Promise<void> {
  const problem = { ...refusal, status: 'refused' as const, constraint: null };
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
  const { flowing } = partOutbox(await store.outbox.toArray());
  const missingBuckets = new Set<string>();
  const failures: unknown[] = [];

  const named = new Set(flowing.flatMap((entry) => entry.photoPaths).filter(takes));
  const untried = [...named].filter((path) => !cutOff.has(path));

  for (const path of [...untried, ...[...cutOff].filter((one) => named.has(one))]) {
    cutOff.delete(path);
    const photo = await store.photos.get({ path });
    if (photo?.state !== 'compressed' || missingBuckets.has(photo.bucket)) continue;

    try {
      const image = await readPhoto(store, photo);
      const result = await transport.upload(path, image, kindIn(photo.bucket).cacheSeconds);
      if (result.status === 'refused') {
        await parkEntriesNaming(store, path, result);
      } else if (result.status === 'no-bucket') {
        missingBuckets.add(photo.bucket);
      } else {
        await store.photos.update(photo.id, { state: 'uploaded' });
        onStored();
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
