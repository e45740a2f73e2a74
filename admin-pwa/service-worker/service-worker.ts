// Stores the whole app, and serves it from that copy. Versions share one cache, so an update fetches
// only the files that changed, and an interrupted install carries on where it stopped.
import { adminPath, pageRevisionMark } from '@joinery/shared/routes/admin-paths';

declare const self: ServiceWorkerGlobalScope & {
  /** The build writes the list here. A file with a hash in its name has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

const cacheName = 'admin-app';
const page = new URL(adminPath, location.href).href;
/** The scope is a bare prefix, so it also takes in a public page called /administration. */
const screens = new RegExp(`^${adminPath}($|/)`);

/** This version's files: each one's address, and the key that it is stored under. */
const keys = new Map(
  [...self.__WB_MANIFEST, { url: page, revision: pageRevisionMark }].map(({ url, revision }) => {
    const { href } = new URL(url, location.href);
    return [href, revision ? `${href}?revision=${revision}` : href];
  }),
);

/** One file at a time, so that sync and the open screen keep most of a slow connection. */
async function storeFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const [url, key] of keys) {
    if (await cache.match(key)) continue;
    const response = await fetch(url, { cache: key === url ? 'default' : 'reload' });
    if (!response.ok) throw new Error(`${response.status} ${url}`);
    // A browser will not open a page from a response that was redirected, but it will from a copy.
    await cache.put(key, response.redirected ? new Response(response.body, response) : response);
  }
}

async function dropOlderFiles(): Promise<void> {
  // Version 0.1.0 kept its files in Workbox's cache.
  await caches.delete(`workbox-precache-v2-${self.registration.scope}`);
  const cache = await caches.open(cacheName);
  const wanted = new Set(keys.values());
  const older = (await cache.keys()).filter(({ url }) => !wanted.has(url));
  await Promise.all(older.map((request) => cache.delete(request)));
}

self.addEventListener('install', (event) => event.waitUntil(storeFiles()));

// The first visit works offline without a reload. A later version waits until it is asked for.
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), dropOlderFiles()])),
);
self.addEventListener('message', (event: { data: { type?: string } | null }) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const isScreen = request.mode === 'navigate' && screens.test(new URL(request.url).pathname);
  const key = keys.get(isScreen ? page : request.url);
  if (key && request.method === 'GET')
    event.respondWith(caches.match(key, { cacheName }).then((stored) => stored ?? fetch(request)));
});
