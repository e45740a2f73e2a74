// WebKit keeps a page that was left in its back/forward cache with its IndexedDB transactions still
// open, and the next visit to the admin then waits behind them for good. Over HTTPS the page's
// `Cache-Control: no-store` keeps it out of that cache. This covers the rest, such as `npm start`.
import { Dexie, type DBCoreTransaction } from 'dexie';

export function leaveNothingOpen(): void {
  const databases = new Set<Dexie>();
  const open = new Set<DBCoreTransaction>();

  Dexie.addons.push((database) => {
    databases.add(database);
    database.use({
      stack: 'dbcore',
      create: (below) => ({
        ...below,
        transaction(...parts) {
          const transaction = below.transaction(...parts);
          open.add(transaction);
          if (transaction instanceof IDBTransaction) {
            for (const end of ['complete', 'abort'])
              transaction.addEventListener(end, () => open.delete(transaction));
          }
          return transaction;
        },
      }),
    });
  });

  addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) return;
    // Closed for good first. Otherwise Dexie reopens it, and a retry starts a new transaction.
    for (const database of databases) database.close({ disableAutoOpen: true });
    for (const transaction of open) {
      try {
        transaction.abort();
      } catch {
        // It is already committing, and needs no more from this page.
      }
    }
  });
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}
