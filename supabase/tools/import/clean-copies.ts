// Version 0.1.0 stored a small JPEG or PNG as it was unless it had EXIF or XMP, so an IPTC location or
// a PNG's text may be in a public bucket.
import { kindIn, pictureBuckets } from '@joinery/shared/photos/photo-kinds';
import type { SupabaseClient } from '@supabase/supabase-js';
import sharp from 'sharp';
import { listFiles } from '../stored.ts';

/** Copies are stored as WebP, so only those of 0.1.0 match. */
const unstripped = /^imported\/[0-9a-f]{32}\.(jpg|png)$/;

/** Such a picture without its metadata. Undefined for any other file, and for one that is unreadable. */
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

/** Writes each such picture again, at its address, without its metadata. */
export async function cleanCopies(service: SupabaseClient): Promise<void> {
  for (const { bucket, key } of await listFiles(service)) {
    const pictures = pictureBuckets.find((name) => name === bucket);
    if (!pictures || !unstripped.test(key)) continue;
    const files = service.storage.from(pictures);
    const { data } = await files.download(key);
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
