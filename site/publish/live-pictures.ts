// A static host's build starts with no cache, so it copies picture sizes from the live site.
import { pictureKey } from '@joinery/shared/photos/picture-key';
import { z } from 'zod';
import { cachedSchema, type CachedPicture } from './cached-picture.ts';
import { fetchLive, fetchLiveJson } from './live-site.ts';
import { picturesPath, recipeVersion } from './picture-sizes.ts';

export const pictureIndexPath = '/picture-index.json';

const indexSchema = z.object({
  recipe: z.literal(recipeVersion),
  pictures: z.record(z.string(), cachedSchema),
});

/** Both return undefined if the live site lacks the picture, which is then encoded afresh. */
export interface LivePictures {
  find: (path: string) => CachedPicture | undefined;
  download: (file: string) => Promise<Buffer | undefined>;
}

export function pictureIndex(pictures: Map<string, CachedPicture>): string {
  const byKey = [...pictures].map(([path, cached]) => [pictureKey(path), cached]);
  return JSON.stringify({ recipe: recipeVersion, pictures: Object.fromEntries(byKey) });
}

export async function livePictures(siteUrl: string): Promise<LivePictures> {
  const index = await fetchLiveJson(siteUrl + pictureIndexPath, indexSchema);
  const pictures = new Map(Object.entries(index?.pictures ?? {}));
  return {
    find: (path) => pictures.get(pictureKey(path)),
    async download(file) {
      if (pictures.size === 0) return undefined;
      const bytes = await fetchLive(siteUrl + picturesPath + file, 'image/');
      // An empty file only covers the address of a withdrawn picture.
      return bytes?.length ? bytes : undefined;
    },
  };
}
