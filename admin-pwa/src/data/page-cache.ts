// When the user navigates away, WebKit keeps the page in its back/forward cache with its IndexedDB
// transactions still open, and they block every other page indefinitely. Aborting them as the page
// is hidden often comes too late. Over HTTPS, `Cache-Control: no-store` keeps the admin out of that
// cache. This covers the rest, such as `npm start`: asking for a new version of a database makes
// the browser drop a cached page that has it open. That fails if one of the page's workers has it
// open too, so the linter keeps the database out of workers.
import { Dexie } from 'dexie';

/**
 * The version that an eviction asks for. The upgrade is always aborted, so no database reaches it.
 */
export const evictingVersion = Number.MAX_SAFE_INTEGER;

/** In `localStorage`: the names of the databases that a cached page has open, joined by spaces. */
const heldKey = 'admin-held-by-cached-page';

/**
 * Nothing is awaited, since IndexedDB queues later opens of these databases behind this request.
 */
function evictCachedPage(): void {
  const names = localStorage.getItem(heldKey)?.split(' ') ?? [];
  localStorage.removeItem(heldKey);
  for (const name of names.filter(Boolean)) {
    const request = indexedDB.open(name, evictingVersion);
    request.addEventListener('upgradeneeded', () => request.transaction?.abort());
    request.addEventListener('error', (event) => event.preventDefault());
  }
}

/** Call it before any database is opened. */
export function guardAgainstCachedPages(): void {
  const names = new Set<string>();
  Dexie.addons.push(({ name }) => void names.add(name));
  // Otherwise Dexie closes its connections as the page is hidden, and a closing connection is not
  // told of a new version.
  Dexie.disableBfCache = true;

  evictCachedPage();
  addEventListener(
    'storage',
    ({ key, newValue }) => key === heldKey && newValue && evictCachedPage(),
  );
  addEventListener('pagehide', ({ persisted }) => {
    if (persisted) localStorage.setItem(heldKey, [...names].join(' '));
  });
  // A page restored from the cache has missed other pages' writes, so reload it.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}
