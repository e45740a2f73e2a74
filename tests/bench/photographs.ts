import { publicTables } from '@joinery/shared/content/content-types';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicUrl, storagePathsIn } from '@joinery/shared/photos/storage-path';
import { sampleContent } from '@joinery/supabase/sample/content/sample-content';
import sharp from 'sharp';
import { typedPath } from '../../scripts/run-command.ts';
import { uploadPicture } from '../support/photos.ts';

/** The JPEGs in a folder. With no folder, the sample's drawings stand in for photographs. */
export async function picturesIn(typed) {
  if (typed === undefined) {
    const { rows } = sampleContent().find(({ table }) => table === 'product_categories');
    const drawings = rows.flatMap(({ pictures }) => Object.values(pictures));
    return Promise.all(drawings.map(({ svg }) => sharp(Buffer.from(svg())).jpeg().toBuffer()));
  }
  const folder = typedPath(typed);
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => /\.jpe?g$/i.test(name))
    : [];
  if (names.length === 0) throw new Error(`${folder} is not a folder of JPEG photographs.`);
  return names.map((name) => readFileSync(join(folder, name)));
}

/** The photograph at 12 megapixels, with a sensor's grain, since enlarging alone leaves it smooth. */
export function asFromACamera(photo) {
  const noise = { type: 'gaussian', mean: 128, sigma: 8 };
  const grain = { create: { width: 4000, height: 3000, channels: 3, background: 'grey', noise } };
  return sharp(photo)
    .resize(4000, 3000)
    .composite([{ input: grain, blend: 'overlay' }])
    .jpeg({ quality: 92 })
    .toBuffer();
}

/** Replaces each of the sample's drawings with a photograph. */
export async function usePhotographs(service, apiUrl, photos) {
  const replacements = new Map();
  for (const table of publicTables) {
    for (const row of (await service.from(table).select().throwOnError()).data) {
      let text = JSON.stringify(row);
      for (const path of storagePathsIn(row)) {
        const photo = photos[replacements.size % photos.length];
        const url =
          replacements.get(path) ?? (await uploadPicture(service, path.split('/')[0], photo));
        replacements.set(path, url);
        text = text.replaceAll(publicUrl(apiUrl, path), url);
      }
      await service.from(table).update(JSON.parse(text)).eq('id', row.id).throwOnError();
    }
  }
}
