// The ways out of a question. Each takes the held entries off the outbox and queues what should go
// in their place, so that whatever was only waiting flows on. None of them has been applied.
import type { Operation } from '@joinery/shared/sync/protocol';
import type { OutboxEntry, Store } from './database.ts';
import { deletionOf, restorationOf } from './deletion.ts';
import { changedFields, makesRow, writtenBy } from './operations.ts';
import { queueChanges, type Change } from './outbox.ts';
import { partOutbox, type Parking } from './overlay.ts';
import { questionsOf, type Dispute, type Question, type RowEdit } from './questions.ts';
import { readRow } from './rows.ts';

export type Side = 'mine' | 'theirs';
export type Choice = Dispute & { side: Side };

/** What goes in an edit's place. Undefined sends it again as it was. */
type Revise = (edit: RowEdit) => Change[] | undefined;

async function requeue(store: Store, held: OutboxEntry[], changes: Change[]): Promise<void> {
  await store.outbox.bulkDelete(held.map(({ sequence }) => sequence));
  await queueChanges(store, changes);
}

/** A form that was reopened for the question keeps only what has been typed into it since. */
async function withdrawFromForm(store: Store, { operation }: RowEdit): Promise<void> {
  const draft = await store.drafts.get([operation.table, operation.id]);
  if (draft?.replaces === undefined) return;
  const typed = changedFields(writtenBy(operation), draft.values);
  if (Object.keys(typed).length === 0) await store.drafts.delete([draft.table, draft.id]);
  else
    await store.drafts.put({
      ...draft,
      values: draft.isNew ? draft.values : typed,
      replaces: undefined,
    });
}

/** Read afresh: another tab, or a second tap, may have answered. Returns whether it was open. */
function answer(store: Store, sequence: number, revise: Revise): Promise<boolean> {
  return store.transaction('rw', store.outbox, store.drafts, async () => {
    const question = questionsOf(await store.outbox.toArray()).find(({ held }) =>
      held.some((entry) => entry.sequence === sequence && entry.state === 'parked'),
    );
    if (!question) return false;
    const replacements = new Map<OutboxEntry, Change[]>();
    for (const edit of question.edits) {
      await withdrawFromForm(store, edit);
      const changes = revise(edit);
      if (!changes) continue;
      edit.entries.forEach((entry, index) => replacements.set(entry, index === 0 ? changes : []));
    }
    const changes = question.held.flatMap((entry) => replacements.get(entry) ?? entry);
    await requeue(store, question.held, changes);
    return true;
  });
}

function changeOf({ title }: RowEdit, operation: Operation): Change[] {
  const isEmpty = operation.kind === 'update' && Object.keys(operation.values).length === 0;
  return isEmpty ? [] : [{ title, operations: [operation] }];
}

export function tryAgain(store: Store, { entry }: Question): Promise<boolean> {
  return answer(store, entry.sequence, () => undefined);
}

/** The only way that unsent work leaves the device unapplied, and only a person asks for it. */
export function letGo(store: Store, { entry }: Question): Promise<boolean> {
  return answer(store, entry.sequence, () => []);
}

/** The base of a kept field becomes the value that was shown, so a newer one is asked about too. */
export function keepSides(store: Store, { entry }: Question, choices: Choice[]): Promise<boolean> {
  return answer(store, entry.sequence, (edit) => {
    const [base, values] = [{ ...edit.operation.base }, { ...edit.operation.values }];
    for (const { field, theirs, side } of choices) {
      if (side === 'mine') base[field] = theirs;
      else delete values[field];
    }
    return changeOf(edit, { ...edit.operation, base, values });
  });
}

/** Puts a corrected form in a parked change's place. Returns false if that is no longer parked. */
export function replaceParked(store: Store, sequence: number, change: Change): Promise<boolean> {
  const [corrected] = change.operations;
  return answer(store, sequence, (edit) => {
    const { operation, entries } = edit;
    if (!corrected || !entries.some((entry) => entry.sequence === sequence)) return undefined;
    // A new row keeps what its form has no field for, and a restored one what comes back with it.
    const isSameRow = makesRow(operation) && makesRow(corrected) && operation.id === corrected.id;
    const { created_at: _created, ...typed } = corrected.values;
    const values = { ...operation.values, ...changedFields(writtenBy(operation), typed) };
    return changeOf({ ...edit, ...change }, isSameRow ? { ...operation, values } : corrected);
  });
}

function revived({ operation, conflicts }: RowEdit): Operation {
  const isGone = conflicts.some(({ id, deleted }) => deleted && id === operation.id);
  return isGone && operation.kind !== 'delete' ? { ...operation, kind: 'restore' } : operation;
}

/** Brings back the deleted row, with what went with it, and then makes this device's changes. */
export function restoreWithMine(store: Store, { entry, edits }: Question): Promise<boolean> {
  const parent = edits.flatMap(({ conflicts }) => conflicts).find(({ last }) => last);
  let restoration = parent?.last ? [restorationOf(parent, parent.last)] : [];
  return answer(store, entry.sequence, (edit) => {
    const changes = [...restoration, ...changeOf(edit, revived(edit))];
    restoration = [];
    return changes;
  });
}

export function isPhoto({ operation }: RowEdit): boolean {
  return operation.table.endsWith('_gallery') && operation.kind !== 'delete';
}

/** Gives the photos of a deleted category to another, from `position` on. */
export function movePhotos(
  store: Store,
  { entry }: Question,
  to: { categoryId: string; position: number },
): Promise<boolean> {
  let { position } = to;
  return answer(store, entry.sequence, (edit) => {
    if (!isPhoto(edit)) return undefined;
    const values = { ...edit.operation.values, category_id: to.categoryId, position: position++ };
    return changeOf(edit, { ...revived(edit), values });
  });
}

/** Deletes the row as this device has it now, which is how the question showed it. */
export function deleteAnyway(store: Store, { entry, edits }: Question): Promise<boolean> {
  return store.transaction('rw', store.rows, store.facts, store.outbox, store.drafts, async () => {
    const [{ title, entries }] = edits;
    const operations: Operation[] = [];
    for (const { table, id, base } of entries.at(-1)?.operations ?? []) {
      const current = await readRow(store, table, id);
      operations.push(await deletionOf(store, { table, id }, current ?? base));
    }
    return answer(store, entry.sequence, () => [{ title, operations }]);
  });
}

function isUndoneDelete({ entry, followers }: Parking): boolean {
  const [deletion] = entry.operations;
  const next = followers.find(({ operations }) => operations[0]?.id === deletion?.id);
  return deletion?.kind === 'delete' && next?.operations[0]?.kind === 'restore';
}

/** A delete that was undone asks nothing. Its restore does nothing to a row that is there. */
export async function dropUndoneDeletes(store: Store): Promise<void> {
  for (;;) {
    const undone = partOutbox(await store.outbox.toArray()).parked.find(isUndoneDelete);
    if (!undone) return;
    await requeue(store, [undone.entry, ...undone.followers], undone.followers);
  }
}
