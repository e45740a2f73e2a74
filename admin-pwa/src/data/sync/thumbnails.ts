// Keeps a small copy of each picture that a row names, so that lists have pictures offline.
import { mayUpload } from '@joinery/shared/content/roles';
import {
  thumbnailBucket,
  thumbnailCacheSeconds,
  thumbnailPath,
} from '@joinery/shared/photos/thumbnail';
import { attachmentsBucket } from '@joinery/shared/sales/enquiries/enquiry';
import { Semaphore } from 'es-toolkit';
import type { Store, Thumbnail } from '../store/database.ts';
import { readFacts } from '../store/facts.ts';
import type { ImageBytes } from '../store/photos.ts';
import { forgetUnusedThumbnails, wantThumbnails } from '../store/thumbnails.ts';
import { Interruption, type Transport } from './transport.ts';

/** Returns undefined for a file that is not a picture. */
export type MakeThumbnail = (image: ImageBytes) => Promise<ImageBytes | undefined>;

interface Parts {
  store: Store;
  transport: Transport;
  makeThumbnail: MakeThumbnail;
  isFull: () => boolean;
}

export interface Thumbnails {
  /** Fetches a picture's thumbnail ahead of the queue, unless `unwanted` fires before its turn. */
  show: (path: string, unwanted: AbortSignal) => Promise<ImageBytes | undefined>;
  /** Works through the queue, and once a day deletes the unused. */
  refresh: (now: number) => Promise<void>;
}

/** Few enough to leave some of the browser's connections free for pushes, pulls and uploads. */
const fetchedTogether = 4;
const day = 24 * 60 * 60 * 1000;

export function createThumbnails({ store, transport, makeThumbnail, isFull }: Parts): Thumbnails {
  const fetching = new Map<string, Promise<Thumbnail>>();
  // The queue waits for at most four turns at a time, so a picture on screen soon gets one.
  const turns = new Semaphore(fetchedTogether);
  let isFirstRound = true;

  /** If Storage has no thumbnail, this device makes one from the picture, to share with the others. */
  async function download(path: string): Promise<Thumbnail> {
    const shared = await transport.download(thumbnailPath(path));
    // A Wi-Fi portal answers every request with its own page.
    if (shared?.type.startsWith('image/')) return { path, ...shared };
    const picture = await transport.download(path);
    const made = picture && (await makeThumbnail(picture));
    return made ? { path, ...made, isUnshared: true } : { path, bytes: null, type: '' };
  }

  async function fetchAndKeep(path: string): Promise<Thumbnail> {
    const held = await store.thumbnails.get(path);
    if (held?.bytes) return held;
    const thumbnail = await download(path);
    if (!isFull()) await store.thumbnails.put(thumbnail);
    return thumbnail;
  }

  async function fetchInTurn(path: string, unwanted?: AbortSignal): Promise<Thumbnail> {
    await turns.acquire();
    try {
      unwanted?.throwIfAborted();
      const result = fetching.get(path) ?? fetchAndKeep(path);
      fetching.set(path, result);
      return await result.finally(() => fetching.delete(path));
    } finally {
      turns.release();
    }
  }

  /** Only a lost signal is tried again, since another device can always make the thumbnail. */
  async function share({ path, bytes, type }: Thumbnail): Promise<void> {
    const { role = 'owner' } = await readFacts(store);
    if (bytes && mayUpload(role, thumbnailBucket) && !path.startsWith(`${attachmentsBucket}/`)) {
      await transport
        .upload(thumbnailPath(path), { bytes, type }, thumbnailCacheSeconds)
        .catch((error: unknown) => {
          if (error instanceof Interruption) throw error;
        });
    }
    await store.thumbnails.update(path, { isUnshared: false });
  }

  /** The others in the batch are still fetched when one fails. */
  async function fetchBatch(paths: string[]): Promise<void> {
    const held = await store.thumbnails.bulkGet(paths);
    const waiting = paths.entries();
    const failures: unknown[] = [];
    async function work(): Promise<void> {
      for (const [index, path] of waiting) {
        try {
          const thumbnail = held[index] ?? (await fetchInTurn(path));
          if (thumbnail.isUnshared) await share(thumbnail);
        } catch (error) {
          if (error instanceof Interruption) throw error;
          failures.push(error);
        }
      }
    }
    const workers = Array.from({ length: fetchedTogether }, work);
    await Promise.allSettled(workers);
    await Promise.all(workers);
    if (failures.length > 0) throw failures[0];
  }

  /** The newest batch goes first. One that fails goes to the back, so it holds up no other. */
  async function fetchQueue(): Promise<void> {
    const queue = store.wantedThumbnails;
    while (!isFull()) {
      const key = await queue.toCollection().lastKey();
      if (typeof key !== 'number') return;
      const paths = (await queue.get(key)) ?? [];
      await fetchBatch(paths).catch(async (error: unknown) => {
        if (error instanceof Interruption) throw error;
        const [back = key] = await queue.limit(1).primaryKeys();
        await queue.put(paths, back - 1);
        await queue.delete(key);
        throw error;
      });
      if (!isFull()) await queue.delete(key);
    }
  }

  async function mendStored(): Promise<void> {
    const failed = await store.thumbnails.where({ type: '' }).primaryKeys();
    await wantThumbnails(store, failed);
    await store.thumbnails.bulkDelete(failed);
    // The first release stored large PNG thumbnails in Safari. Nothing is downloaded again.
    for (const path of await store.thumbnails.where({ type: 'image/png' }).primaryKeys()) {
      const { bytes } = (await store.thumbnails.get(path)) ?? {};
      const small = bytes && (await makeThumbnail({ bytes, type: 'image/png' }));
      if (small) await store.thumbnails.update(path, { ...small });
    }
  }

  return {
    async show(path, unwanted) {
      const { bytes, type } = await fetchInTurn(path, unwanted);
      return bytes ? { bytes, type } : undefined;
    },
    async refresh(now) {
      if (isFull()) return;
      if (isFirstRound) await mendStored();
      isFirstRound = false;
      // A row that arrives meanwhile is in the queue, so a thumbnail deleted too soon comes back.
      if (Math.abs(now - ((await store.times.get('thumbnails-swept')) ?? 0)) > day) {
        await forgetUnusedThumbnails(store);
        await store.times.put(now, 'thumbnails-swept');
      }
      await fetchQueue();
    },
  };
}
