// Removes the sample through the outbox, like any other edit. So it works offline, and the server
// holds back whatever another device has changed meanwhile.
import { planRemoval, type Clearing, type Removal } from '@joinery/shared/sample/removal';
import type { Operation } from '@joinery/shared/sync/protocol';
import type { Store } from '../../data/store/database.ts';
import { restorationOf } from '../../data/store/deletion.ts';
import { queueChanges, type Change } from '../../data/store/outbox.ts';
import { partOutbox } from '../../data/store/overlay.ts';
import { readContent } from '../../data/store/rows.ts';
import { nameOf } from './name-of.ts';

/** The work that screens do not show in the rows, as text to look for an id in. */
async function unfinishedWork(store: Store): Promise<string> {
  const forms = await store.drafts.toArray();
  const cards = await store.uploadCards.toArray();
  const { parked } = partOutbox(await store.outbox.toArray());
  return JSON.stringify([
    forms,
    cards.map(({ destination, isUploaded }) => !isUploaded && destination),
    parked,
  ]);
}

export async function readRemoval(store: Store): Promise<Removal> {
  const content = await readContent(store);
  const unfinished = await unfinishedWork(store);
  return planRemoval(content, (id) => unfinished.includes(id));
}

function clearingChange({ table, row, cells }: Clearing): Change {
  const values = Object.fromEntries(cells.map(({ column, rest }) => [column, rest]));
  const operation: Operation = { kind: 'update', table, id: String(row['id']), base: row, values };
  return { title: nameOf({ table, row }), operations: [operation] };
}

/**
 * Each family is a change of its own, so one conflict holds back only that one. Its parts are listed
 * with their values, so that an edit to any of them is a conflict.
 */
function changesOf({ going, clearing }: Removal): Change[] {
  const deletions = going.map((family): Change => {
    const children = family.parts.map(({ row }) => String(row['id']));
    const operations = [family, ...family.parts].map(({ table, row }, index): Operation => ({
      kind: 'delete',
      table,
      id: String(row['id']),
      base: row,
      values: {},
      ...(index === 0 && { children }),
    }));
    return { title: nameOf(family), operations };
  });
  return [...deletions, ...clearing.map(clearingChange)];
}

/** Decides afresh in the transaction that queues it, so a second call finds nothing. */
export function removeSample(store: Store): Promise<Change[]> {
  const tables = [store.rows, store.facts, store.outbox, store.drafts, store.uploadCards];
  return store.transaction('rw', tables, async () => {
    const changes = changesOf(await readRemoval(store));
    await queueChanges(store, changes);
    return changes;
  });
}

function reverseOf(operation: Operation): Operation[] {
  const { kind, base, values } = operation;
  if (kind === 'delete') return restorationOf(operation, base).operations;
  const former = Object.fromEntries(Object.keys(values).map((column) => [column, base[column]]));
  return [{ ...operation, base: { ...base, ...values }, values: former }];
}

/** Takes what `removeSample` returned. */
export function undoRemoval(store: Store, changes: Change[]): Promise<void> {
  return queueChanges(
    store,
    changes.map(({ title, operations }) => ({ title, operations: operations.flatMap(reverseOf) })),
  );
}
