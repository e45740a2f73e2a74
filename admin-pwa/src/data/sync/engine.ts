// The sync engine. It runs separate loops, so that on a poor signal a long push does not hold up
// the pull, text does not wait for photo uploads, photos do not wait for a large PDF, and uploads do
// not wait for thumbnail downloads.
import type { Role } from '@joinery/shared/content/roles';
import { isPdfPath } from '@joinery/shared/photos/pdf-address';
import { clamp } from 'es-toolkit';
import { storageErrorMessage } from '../../ui/storage-error.ts';
import type { Connection, Store } from '../store/database.ts';
import { readFacts, recordFacts } from '../store/facts.ts';
import { forgetUnusedPhotos } from '../store/photos.ts';
import { keepReserve } from '../store/reserve.ts';
import { forgetServerContent } from '../store/sign-out.ts';
import { createAllowance } from './allowance.ts';
import { refreshAttachments } from './attachments.ts';
import { createLoop, type Clock, type Loop, type Round } from './loop.ts';
import { pageBytes, pullChanges } from './pull.ts';
import { batchBytes, pushChanges } from './push.ts';
import { createThumbnails, type MakeThumbnail, type Thumbnails } from './thumbnails.ts';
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
  /**
   * Called when the device fills up and when it has space again. This is a callback because a full
   * device cannot store the state in `facts`.
   */
  onFull: (isFull: boolean) => void;
  /** Called whenever the server says that this app is too old. */
  onOutdated: () => void;
}

export interface Engine {
  /** Starts a push and photo uploads now. */
  send: () => void;
  /** Starts a push, photo uploads and a pull now. */
  wake: () => void;
  /** Like `wake`, and also checks again which buckets exist. */
  recheck: () => void;
  showThumbnail: Thumbnails['show'];
  stop: () => Promise<void>;
}

interface UploadQueue {
  takes: (path: string) => boolean;
  cutOff: Set<string>;
  shouldCheckBuckets?: boolean;
  failure?: string | undefined;
}

const pollInterval = 5000;
/** Just after a change the user is watching for "Live", so poll fast at first, and then slower. */
const eagerIntervals = [100, 700] as const;
const eagerPeriod = 10_000;
const missingBucketInterval = 60_000;

function connectionAfter(error: unknown): Connection {
  return error instanceof Interruption
    ? { state: error.state }
    : { state: 'failing', reason: storageErrorMessage(error) };
}

