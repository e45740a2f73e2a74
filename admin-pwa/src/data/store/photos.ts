import { i18n } from '@joinery/shared/i18n/i18n';
import { storagePathsIn } from '@joinery/shared/photos/storage-path';
import type { LocalPhoto, OutboxEntry, Store } from './database.ts';

export interface ImageBytes {
  bytes: ArrayBuffer;
  type: string;
}

const day = 24 * 60 * 60 * 1000;

export async function readPhoto(store: Store, photo: LocalPhoto): Promise<ImageBytes> {
  const stored = await store.photoBytes.get(photo.id);
  if (!stored) throw new Error(i18n.t('The photo is no longer on this device'));
  return { bytes: stored.bytes, type: photo.type };
}

export function forgetPhotos(store: Store, ids: string[]): Promise<void> {
  return store.transaction('rw', store.photos, store.photoBytes, async () => {
    await store.photos.bulkDelete(ids);
    await store.photoBytes.bulkDelete(ids);
  });
}

/** The photos that an outbox entry, a half-written form or an upload card refers to. */
export async function namedPhotos(
  store: Store,
  isUnsent: (entry: OutboxEntry) => boolean = () => true,
): Promise<LocalPhoto[]> {
  const drafts = JSON.stringify([await store.drafts.toArray(), await store.uploadCards.toArray()]);
  const named = new Set([
    ...(await store.outbox.toArray()).filter(isUnsent).flatMap((entry) => entry.photoPaths),
    ...storagePathsIn(drafts),
  ]);
  return (await store.photos.toArray()).filter(
    ({ id, path }) => named.has(path ?? '') || drafts.includes(id),
  );
}

/**
 * Deletes the local photos that nothing refers to. One that was never uploaded is kept for a day,
 * since a form in another tab may be about to use it. A full device also deletes the photos of
 * applied changes that no pull has confirmed yet, because that pull may need the space.
 */
export function forgetUnusedPhotos(
  store: Store,
  now: number,
  { isFull } = { isFull: false },
): Promise<void> {
  const tables = [store.photos, store.photoBytes, store.outbox, store.drafts, store.uploadCards];
  return store.transaction('rw', tables, async () => {
    if ((await store.photos.count()) === 0) return;
    const needed = await namedPhotos(store, ({ state }) => !isFull || state !== 'applied');
    const named = new Set(needed.map(({ id }) => id));
    const unused = await store.photos
      .filter(
        ({ id, state, addedAt }) => !named.has(id) && (state === 'uploaded' || now - addedAt > day),
      )
      .primaryKeys();
    await forgetPhotos(store, unused);
  });
}
