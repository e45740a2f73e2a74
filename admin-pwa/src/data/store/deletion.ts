// Deleting a row, and bringing it back.
import { cascadesFrom } from '@joinery/shared/content/links';
import { recordName } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import type { Operation } from '@joinery/shared/sync/protocol';
import type { FormDraft, Store } from './database.ts';
import { queueChanges, type Change } from './outbox.ts';
import { readRows, type RowKey } from './rows.ts';

export interface SeenRow extends RowKey {
  base: Fields;
}

/** What `undoDelete` needs. */
export interface Deletion extends Change {
  draft?: FormDraft | undefined;
}

/**
 * A category's delete lists the details and photos that this device knows of. If the server has
 * others, such as a photo that another device just added, it reports a conflict.
 */
export async function deletionOf(
  store: Store,
  { table, id }: RowKey,
  base: Fields,
): Promise<Operation> {
  const deletion: Operation = { kind: 'delete', table, id, base, values: {} };
  const cascades = cascadesFrom(table);
  if (cascades.length === 0) return deletion;
  const children: string[] = [];
  for (const { from, column } of cascades) {
    const rows: (Fields & { id: string })[] = await readRows(store, from);
    children.push(...rows.flatMap((row) => (row[column] === id ? row.id : [])));
  }
  return { ...deletion, children };
}

export function restorationOf({ table, id }: RowKey, row: Fields): Change {
  return {
    title: recordName(table, row),
    operations: [{ kind: 'restore', table, id, base: row, values: {} }],
  };
}

/**
 * Queues one mutation that deletes the rows, and removes the first row's half-written form.
 * `forwarding` changes the redirects in the same mutation.
 */
export function deleteRows(
  store: Store,
  title: string,
  rows: [SeenRow, ...SeenRow[]],
  forwarding: Operation[] = [],
): Promise<Deletion> {
  return store.transaction('rw', store.rows, store.facts, store.outbox, store.drafts, async () => {
    const operations: Operation[] = [];
    for (const row of rows) operations.push(await deletionOf(store, row, row.base));
    operations.push(...forwarding);
    await queueChanges(store, [{ title, operations }]);
    const [{ table, id }] = rows;
    const draft = await store.drafts.get([table, id]);
    await store.drafts.delete([table, id]);
    return { title, operations, draft };
  });
}

/** Queues a restore. The delete may already be in flight, so it cannot just leave the outbox. */
export function undoDelete(store: Store, { title, operations, draft }: Deletion): Promise<void> {
  const restores = operations.flatMap((row, index): Operation[] => {
    if (row.kind === 'create') return [{ ...row, kind: 'delete', base: row.values, values: {} }];
    // A redirect that went with a page was doing nothing, so it stays deleted.
    return index > 0 && row.table === 'redirects' ? [] : restorationOf(row, row.base).operations;
  });
  return store.transaction('rw', store.outbox, store.drafts, async () => {
    await queueChanges(store, [{ title, operations: restores }]);
    if (draft) await store.drafts.put(draft);
  });
}
