// The real engine, store and transport. Its requests wait to be delivered, its clock moves when told
// to, and it can die or run out of space at any write to its database.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { supabaseTransport } from '../../admin-pwa/src/data/backend/supabase-transport.ts';
import { openStore } from '../../admin-pwa/src/data/store/database.ts';
import { createEngine } from '../../admin-pwa/src/data/sync/engine.ts';
import { Interruption } from '../../admin-pwa/src/data/sync/transport.ts';
import { apiUrl } from './server.ts';

const networkError = () => new TypeError('Failed to fetch');

/** Once `life.writesLeft` runs out, the open transaction is undone and nothing more is written. */
function withFuse(store, life) {
  const guarded = (table) => ({
    ...table,
    mutate(request) {
      if (life.writesLeft-- > 0) return table.mutate(request);
      life.isOver = true;
      request.trans.abort();
      throw new Error('The app has been killed');
    },
  });
  store.use({
    stack: 'dbcore',
    create: (below) => ({
      ...below,
      table: (name) => (/thumbnails/i.test(name) ? below.table(name) : guarded(below.table(name))),
    }),
  });
  return store;
}

/**
 * A device that is 'nearly' full has no room but its reserve, and that is too little for a picture.
 * One that is 'wholly' full can only delete.
 */
function withQuota(store, device) {
  const limited = (table) => ({
    ...table,
    mutate(request) {
      const isWrite = request.type === 'add' || request.type === 'put';
      const isLarge = ['reserve', 'photoBytes', 'thumbnails'].includes(table.name);
      if (isWrite && device.full && (device.full === 'wholly' || device.hasReserve || isLarge)) {
        device.wasRefusedRoom = true;
        return Promise.reject(new DOMException('No room', 'QuotaExceededError'));
      }
      if (table.name === 'reserve' && request.type !== 'delete') device.hasReserve = isWrite;
      return table.mutate(request);
    },
  });
  // Below the store's own watch for a lack of space.
  return store.use({
    stack: 'dbcore',
    level: 5,
    create: (below) => ({ ...below, table: (name) => limited(below.table(name)) }),
  });
}

export function simulatedDevice(name, server) {
  const indexedDB = new IDBFactory();
  const timers = new Set();
  const rounds = new Set();
  const sent = [];
  let now = Date.now();
  let life;

  const clock = {
    now: () => now,
    after(_milliseconds, callback) {
      const timer = { callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };

  const device = {
    name,
    account: server.accounts[name],
    /** As the server has it. The device may not have heard yet. */
    role: 'owner',
    /** Each is { kind, round, request, answer, fail }, and has a `response` once it has been run. */
    requests: [],
    /** 'valid'; 'expired', which a refresh mends; or 'revoked' and then 'ended', which a password does. */
    session: 'valid',
    /** On a poor link, a request that carries several changes is cut off if it is large. */
    isOnPoorLink: false,
    /** undefined, 'nearly' or 'wholly'. */
    full: undefined,
    isDead: () => life.isOver,
    dieAfter(writes) {
      life.writesLeft = writes;
      life.isOver = writes < 0;
    },

    start() {
      life = { writesLeft: Infinity, isOver: false };
      device.store = withFuse(withQuota(openStore(name, { indexedDB, IDBKeyRange }), device), life);
      device.saysFull = device.wasRefusedRoom = false;
      device.engine = createEngine({
        store: device.store,
        transport,
        clock,
        isVisible: () => true,
        onFull: (isFull) => (device.saysFull = isFull),
        makeThumbnail: ({ bytes }) => Promise.resolve({ bytes, type: 'image/webp' }),
        exclusively(round, work) {
          rounds.add(round);
          return work().finally(() => rounds.delete(round));
        },
      });
      device.engine.wake();
    },

    /** Returns the requests that had left it and had not yet arrived. */
    async kill() {
      device.dieAfter(-1);
      const stopped = device.engine.stop();
      for (const fail of sent.splice(0)) fail();
      await stopped;
      device.store.close();
      return device.requests.splice(0).filter(({ response }) => !response);
    },

    letTimePass() {
      now += 60_000;
      for (const { callback } of Array.from(timers)) callback();
    },

    /** Resolves once the engine is doing nothing but wait, for the network or the clock. */
    async settle() {
      const isWaiting = (round) => device.requests.some((request) => request.round === round);
      do await nextTurn();
      while (![...rounds].every(isWaiting));
    },
  };

  async function send(url, init) {
    const request = new Request(url, init);
    const [, kind] = /(sync_push|sync_pull|object\/public|object|bucket)/.exec(request.url) ?? [];
    if (life.isOver || !kind) throw networkError();
    // Thumbnails are a cache: they are fetched and shared, but not made to fail.
    if (kind === 'object/public' || request.url.includes('/object/thumbnails/'))
      return server.fetch(request);
    const { promise, resolve, reject } = Promise.withResolvers();
    const uploads = request.url.endsWith('.pdf') ? 'pdfs' : 'photos';
    const round = kind.startsWith('sync_') ? kind.slice(5) : uploads;
    const fail = () => reject(networkError());
    sent.push(fail);
    device.requests.push({ device, kind, round, request, answer: resolve, fail });
    return promise;
  }

  const transport = supabaseTransport({
    apiUrl,
    publishableKey: server.secrets.publishableKey,
    origin: `${apiUrl}/no-site`,
    fetch: send,
    accessToken: () =>
      device.session === 'ended'
        ? Promise.reject(new Interruption('signed-out'))
        : Promise.resolve(device.account.tokens[device.session === 'valid' ? 'valid' : 'expired']),
    onTokenRefused() {
      device.session = device.session === 'revoked' ? 'ended' : 'valid';
    },
  });

  device.start();
  return device;
}
