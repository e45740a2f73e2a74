// The embedded backend has sharp at hand, so it makes a missing thumbnail when that is asked for.
import { pictureBuckets } from '@joinery/shared/photos/photo-kinds';
import { publicUrl } from '@joinery/shared/photos/storage-path';
import {
  thumbnailCacheSeconds,
  thumbnailPath,
  thumbnailType,
} from '@joinery/shared/photos/thumbnail';
import pLimit from 'p-limit';
import type { Project } from './project.ts';

export const thumbnailsPath = publicUrl('', thumbnailPath(''));

/** The publisher and the site's server need the other threads. */
const inTurn = pLimit(1);

/** The ETags of stored files that are not pictures. Anyone may ask again, and decoding is costly. */
const unreadable = new Set<string>();

const kept = { 'content-type': thumbnailType, 'cache-control': `max-age=${thumbnailCacheSeconds}` };

export async function answerThumbnail(project: Project, request: Request): Promise<Response> {
  const stored = await project.fetch(request);
  const { origin, pathname } = new URL(request.url);
  const path = pathname.slice(thumbnailsPath.length);
  if (stored.ok || stored.status === 304) return stored;
  if (!pictureBuckets.some((bucket) => path.startsWith(`${bucket}/`))) return stored;

  return inTurn(async () => {
    // An earlier request may have made it while this one waited.
    const made = await project.fetch(new Request(request.url));
    if (made.ok) return made;
    // This asks as a visitor, so a private file gets no public copy.
    const picture = await project.fetch(new Request(publicUrl(origin, path)));
    if (!picture.ok) return picture;
    const tag = picture.headers.get('etag') ?? path;
    if (unreadable.has(tag)) return stored;
    const { thumbnailOf } = await import('../tools/thumbnails.ts');
    const body = await thumbnailOf(await picture.bytes());
    if (!body) {
      unreadable.add(tag);
      return stored;
    }

    const { secretKey } = project.secrets;
    const headers = { ...kept, apikey: secretKey, authorization: `Bearer ${secretKey}` };
    const address = `${origin}/storage/v1/object/${thumbnailPath(path)}`;
    // If Storage refuses it, it is made again for the next device.
    await project.fetch(new Request(address, { method: 'POST', headers, body }));
    return new Response(body, { headers: kept });
  });
}
