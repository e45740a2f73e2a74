// A static host's build starts with no cache, so it takes the sizes that the live site already has.
import { z } from 'zod';
import { cachedSchema, type CachedPicture } from './cached-picture.ts';
import { picturesPath, recipeVersion } from './picture-sizes.ts';

export const pictureIndexPath = '/picture-index.json';

const indexSchema = z.object({
  recipe: z.literal(recipeVersion),
  pictures: z.record(z.string(), cachedSchema),
});

/** Each is undefined for what the live site does not have, which is then made afresh. */
export interface LivePictures {
  find: (path: string) => CachedPicture | undefined;
  download: (file: string) => Promise<Buffer | undefined>;
}

export function pictureIndex(pictures: Map<string, CachedPicture>): string {
  return JSON.stringify({ recipe: recipeVersion, pictures: Object.fromEntries(pictures) });
}

async function get(url: string, type: string): Promise<Buffer | undefined> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(30_000) });
    const bytes = Buffer.from(await response.arrayBuffer());
    // An older site at this address may answer everything with its home page.
    return response.ok && response.headers.get('content-type')?.startsWith(type)
      ? bytes
      : undefined;
  } catch {
    return undefined;
  }
}

export async function livePictures(siteUrl: string): Promise<LivePictures> {
  const index: unknown = await new Response(
    (await get(siteUrl + pictureIndexPath, 'application/json'))?.toString(),
  )
    .json()
    .catch(() => undefined);
  const pictures = new Map(Object.entries(indexSchema.safeParse(index).data?.pictures ?? {}));
  return {
    find: (path) => pictures.get(path),
    download: (file) =>
      pictures.size > 0 ? get(siteUrl + picturesPath + file, 'image/') : Promise.resolve(undefined),
  };
}
