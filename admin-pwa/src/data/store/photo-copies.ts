// Keeps a new photo, and finds a copy to show. Sync needs neither, so the first screen leaves them out.
import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import type { Store } from './database.ts';
import type { ImageBytes } from './photos.ts';

/** Stores a photo's original bytes, before any step that could fail, such as compressing. */
export function keepOriginal(
  store: Store,
  id: string,
  { bytes, type }: ImageBytes,
  bucket: Bucket,
  folder?: string,
): Promise<void> {
  return store.transaction('rw', store.photos, store.photoBytes, async () => {
    await store.photos.add({ id, state: 'original', bucket, folder, type, addedAt: Date.now() });
    await store.photoBytes.add({ id, bytes });
  });
}

/**
 * Replaces the original with the compressed photo, and returns its Storage path. If it is called
 * twice for one photo, the first call's result stands.
 */
export function keepCompressed(
  store: Store,
  id: string,
  { path, master, thumbnail }: { path: string; master: ImageBytes; thumbnail: ImageBytes },
): Promise<string> {
  return store.transaction('rw', store.photos, store.photoBytes, store.thumbnails, async () => {
    const photo = await store.photos.get(id);
    // It may have been discarded while it was being compressed.
    if (!photo || photo.path !== undefined) return photo?.path ?? path;
    await store.photos.update(id, { state: 'compressed', path, type: master.type });
    await store.photoBytes.put({ id, bytes: master.bytes });
    await store.thumbnails.put({ path, ...thumbnail, isUnshared: true });
    return path;
  });
}

/** The best copy of a picture that this device holds, if any. */
export async function localPicture(store: Store, path: string): Promise<ImageBytes | undefined> {
  const photo = await store.photos.get({ path });
  const unsent = photo && photo.state !== 'uploaded' && (await store.photoBytes.get(photo.id));
  if (unsent) return { bytes: unsent.bytes, type: photo.type };
  const thumbnail = await store.thumbnails.get(path);
  return thumbnail?.bytes ? { bytes: thumbnail.bytes, type: thumbnail.type } : undefined;
}
