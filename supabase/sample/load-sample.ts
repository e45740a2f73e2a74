import { bucketOf } from '@joinery/shared/content/content-types';
import { kindIn, type Bucket } from '@joinery/shared/photos/photo-kinds';
import type { SupabaseClient } from '@supabase/supabase-js';
import pLimit from 'p-limit';
import sharp from 'sharp';
import { sampleContent } from './content/sample-content.ts';
import type { SamplePicture, SampleRow } from './sample-row.ts';

type Upload = (picture: SamplePicture) => Promise<string>;

async function upload(
  client: SupabaseClient,
  bucket: Bucket,
  picture: SamplePicture,
): Promise<string> {
  const files = client.storage.from(bucket);
  const key = `sample/${picture.name}.webp`;
  const bytes = await sharp(Buffer.from(picture.svg())).webp({ quality: 90, effort: 1 }).toBuffer();
  const { error } = await files.upload(key, bytes, {
    contentType: 'image/webp',
    cacheControl: String(kindIn(bucket).cacheSeconds),
  });
  if (error) throw error;
  return files.getPublicUrl(key).data.publicUrl;
}

/** A picture's key is a column, or "column.key" for one inside a JSON column. */
export async function withPictures(
  row: SampleRow,
  store: Upload,
): Promise<Record<string, unknown>> {
  const values = { ...row.values };
  for (const [place, picture] of Object.entries(row.pictures ?? {})) {
    const [column = place, key] = place.split('.');
    const url = await store(picture);
    values[column] = key === undefined ? url : Object.assign({}, values[column], { [key]: url });
  }
  return values;
}

/** Loads the sample through Storage and the table API, like any other content. */
export async function loadSample(client: SupabaseClient): Promise<void> {
  const fewAtOnce = pLimit(3);
  const uploads = new Map<string, Promise<string>>();

  for (const { table, rows } of sampleContent()) {
    const bucket = bucketOf(table);
    const store: Upload = (picture) => {
      const url = uploads.get(picture.name) ?? fewAtOnce(upload, client, bucket, picture);
      uploads.set(picture.name, url);
      return url;
    };
    const filled = await Promise.all(rows.map((row) => withPictures(row, store)));
    await client.from(table).insert(filled, { defaultToNull: false }).throwOnError();
  }
}
