// A static host's build starts with no cache, so it copies picture sizes from the live site.
import { pictureKey } from '@joinery/shared/photos/picture-key';
import { z } from 'zod';
import { cachedSchema, type CachedPicture } from './cached-picture.ts';
import { fetchLive, fetchLiveJson } from './live-site.ts';
import { picturesPath, recipeVersion } from './picture-sizes.ts';
import type { Unusable } from './shelf.ts';

export const pictureIndexPath = '/picture-index.json';

const unusableSchema = z.object({ problem: z.string(), retryAt: z.number().optional() });
const indexSchema = z.object({
  recipe: z.literal(recipeVersion),
  pictures: z.record(z.string(), z.union([cachedSchema, unusableSchema])),
});

/** Both return undefined if the live site lacks the picture, which is then encoded afresh. */
export interface LivePictures {
  find: (path: string) => CachedPicture | Unusable | undefined;
  download: (file: string) => Promise<Buffer | undefined>;
}

/** An unusable picture is listed too, or each build would download it to learn that again. */
export function indexEntry(path: string, found: CachedPicture | Unusable): string {
  return `"${pictureKey(path)}":${JSON.stringify(found)}`;
}

export function pictureIndex(entries: string[]): string {
  return `{"recipe":${recipeVersion},"pictures":{${entries.toSorted().join(',')}}}`;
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
