// From a chosen file to an address that a row can hold, with no network.
import { kindIn, type Bucket } from '@joinery/shared/photos/photo-kinds';
import { publicUrl } from '@joinery/shared/photos/storage-path';
import { backendSettings } from '../backend/settings.ts';
import type { LocalPhoto, Store } from '../store/database.ts';
import {
  forgetPhotos,
  keepCompressed,
  keepOriginal,
  readPhoto,
} from '../store/photos.ts';
import { compressPhoto, UnusablePhoto } from './compressor.ts';
import { checkFileSize, inspect } from './inspect.ts';

/** Refuses an unusable file at once; otherwise keeps it on the device and returns its id. */
export async function acceptPhoto(
  store: Store,
  file: File,
  bucket: Bucket,
): Promise<string> {
  checkFileSize(file.size);
  const bytes = await file.arrayBuffer();
  inspect(bytes);
  return keepOriginal(store, { bytes, type: file.type }, bucket);
}

/** A timestamp and a random suffix: nothing of the file's own name, which Storage might refuse. */
function storagePath({ id, bucket, addedAt }: LocalPhoto, type: string): string {
  const folder = bucket === 'blogs' ? 'blog/' : '';
  const extension = type.replace('image/', '').replace('jpeg', 'jpg');
  return `${bucket}/${folder}${addedAt}-${id.slice(-6)}.${extension}`;
}

async function compressStored(store: Store, photo: LocalPhoto): Promise<string> {
  try {
    const compressed = await compressPhoto((await readPhoto(store, photo)).bytes, kindIn(photo.bucket));
    const path = storagePath(photo, compressed.master.type);
    return await keepCompressed(store, photo.id, { path, ...compressed });
  } catch (error) {
    if (error instanceof UnusablePhoto) await forgetPhotos(store, [photo.id]);
    throw error;
  }
}

/** Compresses an accepted photo, unless that is done, and returns the address it will have. */
export async function finishPhoto(store: Store, id: string): Promise<string> {
  const photo = await store.photos.get(id);
  if (!photo) throw new UnusablePhoto('The photo is no longer on this device.');
  return publicUrl(backendSettings().apiUrl, photo.path ?? (await compressStored(store, photo)));
}
