import type { TableName } from '@joinery/shared/content/rows';
import type { Fields, Operation } from '@joinery/shared/sync/protocol';
import type { FormDraft, Store } from './database.ts';
import { changedFields } from './operations.ts';
import { editsOfParkedRow, queueChange, replaceParked, type Change } from './outbox.ts';
import type { Parking } from './overlay.ts';
import { readRows } from './rows.ts';

export interface FormResult {
  title: string;
  values: Fields;
  /** For a new row whose id follows from its values. */
  id?: string;
  /** Changes to other rows that the same form made. */
  alongside?: Change[];
}

export function createOperation(table: TableName, id: string, values: Fields): Operation {
  return {
    kind: 'create',
    table,
    id,
    base: {},
    values: { ...values, created_at: new Date().toISOString() },
  };
}

/** Turns a form into queued changes in one transaction, so a crash leaves one or the other. */
export function saveForm(store: Store, draft: FormDraft, result: FormResult): Promise<void> {
  const { table, base } = draft;
  const { title, values, id = draft.id, alongside = [] } = result;
  const operation: Operation = draft.isNew
    ? createOperation(table, id, values)
    : { kind: 'update', table, id, base, values: changedFields(base, values) };
  const change = { title, operations: [operation] };

  return store.transaction('rw', store.outbox, store.drafts, async () => {
    if (draft.replaces !== undefined) await replaceParked(store, draft.replaces, change);
    else if (Object.keys(operation.values).length > 0) await queueChange(store, change);
    for (const other of alongside) await queueChange(store, other);
    await store.drafts.delete([table, draft.id]);
  });
}

/** Its half-written form goes with it. */
export function deleteRow(
  store: Store,
  title: string,
  deletion: Operation,
  others: Operation[],
): Promise<void> {
  return store.transaction('rw', store.outbox, store.drafts, async () => {
    await queueChange(store, { title, operations: [deletion, ...others] });
    await store.drafts.delete([deletion.table, deletion.id]);
  });
}

/**
 * Puts a parked change back in a form, with the person's values over the row as it is now. If the
 * row has gone, saving that form creates it anew.
 */
export function reopenParked(store: Store, parking: Parking): Promise<FormDraft> {
  const [first] = parking.entry.operations;
  if (!first) throw new Error('This change is empty');
  const { table, id } = first;
  const edits = editsOfParkedRow(parking).flatMap((entry) => entry.operations.slice(0, 1));

  return store.transaction('rw', store.rows, store.facts, store.outbox, store.drafts, async () => {
    const current = (await readRows(store, table)).find((row) => row.id === id);
    const values: Fields = current ? {} : { ...first.base };
    for (const edit of edits) Object.assign(values, changedFields(edit.base, edit.values));

    // A form already open on this row holds newer typing than any saved change.
    const unfinished = await store.drafts.get([table, id]);
    if (unfinished) Object.assign(values, unfinished.values);

    const replaces = parking.entry.sequence;
    const draft = { table, id, isNew: !current, base: current ?? {}, values, replaces };
    await store.drafts.put(draft);
    return draft;
  });
}
