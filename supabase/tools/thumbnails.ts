import { megapixelLimit } from '@joinery/shared/photos/master-size';
import { pictureBuckets } from '@joinery/shared/photos/photo-kinds';
import {
  fitThumbnail,
  thumbnailBucket,
  thumbnailCacheSeconds,
  thumbnailType,
} from '@joinery/shared/photos/thumbnail';
import { errorMessage } from '@joinery/shared/text/error-message';
import type { SupabaseClient } from '@supabase/supabase-js';
import pLimit from 'p-limit';
import sharp from 'sharp';
import type { Progress } from './progress.ts';
import { listAllFiles, type StoredFile } from './stored.ts';

const madeTogether = 4;
/** A picture is decoded once, at a size that is larger than any thumbnail's. */
const workingSide = 640;

/** Undefined for a file that is not a picture. */
export async function thumbnailOf(
  picture: Uint8Array,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const within = { fit: 'inside', withoutEnlargement: true } as const;
  const decoded = await sharp(picture, { limitInputPixels: megapixelLimit * 1e6, autoOrient: true })
    .resize(workingSide, workingSide, within)
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(() => undefined);
  if (!decoded) return undefined;
  const { width, height, channels } = decoded.info;
  const small = await fitThumbnail((side, quality) =>
    sharp(decoded.data, { raw: { width, height, channels } })
      .resize(side, side, within)
      .webp({ quality })
      .toBuffer(),
  );
  return Uint8Array.from(small);
}

async function makeOne(service: SupabaseClient, { bucket, key }: StoredFile): Promise<boolean> {
  const { data, error: unread } = await service.storage.from(bucket).download(key);
  if (unread && unread.statusCode !== '404')
    throw new Error(`A picture in ${bucket} could not be read: ${unread.message}`);
  const small = data && (await thumbnailOf(await data.bytes()));
  if (!small) return false;
  const { error } = await service.storage.from(thumbnailBucket).upload(`${bucket}/${key}`, small, {
    upsert: true,
    contentType: thumbnailType,
    cacheControl: String(thumbnailCacheSeconds),
  });
  if (error) throw new Error(`Storage refused a thumbnail: ${error.message}`);
  return true;
}

/** Makes a thumbnail for each stored picture that lacks one. Returns how many it made. */
export async function makeThumbnails(service: SupabaseClient, progress: Progress): Promise<number> {
  const files = await listAllFiles(service);
  const present = new Set(
    files.flatMap(({ bucket, key }) => (bucket === thumbnailBucket ? key : [])),
  );
  const lacking = files.filter(
    ({ bucket, key }) => pictureBuckets.includes(bucket) && !present.has(`${bucket}/${key}`),
  );
  const limit = pLimit(madeTogether);
  let done = 0;
  const made = await limit
    .map(lacking, async (file) => {
      const isMade = await makeOne(service, file);
      progress('Thumbnails', ++done, lacking.length);
      return isMade;
    })
    .finally(limit.clearQueue);
  return made.filter(Boolean).length;
}

/** For a command that has stored pictures. Its own work is done, so a failure is only reported. */
export async function addThumbnails(service: SupabaseClient, progress: Progress): Promise<void> {
  await makeThumbnails(service, progress).catch((error: unknown) =>
    console.log(`${errorMessage(error)}\nSome thumbnails were not made. Run npm run thumbnails.`),
  );
}
