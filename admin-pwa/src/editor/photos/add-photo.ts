// Turns a chosen file into an address that a row can hold, without the network. A PDF goes the same
// way as a photo, but is kept as it is.
import { i18n } from '@joinery/shared/i18n/i18n';
import { isAnimated } from '@joinery/shared/photos/animation';
import { pdfBucket } from '@joinery/shared/photos/pdf-address';
import { pdfFault, pdfSizeFault, pdfType } from '@joinery/shared/photos/pdf-check';
import { kindIn, type Bucket } from '@joinery/shared/photos/photo-kinds';
import { publicUrl } from '@joinery/shared/photos/storage-path';
import { notifications } from '@mantine/notifications';
import pLimit from 'p-limit';
import { v7 as newId } from 'uuid';
import { backendSettings } from '../../data/settings.ts';
import type { LocalPhoto, Store } from '../../data/store/database.ts';
import { keepCompressed, keepOriginal } from '../../data/store/photo-copies.ts';
import { forgetPhotos, readPhoto } from '../../data/store/photos.ts';
import { compressPhoto } from './compressor.ts';
import { checkFileSize, inspect, UnusablePhoto } from './inspect.ts';

/** Files not yet in the device's storage, by photo id. */
const chosen = new Map<string, { file: File; bucket: Bucket; folder: string | undefined }>();
const underWay = new Map<string, Promise<string>>();
// One file at a time is held in memory for each step, and storing never waits for compressing.
const [storing, compressing] = [pLimit(1), pLimit(1)];

/** Gives a file its id at once, so that a form that is saved immediately can refer to it. */
export function choosePhoto(file: File, bucket: Bucket, folder?: string): string {
  const id = newId();
  chosen.set(id, { file, bucket, folder });
  return id;
}

async function readPdf(file: File): Promise<ArrayBuffer> {
  const sizeFault = pdfSizeFault(file.size);
  if (sizeFault) throw new UnusablePhoto(sizeFault);
  const bytes = await file.arrayBuffer();
  const fault = pdfFault(new Uint8Array(bytes));
  if (fault) throw new UnusablePhoto(fault);
  return bytes;
}

/** Stores the file's original bytes on the device, or throws if the file is unusable. */
export async function keepChosen(store: Store, id: string): Promise<void> {
  const choice = chosen.get(id);
  if (!choice) return;
  if (choice.bucket === pdfBucket) {
    await keepOriginal(store, id, { bytes: await readPdf(choice.file), type: pdfType }, pdfBucket);
    chosen.delete(id);
    return;
  }
  checkFileSize(choice.file.size);
  const bytes = await choice.file.arrayBuffer();
  const format = inspect(bytes);
  await keepOriginal(store, id, { bytes, type: choice.file.type }, choice.bucket, choice.folder);
  chosen.delete(id);
  if (isAnimated(new Uint8Array(bytes), format)) {
    const message = i18n.t('“{fileName}” is animated. Only its first frame is kept.', {
      fileName: choice.file.name,
    });
    notifications.show({ color: 'yellow', autoClose: 10_000, message });
  }
}

/** A timestamp and a random suffix: nothing of the file's own name, which Storage might refuse. */
function storagePath(photo: LocalPhoto, type: string): string {
  const { id, bucket, addedAt, folder = bucket === 'blogs' ? 'blog' : '' } = photo;
  const extension = type.replace('image/', '').replace('jpeg', 'jpg');
  return `${bucket}/${folder && `${folder}/`}${addedAt}-${id.slice(-6)}.${extension}`;
}

async function compressStored(store: Store, photo: LocalPhoto): Promise<string> {
  const { bytes } = await readPhoto(store, photo);
  const compressed = await compressPhoto(bytes, kindIn(photo.bucket));
  const path = storagePath(photo, compressed.master.type);
  return keepCompressed(store, photo.id, { path, ...compressed });
}

/** Its key is the whole id, which nobody can guess while its download is a draft. */
async function readyPdf(store: Store, { id }: LocalPhoto): Promise<string> {
  const path = `${pdfBucket}/${id}.pdf`;
  await store.photos.update(id, { state: 'compressed', path });
  return path;
}

function makeReady(store: Store, photo: LocalPhoto): Promise<string> {
  return photo.bucket === pdfBucket
    ? readyPdf(store, photo)
    : compressing(() => compressStored(store, photo));
}

async function prepare(store: Store, id: string): Promise<string> {
  try {
    await storing(() => keepChosen(store, id));
    const photo = await store.photos.get(id);
    if (!photo) throw new UnusablePhoto(i18n.t('The photo is no longer on this device.'));
    return publicUrl(backendSettings().apiUrl, photo.path ?? (await makeReady(store, photo)));
  } catch (error) {
    if (error instanceof UnusablePhoto) await forgetPhotos(store, [id]);
    throw error;
  }
}

/**
 * Stores and compresses a photo, resuming from its last finished step. Returns the address that it
 * will have once uploaded.
 */
export function finishPhoto(store: Store, id: string): Promise<string> {
  const work = underWay.get(id) ?? prepare(store, id).finally(() => underWay.delete(id));
  underWay.set(id, work);
  return work;
}
