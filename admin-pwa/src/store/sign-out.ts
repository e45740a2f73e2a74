import type { Store } from './database.ts';

/** Removes what came from the server, enquiries included. Unsent work stays for this account. */
export function forgetServerContent(store: Store): Promise<void> {
  const tables = [store.rows, store.facts, store.thumbnails, store.attachments];
  return store.transaction('rw', tables, async () => {
    await Promise.all(tables.map((table) => table.clear()));
  });
}
