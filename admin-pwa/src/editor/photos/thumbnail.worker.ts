// Sync makes thumbnails while the first screen is open, so this worker is apart from the larger one
// that compresses photos.
import type { ImageBytes } from '../../data/store/photos.ts';
import { decode, shrink } from './canvas.ts';

/** No thumbnail and no error means that the file is not a picture. */
export interface ThumbnailReply {
  thumbnail?: ImageBytes | undefined;
  error?: unknown;
}

async function replyTo(bytes: ArrayBuffer): Promise<ThumbnailReply> {
  const bitmap = await decode(bytes);
  try {
    return { thumbnail: bitmap && (await shrink(bitmap)) };
  } catch (error) {
    return { error };
  } finally {
    bitmap?.close();
  }
}

addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
  void replyTo(data).then((reply) => postMessage(reply, {}));
});
