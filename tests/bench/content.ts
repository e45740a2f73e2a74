// A data folder that holds a busy project, and has never been published.
import { join } from 'node:path';
import { publicUrl } from '@joinery/shared/photos/storage-path';
import { fileStorage } from '@joinery/supabase/local/file-storage';
import sharp from 'sharp';
import { startBackend } from '../support/backend.ts';
import { fillProject, postValues, writer } from '../support/busy-project.ts';
import { many } from './figures.ts';

const bucket = 'product-gallery';

/** Of the format that the admin uploads, and unless a width is given, of its size. */
export function asMaster(photo, width = 1440) {
  return sharp(photo)
    .resize(width, width * 0.75)
    .avif({ quality: 60, effort: 0, chromaSubsampling: '4:2:0' })
    .toBuffer();
}

/** A `free` box changes no pixel, but to a cache the file is another photo. */
export function madeUnique(master) {
  return Buffer.concat([master, Buffer.from(`\0\0\0\x2Cfree${crypto.randomUUID()}`, 'latin1')]);
}

export function posts(total, values) {
  const { row } = writer();
  return many(total, (index) => row('blogs', { ...postValues(index), ...values?.(index) }));
}

/** Straight into the backend, since 5,000 uploads would take a minute and a half. */
async function storeMasters({ dataDir, apiUrl, query }, masters, total) {
  const storage = fileStorage(join(dataDir, 'backend/storage'));
  const objects = [];
  for (let start = 0; start < total; start += 50) {
    const batch = many(Math.min(50, total - start), async (place) => {
      const name = `${crypto.randomUUID()}.avif`;
      const bytes = madeUnique(masters[(start + place) % masters.length]);
      const metadata = await storage.uploadObject(
        bucket,
        name,
        '',
        bytes,
        'image/avif',
        'max-age=3600',
      );
      return { name, metadata };
    });
    objects.push(...(await Promise.all(batch)));
  }
  await query(
    `insert into storage.objects (bucket_id, name, metadata, version)
     select $1, name, metadata, gen_random_uuid()
     from jsonb_to_recordset($2::text::jsonb) as stored (name text, metadata jsonb)`,
    [bucket, JSON.stringify(objects)],
  );
  return objects.map(({ name }) => publicUrl(apiUrl, `${bucket}/${name}`));
}

export async function fillFolder(dataDir, factor, masters) {
  await using backend = await startBackend(dataDir, {});
  await fillProject(backend.service, factor, (_, total) => storeMasters(backend, masters, total));
}
