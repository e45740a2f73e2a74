import { i18n } from '@joinery/shared/i18n/i18n';
import { storedFormat } from '@joinery/shared/sync/formats/upgrade';
import {
  BlobWriter,
  TextReader,
  Uint8ArrayReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Store } from '../../data/store/database.ts';
import { namedPhotos } from '../../data/store/photos.ts';
import { holdsPhoto } from '../../data/store/work-on-device.ts';
import { limits, listName, workSchema, type Work } from './work-file.ts';

/**
 * Zips the unsent work, or returns undefined if there is none. The device keeps its own copy, and
 * still sends it.
 */
export async function saveWork(store: Store, account: string): Promise<Blob | undefined> {
  const tables = [store.outbox, store.drafts, store.uploadCards, store.photos];
  const { photos, ...lists } = await store.transaction('r', tables, async () => ({
    changes: await store.outbox.filter(({ state }) => state !== 'applied').toArray(),
    drafts: (await store.drafts.toArray()).flatMap((latest) =>
      [latest, ...(latest.earlier ?? [])].toReversed(),
    ),
    uploadCards: await store.uploadCards.filter(holdsPhoto).toArray(),
    photos: await namedPhotos(store),
  }));
  if (Object.values(lists).every((list) => list.length === 0)) return undefined;

  const zip = new ZipWriter(new BlobWriter('application/zip'), { level: 0 });
  const add = (name: string, bytes: ArrayBuffer): Promise<unknown> =>
    zip.add(name, new Uint8ArrayReader(new Uint8Array(bytes)));
  const saved: Work['photos'] = [];
  for (const { id } of photos) {
    // One transaction, since compressing changes both. A photo that is gone has been uploaded.
    const [photo, stored] = await store.transaction('r', store.photos, store.photoBytes, () =>
      Promise.all([store.photos.get(id), store.photoBytes.get(id)]),
    );
    if (!photo || !stored) continue;
    const thumbnail = photo.path === undefined ? undefined : await store.thumbnails.get(photo.path);
    await add(`photos/${id}`, stored.bytes);
    if (thumbnail?.bytes) await add(`thumbnails/${id}`, thumbnail.bytes);
    saved.push({ ...photo, thumbnailType: thumbnail?.type });
  }

  const work = workSchema.parse({ format: storedFormat, account, ...lists, photos: saved });
  await zip.add(listName, new TextReader(JSON.stringify(work)));
  const file = await zip.close();
  if (file.size > limits.fileBytes) {
    throw new Error(
      i18n.t('It comes to over 1 GB. Let the photos finish compressing, then try again.'),
    );
  }
  return file;
}
