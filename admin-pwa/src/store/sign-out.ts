import type { Store } from './database.ts';

/** Removes what came from the server, enquiries included. Unsent work stays for this account. */
export function forgetServerContent(store: Store): Promise<void> {
  return store.transaction('rw', store.rows, store.facts, store.thumbnails, async () => {
    await Promise.all([store.rows.clear(), store.facts.clear(), store.thumbnails.clear()]);
  });
}
