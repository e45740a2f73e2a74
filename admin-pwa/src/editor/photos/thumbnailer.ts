import type { ImageBytes } from '../../data/store/photos.ts';
import { inTurn, workerFailure } from './worker-jobs.ts';
import type { ThumbnailReply } from './thumbnail.worker.ts';

let running: Worker | undefined;

function ask(bytes: ArrayBuffer): Promise<ThumbnailReply> {
  running ??= new Worker(new URL('./thumbnail.worker.ts', import.meta.url), { type: 'module' });
  const worker = running;
  const listening = new AbortController();
  const { signal } = listening;
  return new Promise<ThumbnailReply>((resolve) => {
    worker.addEventListener('message', ({ data }: MessageEvent<ThumbnailReply>) => resolve(data), {
      signal,
    });
    worker.addEventListener('error', (error) => resolve({ error }), { signal });
    worker.postMessage(bytes, [bytes]);
  }).finally(() => listening.abort());
}

/** Undefined for a file that is not a picture. */
export function makeThumbnail({ bytes }: ImageBytes): Promise<ImageBytes | undefined> {
  return inTurn(async () => {
    const { thumbnail, error } = await ask(bytes);
    if (!error) return thumbnail;
    running?.terminate();
    running = undefined;
    throw workerFailure(error);
  });
}
