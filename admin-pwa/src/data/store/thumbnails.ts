// Which thumbnails the device should hold. A pull notes the pictures of the rows that it brings, so
// no change has to read the other rows.
import { isPdfPath } from '@joinery/shared/photos/pdf-address';
import { storagePathsIn } from '@joinery/shared/photos/storage-path';
import { chunk } from 'es-toolkit';
import type { Store } from './database.ts';

const pathsPerBatch = 24;
/** Few enough that reading them does not hold up the screen. */
const rowsPerRead = 200;

/** Queues these pictures. Those that turn out to be held already cost no request. */
export async function wantThumbnails(store: Store, paths: string[]): Promise<void> {
  const pictures = paths.filter((path) => !isPdfPath(path));
  if (pictures.length > 0) await store.wantedThumbnails.bulkAdd(chunk(pictures, pathsPerBatch));
}

/** Deletes the thumbnails that no row names, and that are not of a photo added here. */
export async function forgetUnusedThumbnails(store: Store): Promise<void> {
  const unused = new Set(await store.thumbnails.toCollection().primaryKeys());
  for (const { path = '' } of await store.photos.toArray()) unused.delete(path);
  let after = ['', ''];
  while (unused.size > 0) {
    const rows = await store.rows.where(':id').above(after).limit(rowsPerRead).toArray();
    const last = rows.at(-1);
    if (!last) break;
    for (const path of storagePathsIn(rows)) unused.delete(path);
    after = [last.table, last.id];
  }
  await store.thumbnails.bulkDelete([...unused]);
}
