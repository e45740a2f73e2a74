import type { Store } from '../../data/store/database.ts';
import { forgetPhotos } from '../../data/store/photos.ts';

/**
 * Removes a card and frees its photo's space at once. Returns an undo function, which holds both in
 * memory. Returns undefined if the card is already gone or is being uploaded.
 */
export function removeCard(store: Store, id: string): Promise<(() => Promise<void>) | undefined> {
  const tables = [store.uploadCards, store.photos, store.photoBytes];
  return store.transaction('rw', tables, async () => {
    const card = await store.uploadCards.get(id);
    if (!card || (card.destination && card.error === undefined)) return undefined;
    const [photo, bytes] = [await store.photos.get(id), await store.photoBytes.get(id)];
    await store.uploadCards.delete(id);
    await forgetPhotos(store, [id]);
    return () =>
      store.transaction('rw', tables, async () => {
        if (photo) await store.photos.put(photo);
        if (bytes) await store.photoBytes.put(bytes);
        await store.uploadCards.put({ ...card, destination: undefined });
      });
  });
}
