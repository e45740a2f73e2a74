import type { Store } from '../store/database.ts';
import { forgetUnusedThumbnails, type ImageBytes } from '../store/photos.ts';
import type { Transport } from './transport.ts';

/** Returns undefined for a file that is not a picture. */
export type MakeThumbnail = (image: ImageBytes) => Promise<ImageBytes | undefined>;

/** Few enough to leave some of the browser's connections free for pushes, pulls and uploads. */
const fetchedTogether = 4;

/** Lets the thumbnails that failed earlier be requested again. */
export async function forgetFailedThumbnails(store: Store): Promise<void> {
  await store.thumbnails.where({ type: '' }).delete();
}

/** The first release stored large PNG thumbnails in Safari. Nothing is downloaded again. */
export async function shrinkPngThumbnails(
  store: Store,
  makeThumbnail: MakeThumbnail,
): Promise<void> {
  for (const path of await store.thumbnails.where({ type: 'image/png' }).primaryKeys()) {
    const { bytes } = (await store.thumbnails.get(path)) ?? {};
    const small = bytes && (await makeThumbnail({ bytes, type: 'image/png' }));
    if (small) await store.thumbnails.update(path, { ...small });
  }
}

/** Keeps a small copy of each picture that a row names, so that lists have pictures offline. */
export async function refreshThumbnails(
  store: Store,
  transport: Transport,
  makeThumbnail: MakeThumbnail,
): Promise<void> {
  const missing = await forgetUnusedThumbnails(store);

  for (let start = 0; start < missing.length; start += fetchedTogether) {
    const thumbnails = missing.slice(start, start + fetchedTogether).map(async (path) => {
      const image = await transport.download(path);
      return { path, bytes: null, type: '', ...(image && (await makeThumbnail(image))) };
    });
    // Those that arrived are kept, even if the signal dropped before the others did.
    const results = await Promise.allSettled(thumbnails);
    await store.thumbnails.bulkPut(results.flatMap((one) => ('value' in one ? one.value : [])));
    await Promise.all(thumbnails);
  }
}
