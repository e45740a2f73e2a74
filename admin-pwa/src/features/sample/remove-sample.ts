// Removes the sample through the outbox, like any other edit. So it works offline, and the server
// holds back whatever another device has changed meanwhile.
import type { TableName } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import { planRemoval, type Clearing, type Removal } from '@joinery/shared/sample/removal';
import type { Operation } from '@joinery/shared/sync/protocol';
import { pickBy } from 'es-toolkit';
import { opposite, queueBatch } from '../../data/store/batch.ts';
import type { Store } from '../../data/store/database.ts';
import { queueChanges, type Change } from '../../data/store/outbox.ts';
import { partOutbox } from '../../data/store/overlay.ts';
import { readContent } from '../../data/store/rows.ts';
import { isSameValue } from '../../data/store/same-value.ts';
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

/**
 * Takes what `removeSample` returned. Undo may come long after it, so a value that the owner has
 * filled in since stays, and a page that is already back from Trash is left alone.
 */
export function undoRemoval(store: Store, changes: Change[]): Promise<void> {
  return store.transaction('rw', store.rows, store.facts, store.outbox, store.drafts, async () => {
    const content: ReadonlyMap<TableName, Fields[]> = await readContent(store);
    // In reverse, so that a product is back before a project that shows it.
    const undoing = changes.toReversed().flatMap(({ title, operations }): Change[] => {
      const [first, ...parts] = operations.map(opposite);
      if (!first) return [];
      const now = content.get(first.table)?.find(({ id }) => id === first.id);
      if (first.kind === 'restore') return now ? [] : [{ title, operations: [first, ...parts] }];
      const values = pickBy(first.values, (_old, name) =>
        isSameValue(now?.[name], first.base[name]),
      );
      return Object.keys(values).length > 0 ? [{ title, operations: [{ ...first, values }] }] : [];
    });
    await queueBatch(store, undoing);
  });
}
