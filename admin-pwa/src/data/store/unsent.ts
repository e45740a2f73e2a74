// A cache of the outbox. A long outbox is slow to read, and every list would reread it after each
// save and each push. An entry's operations never change, so only new entries are read. These
// functions use `.then` and not `await`, for the reason given at `readFacts`.
import type { Operation } from '@joinery/shared/sync/protocol';
import { Dexie } from 'dexie';
import type { OutboxEntry, Store } from './database.ts';
import { partOutbox } from './overlay.ts';

const remembered = new WeakMap<Store, OutboxEntry[]>();

/** Each entry's `state` is only 'parked' or 'waiting': an applied entry is reported as waiting. */
function readOutbox(store: Store): Promise<OutboxEntry[]> {
  const { outbox } = store;
  const known = remembered.get(store) ?? [];
  const last = known.at(-1);
  // The three reads run in parallel, since a list waits for them before it shows a saved row.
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
    // After a rollback, deleted entries are back and sequence numbers are reused, so the cache may
    // be wrong. In that case, read the whole outbox again.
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

/** The whole outbox, for showing. A parked entry can have been altered, so one of those has it read anew. */
export function readEntries(store: Store): Promise<OutboxEntry[]> {
  const { outbox } = store;
  return store.transaction('r', outbox, () =>
    Dexie.Promise.all([readOutbox(store), outbox.where({ state: 'applied' }).primaryKeys()]).then(
      ([entries, keys]) => {
        if (entries.some(({ state }) => state === 'parked')) return outbox.toArray();
        const applied = new Set(keys);
        return entries.map((entry): OutboxEntry =>
          applied.has(entry.sequence) ? { ...entry, state: 'applied' } : entry,
        );
      },
    ),
  );
}

function readFlowing(store: Store): Promise<OutboxEntry[]> {
  return store.transaction('r', store.outbox, () =>
    readOutbox(store).then((entries) => partOutbox(entries).flowing),
  );
}

/** The operations of every entry that is not held by a parked one, in order. */
export function unsentOperations(store: Store): Promise<Operation[]> {
  return readFlowing(store).then((entries) => entries.flatMap(({ operations }) => operations));
}

/** Changes whenever `unsentOperations` does. */
export function outboxRevision(store: Store): Promise<string> {
  return readFlowing(store).then((entries) => entries.map(({ sequence }) => sequence).join());
}
