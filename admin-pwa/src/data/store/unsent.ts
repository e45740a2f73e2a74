// A long outbox is slow to read, and every list would read it again after each save and each push.
// An entry's operations are never edited, so only new entries are read. Like `readFacts`, these keep
// to Dexie's own promises.
import type { Operation } from '@joinery/shared/sync/protocol';
import { Dexie } from 'dexie';
import type { OutboxEntry, Store } from './database.ts';
import { partOutbox } from './overlay.ts';

const remembered = new WeakMap<Store, OutboxEntry[]>();

/** Of an entry's state, it tells only whether that is parked. */
function readOutbox(store: Store): Promise<OutboxEntry[]> {
  const { outbox } = store;
  const known = remembered.get(store) ?? [];
  const last = known.at(-1);
  // All at once: each request that waited for another would delay a saved row.
  return Dexie.Promise.all([
    outbox.toCollection().primaryKeys((keys) => new Set(keys)),
    outbox.where({ state: 'parked' }).primaryKeys((keys) => new Set(keys)),
    outbox
      .where(':id')
      .aboveOrEqual(last?.sequence ?? 0)
      .toArray(),
  ]).then(([present, parked, latest]) => {
    const entries = [...known.slice(0, -1), ...latest]
      .filter(({ sequence }) => present.has(sequence))
      .map((entry): OutboxEntry => ({
        ...entry,
        state: parked.has(entry.sequence) ? 'parked' : 'waiting',
      }));
    // A transaction that is undone brings entries back, and gives its sequence numbers to others.
    const isContinued =
      latest[0]?.mutationId === last?.mutationId && entries.length === present.size;
    if (last && !isContinued) {
      remembered.delete(store);
      return readOutbox(store);
    }
    remembered.set(store, entries);
    return entries;
  });
}

function readFlowing(store: Store): Promise<OutboxEntry[]> {
  return store.transaction('r', store.outbox, () =>
    readOutbox(store).then((entries) => partOutbox(entries).flowing),
  );
}

/** What is on its way to the server, in order. */
export function unsentOperations(store: Store): Promise<Operation[]> {
  return readFlowing(store).then((entries) => entries.flatMap(({ operations }) => operations));
}

/** Changes whenever `unsentOperations` does. */
export function outboxRevision(store: Store): Promise<string> {
  return readFlowing(store).then((entries) => entries.map(({ sequence }) => sequence).join());
}
