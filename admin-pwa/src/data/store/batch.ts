// Changes to many rows that are made with no form open, and that one Undo takes back.
import type { Operation } from '@joinery/shared/sync/protocol';
import { mapValues, pickBy } from 'es-toolkit';
import type { FormDraft, Store } from './database.ts';
import { queueChanges, type Change } from './outbox.ts';
import { isSameValue } from './same-value.ts';

/**
 * A half-written form takes the new value of each field that was not typed in. A field that was
 * keeps its typing and its base, so saving the form asks which value to keep.
 */
function rebased(draft: FormDraft, operation: Operation): FormDraft {
  const untyped = pickBy(
    operation.values,
    (_value, name) =>
      !(name in draft.values) && isSameValue(draft.base[name], operation.base[name]),
  );
  const earlier = draft.earlier?.map((other) => rebased(other, operation));
  return { ...draft, base: { ...draft.base, ...untyped }, ...(earlier && { earlier }) };
}

/** Queues all the changes or none. No half-written form is deleted, even if its row is. */
export function queueBatch(store: Store, changes: Change[]): Promise<void> {
  return store.transaction('rw', store.outbox, store.drafts, async () => {
    await queueChanges(store, changes);
    const drafts = await store.drafts.toArray();
    for (const operation of changes.flatMap(({ operations }) => operations)) {
      const draft = drafts.find(
        ({ table, id }) => table === operation.table && id === operation.id,
      );
      if (draft && operation.kind === 'update') await store.drafts.put(rebased(draft, operation));
    }
  });
}

/** The operation that takes this one back. */
export function opposite({ kind, table, id, base, values }: Operation): Operation {
  const after = { table, id, base: { ...base, ...values }, values: {} };
  if (kind === 'update')
    return { ...after, kind, values: mapValues(values, (_value, name) => base[name] ?? null) };
  return { ...after, kind: kind === 'delete' ? 'restore' : 'delete' };
}

/** Queues the opposite changes, since the batch may already have been sent. */
export function undoBatch(store: Store, changes: Change[]): Promise<void> {
  return queueBatch(
    store,
    changes.toReversed().map(({ title, operations }) => ({
      title,
      operations: operations.toReversed().map(opposite),
    })),
  );
}
