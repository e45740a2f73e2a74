import { storagePathsIn } from '@joinery/shared/photos/storage-path';
import type { Store } from '../../data/store/database.ts';
import { forgetPhotos, namedPhotos } from '../../data/store/photos.ts';
import { pendingPhotoIds } from './pending-photo.ts';

/**
 * Frees at once the unsent photos in something that the person has thrown away, except those that
 * other work names. After a failure they are left to `forgetUnusedPhotos`.
 */
export async function freePhotosIn(store: Store, thrownAway: unknown): Promise<void> {
  const [ids, paths] = [pendingPhotoIds(thrownAway), storagePathsIn(thrownAway)];
  if (ids.length + paths.length === 0) return;
  const tables = [store.photos, store.photoBytes, store.outbox, store.drafts, store.uploadCards];
  await store
    .transaction('rw', tables, async () => {
      const named = new Set((await namedPhotos(store)).map(({ id }) => id));
      const freed = await store.photos
        .filter(({ id, path = '' }) => !named.has(id) && (ids.includes(id) || paths.includes(path)))
        .primaryKeys();
      await forgetPhotos(store, freed);
    })
    .catch(() => undefined);
}
