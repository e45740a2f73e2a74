// WebKit keeps a page that was left in its back/forward cache with its IndexedDB transactions still
// open, and every other page then waits behind them for good. Aborting them as the page is hidden
// often comes too late. Over HTTPS, `Cache-Control: no-store` keeps the admin out of that cache. This
// covers the rest, such as `npm start`: asking for a new version of a database makes the browser
// drop a cached page that has it open. That fails if one of the page's workers has it open too, so the
// linter keeps the database out of workers.
import { Dexie } from 'dexie';

/** A version that is only ever asked for, and never reached. */
export const evictingVersion = Number.MAX_SAFE_INTEGER;

/** In `localStorage`: the names of the databases that a cached page has open, joined by spaces. */
const heldKey = 'admin-held-by-cached-page';

/** Whatever opens these databases next waits its turn behind the request, so nothing is awaited. */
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
  // Dexie would close them as the page is hidden, and a closing connection is not told of a new version.
  Dexie.disableBfCache = true;

  evictCachedPage();
  addEventListener(
    'storage',
    ({ key, newValue }) => key === heldKey && newValue && evictCachedPage(),
  );
  addEventListener('pagehide', ({ persisted }) => {
    if (persisted) localStorage.setItem(heldKey, [...names].join(' '));
  });
  // It has missed whatever other pages wrote meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}
