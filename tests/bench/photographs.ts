import { readFileSync } from 'node:fs';
import { publicRowSchemas } from '@joinery/shared/content/rows';
import { publicUrl, storagePathsIn } from '@joinery/shared/photos/storage-path';
import { uploadPicture } from '../support/photos.ts';

/** Replaces each of the sample's drawings with a photograph. */
export async function usePhotographs(service, apiUrl, photos) {
  const replacements = new Map();
  for (const table of Object.keys(publicRowSchemas)) {
    for (const row of (await service.from(table).select().throwOnError()).data) {
      let text = JSON.stringify(row);
      for (const path of storagePathsIn(row)) {
        const photo = readFileSync(photos[replacements.size % photos.length]);
        const url =
          replacements.get(path) ?? (await uploadPicture(service, path.split('/')[0], photo));
        replacements.set(path, url);
        text = text.replaceAll(publicUrl(apiUrl, path), url);
      }
      await service.from(table).update(JSON.parse(text)).eq('id', row.id).throwOnError();
    }
  }
}
