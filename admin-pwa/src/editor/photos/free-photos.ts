import { storagePathsIn } from '@joinery/shared/photos/storage-path';
import type { Store } from '../../data/store/database.ts';
import { forgetPhotos, namedPhotos } from '../../data/store/photos.ts';
import { pendingPhotoIds } from './pending-photo.ts';

/**
 * Deletes at once the unsent photos in something that the user has discarded, unless other work
 * refers to them. If this fails, `forgetUnusedPhotos` deletes them later.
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