export function createEngine(parts: EngineParts): Engine {
  const { store, transport, clock, exclusively } = parts;
  const [upstream, downstream] = [createAllowance(batchBytes), createAllowance(pageBytes)];
  const photoQueue: UploadQueue = {
    takes: (path) => !isPdfPath(path),
    cutOff: new Set(),
    shouldCheckBuckets: true,
  };
  const pdfQueue: UploadQueue = { takes: isPdfPath, cutOff: new Set() };
  let lastChangeAt = -Infinity;
  let wasOnline = false;
  let knownRole: Role | undefined;
  /** The server has refused the account or the app, as opposed to not being reached. */
  let isTurnedAway = false;
  let isFull = false;
  let lacksRoom = false;
  const smallCopies = createThumbnails({ ...parts, isFull: () => isFull });

  const hasWork = async (): Promise<boolean> =>
    (await store.outbox.where({ state: 'waiting' }).count()) > 0;

  /**
   * Why a push or an upload failed. Only the pull records the connection's state, so an interruption
   * wakes the pull and is thrown again.
   */
  function failureOf(error: unknown): string {
    if (!(error instanceof Interruption)) return storageErrorMessage(error);
    pull.wake();
    throw error;
  }

  async function pushRound(): Promise<number | undefined> {
    const { hasSent, lacksFiles } = await pushChanges(store, transport, upstream).catch(
      async (error: unknown) => {
        await recordFacts(store, { pushFailure: failureOf(error) });
        throw error;
      },
    );
    if (hasSent) pull.wake();
    if (lacksFiles) for (const loop of [photos, pdfs]) loop.wake();
    await recordFacts(store, { pushFailure: undefined });
    return (await hasWork()) ? pollInterval : undefined;
  }

  async function pullRound(): Promise<number | undefined> {
    let hasChanges: boolean;
    try {
      // Each stored page wakes the loop, so a pull that fails part-way is retried at once.
      hasChanges = await pullChanges(store, transport, downstream, pull.wake);
      await recordFacts(store, { connection: { state: 'online' } });
      await store.times.put(clock.now(), 'last-sync');
    } catch (error) {
      wasOnline = false;
      const connection = connectionAfter(error);
      isTurnedAway = connection.state !== 'offline' && connection.state !== 'failing';
      if (connection.state === 'forbidden') await forgetServerContent(store, { connection });
      else await recordFacts(store, { connection });
      if (connection.state === 'app-outdated') {
        parts.onOutdated();
        return pollInterval;
      }
      throw error;
    }

    if (hasChanges) lastChangeAt = clock.now();
    // Another tab's pull may have been the one that brought a new role.
    const { role } = await readFacts(store);
    const isNewRole = knownRole !== undefined && role !== knownRole;
    knownRole = role;
    photoQueue.shouldCheckBuckets ||= isNewRole;
    const isNews = hasChanges || isNewRole || !wasOnline;
    [wasOnline, isTurnedAway] = [true, false];
    if (isNews) for (const loop of [push, photos, pdfs, thumbnails, attachments]) loop.wake();

    if (!(await isLive(store, transport, isNews))) {
      const waited = clock.now() - lastChangeAt;
      if (waited < eagerPeriod) return clamp(waited / 4, ...eagerIntervals);
      await askPublisher(store, transport);
    }
    return parts.isVisible() || (await hasWork()) ? pollInterval : undefined;
  }

  async function uploadRound(queue: UploadQueue): Promise<number | undefined> {
    if (isTurnedAway) return undefined;
    const record = (failure?: string): Promise<void> => {
      queue.failure = failure;
      return recordFacts(store, { uploadFailure: photoQueue.failure ?? pdfQueue.failure });
    };
    try {
      const isHeld = await uploadPhotos(store, transport, push.wake, queue.cutOff, queue.takes);
      // Storage shows a removed administrator no buckets, so check them only after a successful
      // pull.
      if (wasOnline && (isHeld || queue.shouldCheckBuckets)) {
        await checkBuckets(store, transport);
        queue.shouldCheckBuckets = isHeld;
      }
      await forgetUnusedPhotos(store, clock.now());
      await record();
      return isHeld ? missingBucketInterval : undefined;
    } catch (error) {
      await record(failureOf(error));
      throw error;
    }
  }

  async function thumbnailRound(): Promise<undefined> {
    await smallCopies.refresh(clock.now());
    return undefined;
  }

  async function attachmentRound(): Promise<undefined> {
    await refreshAttachments(store, transport, { hasRoom: !isFull });
    return undefined;
  }

  async function roomRound(): Promise<number | undefined> {
    if (lacksRoom) await store.reserve.clear();
    if (lacksRoom || isFull) await forgetUnusedPhotos(store, clock.now(), { isFull: true });
    lacksRoom = false;
    const wasFull = isFull;
    isFull = !(await keepReserve(store));
    if (isFull !== wasFull) {
      parts.onFull(isFull);
      for (const loop of [push, photos, pdfs, pull, thumbnails, attachments]) loop.wake();
    }
    return isFull ? pollInterval : undefined;
  }

  const loopOf = (name: string, round: Round): Loop =>
    createLoop(() => exclusively(name, round), clock);
  const push = loopOf('push', pushRound);
  const pull = createLoop(async () => {
    // A full device sends before it pulls, since uploaded photos can then be deleted to free space.
    if (isFull) await photos.idle().then(push.idle);
    return exclusively('pull', pullRound);
  }, clock);
  const photos = loopOf('photos', () => uploadRound(photoQueue));
  const pdfs = loopOf('pdfs', () => uploadRound(pdfQueue));
  const thumbnails = loopOf('thumbnails', thumbnailRound);
  const attachments = loopOf('attachments', attachmentRound);
  const room = loopOf('room', roomRound);

  function giveUpReserve(): void {
    lacksRoom = true;
    room.wake();
  }
  store.space.addEventListener('full', giveUpReserve);

  function send(): void {
    for (const loop of [push, photos, pdfs]) loop.wake();
  }

  function wake(): void {
    send();
    pull.wake();
    room.wake();
  }

  return {
    send,
    wake,
    showThumbnail: smallCopies.show,
    recheck() {
      photoQueue.shouldCheckBuckets = true;
      wake();
    },
    async stop() {
      store.space.removeEventListener('full', giveUpReserve);
      const loops = [push, pull, photos, pdfs, thumbnails, attachments, room];
      await Promise.all(loops.map((loop) => loop.stop()));
    },
  };
}
