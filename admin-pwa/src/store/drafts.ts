import type { Fields, Operation } from '@joinery/shared/sync/protocol';
import type { FormDraft, Store } from './database.ts';
import { changedFields } from './operations.ts';
import { editsOfParkedRow, queueChange, replaceParked } from './outbox.ts';
import type { Parking } from './overlay.ts';
import { readRows } from './rows.ts';

function operationFor({ table, id, isNew, base }: FormDraft, values: Fields): Operation {
  if (!isNew) return { kind: 'update', table, id, base, values: changedFields(base, values) };
  const createdAt = new Date().toISOString();
  return { kind: 'create', table, id, base, values: { ...values, created_at: createdAt } };
}

/** Turns a form into a queued change in one transaction, so a crash leaves one or the other. */
export function saveForm(
  store: Store,
  draft: FormDraft,
  { title, values }: { title: string; values: Fields },
): Promise<void> {
  const operation = operationFor(draft, values);
  const change = { title, operations: [operation] };
  return store.transaction('rw', store.outbox, store.drafts, async () => {
    if (draft.replaces !== undefined) await replaceParked(store, draft.replaces, change);
    else if (Object.keys(operation.values).length > 0) await queueChange(store, change);
    await store.drafts.delete([draft.table, draft.id]);
  });
}

/** A form shows null as empty text, which is no change. */
function typedIn({ base, values }: FormDraft): Fields {
  const typed = Object.entries(changedFields(base, values));
  return Object.fromEntries(typed.filter(([field, value]) => value !== '' || base[field]));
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

  return store.transaction('rw', store.rows, store.outbox, store.drafts, async () => {
    const current = (await readRows(store, table)).find((row) => row.id === id);
    const values: Fields = { ...(current ?? first.base) };
    for (const edit of edits) Object.assign(values, changedFields(edit.base, edit.values));

    // A form already open on this row holds newer typing than any saved change.
    const unfinished = await store.drafts.get([table, id]);
    if (unfinished) Object.assign(values, typedIn(unfinished));

    const replaces = parking.entry.sequence;
    const draft = { table, id, isNew: !current, base: current ?? {}, values, replaces };
    await store.drafts.put(draft);
    return draft;
  });
}
