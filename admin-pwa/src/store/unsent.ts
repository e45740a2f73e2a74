// A long outbox is slow to read, and every list would read it again after each push. Like
// `readFacts`, these keep to Dexie's own promises.
import type { Operation } from '@joinery/shared/sync/protocol';
import type { Store } from './database.ts';
import { partOutbox } from './overlay.ts';

const remembered = new WeakMap<Store, { revision: string; operations: Operation[] }>();

/**
 * Changes whenever `unsentOperations` does, since an entry's operations are never edited. The last
 * id is in it because a transaction that is undone gives its sequence numbers back. That entry is
 * read by cursor: a live query of keys alone does not notice an added one.
 */
export function outboxRevision({ outbox }: Store): Promise<string> {
  return outbox
    .toCollection()
    .primaryKeys((all) =>
      outbox
        .where({ state: 'parked' })
        .primaryKeys((parked) =>
          outbox.toCollection().last((last) => JSON.stringify([all, parked, last?.mutationId])),
        ),
    );
}

/** What is on its way to the server, in order. Call it inside a transaction. */
export function unsentOperations(store: Store): Promise<Operation[]> {
  return outboxRevision(store).then((revision) => {
    const known = remembered.get(store);
    if (known?.revision === revision) return known.operations;
    return store.outbox.toArray((entries) => {
      const operations = partOutbox(entries).flowing.flatMap((entry) => entry.operations);
      remembered.set(store, { revision, operations });
      return operations;
    });
  });
}
