// Separate loops, so that words never wait behind photos, nor photos behind what is only a copy.
import type { Connection, Store } from '../store/database.ts';
import { recordFacts } from '../store/facts.ts';
import { forgetUnusedPhotos } from '../store/photos.ts';
import { storageErrorMessage } from '../store/storage-error.ts';
import { refreshAttachments } from './attachments.ts';
import { createLoop, type Clock } from './loop.ts';
import { pullChanges } from './pull.ts';
import { pushChanges } from './push.ts';
import { forgetFailedThumbnails, refreshThumbnails, type MakeThumbnail } from './thumbnails.ts';
import { Interruption, type Transport } from './transport.ts';
import { checkBuckets, uploadPhotos } from './upload.ts';
import { askPublisher, isLive } from './watch-site.ts';

export interface EngineParts {
  store: Store;
  transport: Transport;
  clock: Clock;
  makeThumbnail: MakeThumbnail;
  /** Runs the work while no other tab runs work of that name. */
  exclusively: <Result>(name: string, work: () => Promise<Result>) => Promise<Result>;
  isVisible: () => boolean;
}

export interface Engine {
  /** Sends and fetches what it can, now. */
  wake: () => void;
  /** The same, and asks again which buckets exist. */
  recheck: () => void;
  stop: () => Promise<void>;
}

const pollInterval = 5000;
/** Just after a change the header is watched, so "Live" is looked for more often for a while. */
const eagerInterval = 700;
const eagerPeriod = 10_000;
const missingBucketInterval = 60_000;

function connectionAfter(error: unknown): Connection {
  return error instanceof Interruption
    ? { state: error.state }
    : { state: 'failing', reason: storageErrorMessage(error) };
}

export function createEngine(parts: EngineParts): Engine {
  const { store, transport, clock, exclusively } = parts;
  let lastChangeAt = -Infinity;
  let wasOnline = false;
  let shouldCheckBuckets = true;
  let isFirstThumbnailRound = true;

  async function syncText(): Promise<number | undefined> {
    let hasChanges: boolean;
    try {
      if (await pushChanges(store, transport)) photos.wake();
      hasChanges = await pullChanges(store, transport);
      await recordFacts(store, { connection: { state: 'online' } });
      await store.times.put(clock.now(), 'last-sync');
    } catch (error) {
      wasOnline = false;
      await recordFacts(store, { connection: connectionAfter(error) });
      throw error;
    }

    if (hasChanges) lastChangeAt = clock.now();
    const isNews = hasChanges || !wasOnline;
    wasOnline = true;
    if (isNews) {
      photos.wake();
      thumbnails.wake();
      attachments.wake();
    }

    if (!(await isLive(store, transport, isNews))) {
      if (clock.now() - lastChangeAt < eagerPeriod) return eagerInterval;
      await askPublisher(store, transport, clock.now());
    }
    const hasWork = (await store.outbox.where({ state: 'waiting' }).count()) > 0;
    return hasWork || parts.isVisible() ? pollInterval : undefined;
  }

  async function syncPhotos(): Promise<number | undefined> {
    // Storage tells a removed administrator that there are no buckets; only a pull says why.
    if (!wasOnline) return undefined;
    try {
      const isHeld = await uploadPhotos(store, transport, text.wake);
      if (isHeld || shouldCheckBuckets) await checkBuckets(store, transport);
      shouldCheckBuckets = isHeld;
      await forgetUnusedPhotos(store, clock.now());
      await recordFacts(store, { uploadFailure: undefined });
      return isHeld ? missingBucketInterval : undefined;
    } catch (error) {
      if (error instanceof Interruption) text.wake();
      else await recordFacts(store, { uploadFailure: storageErrorMessage(error) });
      throw error;
    }
  }

  async function syncThumbnails(): Promise<undefined> {
    if (isFirstThumbnailRound) await forgetFailedThumbnails(store);
    isFirstThumbnailRound = false;
    await refreshThumbnails(store, transport, parts.makeThumbnail);
    return undefined;
  }

  const text = createLoop(() => exclusively('text', syncText), clock);
  const photos = createLoop(() => exclusively('photos', syncPhotos), clock);
  const thumbnails = createLoop(() => exclusively('thumbnails', syncThumbnails), clock);
  const attachments = createLoop(
    () =>
      exclusively('attachments', () => refreshAttachments(store, transport).then(() => undefined)),
    clock,
  );

  function wake(): void {
    text.wake();
    photos.wake();
  }

  return {
    wake,
    recheck() {
      shouldCheckBuckets = true;
      wake();
    },
    async stop() {
      await Promise.all([text, photos, thumbnails, attachments].map((loop) => loop.stop()));
    },
  };
}
