// Strips metadata from pictures that version 0.1.0 imported. It stored a small JPEG or PNG
// unchanged unless it had EXIF or XMP, so an IPTC location or a PNG's text may be in a public
// bucket.
import { kindIn, pictureBuckets } from '@joinery/shared/photos/photo-kinds';
import type { SupabaseClient } from '@supabase/supabase-js';
import sharp from 'sharp';
import { listFiles } from '../stored.ts';

/** Matches only what 0.1.0 imported, since later versions store WebP. */
const unstripped = /^imported\/[0-9a-f]{32}\.(jpg|png)$/;

/** A picture from 0.1.0, less its metadata. Undefined if it is clean, unreadable or not one. */
export async function cleanedCopy(key: string, bytes: Uint8Array): Promise<Buffer | undefined> {
  if (!unstripped.test(key)) return undefined;
  try {
    const image = sharp(bytes);
    const { iptc, comments, format } = await image.metadata();
    if (!iptc && !comments) return undefined;
    return await (format === 'png' ? image.png() : image.jpeg({ quality: 92 })).toBuffer();
  } catch {
    return undefined;
  }
}

/** Overwrites each picture that `cleanedCopy` changes. Its address stays the same. */
export async function cleanCopies(service: SupabaseClient): Promise<void> {
  for (const { bucket, key } of await listFiles(service)) {
    const pictures = pictureBuckets.find((name) => name === bucket);
    if (!pictures || !unstripped.test(key)) continue;
    const files = service.storage.from(pictures);
    const { data, error: unread } = await files.download(key);
    if (unread && unread.statusCode !== '404')
      throw new Error(`${bucket}/${key} could not be read (${unread.message}).`);
    const bytes = data && (await cleanedCopy(key, await data.bytes()));
    if (!bytes) continue;
    const { error } = await files.upload(key, bytes, {
      upsert: true,
      contentType: data.type,
      cacheControl: String(kindIn(pictures).cacheSeconds),
    });
    if (error) throw new Error(`Storage refused a picture for ${bucket}: ${error.message}`);
  }
}
