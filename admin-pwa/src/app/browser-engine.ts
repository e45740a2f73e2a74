// The sync engine with the browser's network, clock, locks and events plugged in.
import { liveQuery } from 'dexie';
import { accessTokens } from '../data/backend/access-token.ts';
import { guardedFetch } from '../data/backend/guarded-fetch.ts';
import { serverOf } from '../data/backend/server.ts';
import { supabaseTransport } from '../data/backend/supabase-transport.ts';
import { evictingVersion } from '../data/page-cache.ts';
import { backendSettings } from '../data/settings.ts';
import type { Store } from '../data/store/database.ts';
import { keepReserve } from '../data/store/reserve.ts';
import { createEngine } from '../data/sync/engine.ts';
import type { Clock } from '../data/sync/loop.ts';
import type { Services } from '../data/use-engine.ts';
import { updateNow } from '../features/install/register-service-worker.tsx';

/** How long work from an earlier visit has the device to itself. It is still sent after that. */
const headStartMs = 400;

const clock: Clock = {
  now: () => Date.now(),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};

/**
 * Updates the app. The reload loses nothing that is stored, open forms included. It is skipped
 * while the device is full or is copying chosen photos, since some work is then only in memory. The
 * next refused pull calls this again.
 */
async function updateWhenSafe(store: Store): Promise<void> {
  const isCopying = (await store.uploadCards.toArray()).some((card) => card.arrivingWith);
  if (!isCopying && (await keepReserve(store))) await updateNow();
}

/** `headStart` resolves once the work that was waiting has been sent, or has had its time. */
export function startEngine(
  store: Store,
  userId: string,
  onFull: (isFull: boolean) => void,
): Services & { headStart: Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;
  const request = guardedFetch(signal);
  const connection = { ...backendSettings(), ...accessTokens(userId, request), fetch: request };
  const transport = supabaseTransport({ ...connection, origin: location.origin });

  const engine = createEngine({
    store,
    clock,
    makeThumbnail: async (image) =>
      (await import('../editor/photos/thumbnailer.ts')).makeThumbnail(image),
    transport,
    // Plain HTTP has no Web Locks. Two tabs then repeat each other's work, which is harmless.
    exclusively: (name, work) =>
      isSecureContext ? navigator.locks.request(`${store.name}/${name}`, { signal }, work) : work(),
    isVisible: () => !document.hidden,
    onFull,
    onOutdated: () => void updateWhenSafe(store).catch(() => undefined),
  });
  // A newer app in another tab is upgrading the database. Reload, so that old code never writes to
  // it.
  store.on('versionchange', ({ newVersion }) => {
    if (newVersion && newVersion !== evictingVersion) location.reload();
  });

  // Fires now, and on every save in any tab.
  const waiting = liveQuery(() => store.outbox.where({ state: 'waiting' }).primaryKeys());
  const headStart = new Promise<void>((end) => {
    const saves = waiting.subscribe(({ length }) => {
      engine.send();
      if (length === 0) end();
    });
    signal.addEventListener('abort', () => saves.unsubscribe());
    if (navigator.onLine) setTimeout(end, headStartMs);
    else end();
  });
  void headStart.then(engine.wake);
  addEventListener('online', engine.wake, { signal });
  addEventListener('offline', engine.wake, { signal });
  document.addEventListener('visibilitychange', engine.wake, { signal });

  return {
    ...engine,
    headStart,
    server: serverOf(connection, transport),
    stop() {
      const stopped = engine.stop();
      stopping.abort();
      return stopped;
    },
  };
}
