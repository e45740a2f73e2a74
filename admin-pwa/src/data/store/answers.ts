// The user's answers to a question about parked mutations (see `questions.ts`). Each answer removes
// the held entries from the outbox and queues their replacements, which releases the entries that
// were only waiting behind them. This is safe because the server has applied none of them.
import { digestColumn, typeOf } from '@joinery/shared/content/content-types';
import { ownerOf, parentLink, partOf } from '@joinery/shared/content/links';
import type { Operation } from '@joinery/shared/sync/protocol';
import { sortBy } from 'es-toolkit';
import type { OutboxEntry, Store } from './database.ts';
import { deletionOf, restorationOf } from './deletion.ts';
import { dropDrafts } from './kept-drafts.ts';
import { changedFields, isMove, makesRow, writtenBy } from './operations.ts';
import { queueChanges, requeue, type Change } from './outbox.ts';
import type { Dispute } from './disputes.ts';
import { questionFrom, type Question, type RowEdit } from './questions.ts';
import { readRow } from './rows.ts';

export type Side = 'mine' | 'theirs';
export type Choice = Dispute & { side: Side };

/** Returns the changes that replace an edit, or undefined to send the edit again unchanged. */
type Revise = (edit: RowEdit) => Change[] | undefined;

/**
 * If the parked edit was reopened in a form, removes the edit's values from that form's draft, and
 * keeps only what has been typed since.
 */
async function withdrawFromForm(store: Store, { operation }: RowEdit): Promise<void> {
  const draft = await store.drafts.get([operation.table, operation.id]);
  if (draft?.replaces === undefined) return;
  const typed = changedFields(writtenBy(operation), draft.values);
  if (Object.keys(typed).length === 0)
    await dropDrafts(store, draft, ({ writer }) => writer === draft.writer);
  else
    await store.drafts.put({
      ...draft,
      values: draft.isNew ? draft.values : typed,
      replaces: undefined,
    });
}

/** The entry with some operations replaced. The rest are kept, and all still apply atomically. */
function revised(entry: OutboxEntry, replacements: Map<Operation, Change[]>): Change[] {
  const { title, operations } = entry;
  if (!operations.some((operation) => replacements.has(operation))) return [entry];
  const changes = operations.flatMap(
    (operation) => replacements.get(operation) ?? { title, operations: [operation] },
  );
  return operations.length === 1 || changes.length < 2
    ? changes
    : [{ title, operations: changes.flatMap((change) => change.operations) }];
}

function movesOf({ held }: Question, id: string): Operation[] {
  return held.flatMap(({ operations }) => operations).filter((one) => one.id === id && isMove(one));
}

function changesList({ operation }: RowEdit, [change]: Change[]): boolean {
  const ownerAfter = ({ table, base, values }: Operation): string | undefined =>
    ownerOf(table, { ...base, ...values })?.id;
  const [next] = change?.operations ?? [];
  return next?.append !== undefined && ownerAfter(next) !== ownerAfter(operation);
}

/**
 * Answers the question that this entry raised. It reads the outbox again, because another tab or a
 * second tap may have answered already. Returns whether the question was still open.
 */
function answer(
  store: Store,
  sequence: number,
  revise: Revise,
  replacedOf = ({ parts }: RowEdit): Operation[] => parts,
): Promise<boolean> {
  return store.transaction('rw', store.outbox, store.drafts, async () => {
    const question = questionFrom(await store.outbox.toArray(), sequence);
    if (!question) return false;
    const replacements = new Map<Operation, Change[]>();
    for (const edit of question.edits) {
      await withdrawFromForm(store, edit);
      const changes = revise(edit);
      if (!changes) continue;
      replacedOf(edit).forEach((part, index) => replacements.set(part, index === 0 ? changes : []));
      // A position in the list that the row leaves would put it among the first of its new one.
      if (changesList(edit, changes))
        for (const move of movesOf(question, edit.operation.id)) replacements.set(move, []);
    }
    const changes = question.held.flatMap((entry) => revised(entry, replacements));
    await requeue(store, question.held, changes);
    return true;
  });
}

function changeOf({ title }: RowEdit, operation: Operation): Change[] {
  const isEmpty = operation.kind === 'update' && Object.keys(operation.values).length === 0;
  return isEmpty ? [] : [{ title, operations: [operation] }];
}

/** The redirects that were made with a page's deletion, and that stand or fall with it. */
function forwardingIn(entries: OutboxEntry[]): Operation[] {
  return entries.flatMap(({ operations }) =>
    operations[0]?.kind === 'delete'
      ? operations.filter(({ kind, table }) => kind === 'create' && table === 'redirects')
      : [],
  );
}

export function tryAgain(store: Store, { entry }: Question): Promise<boolean> {
  return answer(store, entry.sequence, () => undefined);
}

/**
 * Discards the question's edits. This is the only way that unsent work leaves the device unapplied,
 * and only the user can ask for it.
 */
export function letGo(store: Store, { entry }: Question): Promise<boolean> {
  // A refusal does not say which operation was at fault, so the whole mutation is discarded.
  const withRefused = ({ parts, entries }: RowEdit): Operation[] => [
    ...parts,
    ...forwardingIn(entries),
    ...entries.flatMap(({ problem, operations }) =>
      problem?.status === 'refused' ? operations : [],
    ),
  ];
  return answer(store, entry.sequence, () => [], withRefused);
}

/**
 * Applies "Keep mine" or "Keep theirs" to each field. "Keep mine" takes their value, as it was
 * shown, as the new base. If they have changed the field again since, that is a new conflict.
 */
export function keepSides(store: Store, { entry }: Question, choices: Choice[]): Promise<boolean> {
  return answer(store, entry.sequence, (edit) => {
    const [base, values] = [{ ...edit.operation.base }, { ...edit.operation.values }];
    for (const { field, theirs, side } of choices) {
      if (side === 'mine') base[field] = theirs;
      else delete values[field];
      // Their translation keeps their digest.
      const english = typeOf(edit.operation.table).fields[field]?.arabicOf;
      if (english && side === 'theirs') delete values[digestColumn(english)];
    }
    return changeOf(edit, { ...edit.operation, base, values });
  });
}

/** Undoes "Keep theirs", by queuing the discarded values as a parked conflict again. */
export function askAgain(
  store: Store,
  { edits: [edit] }: Question,
  given: Dispute[],
): Promise<void> {
  const { table, id, base } = edit.operation;
  const values = Object.fromEntries(given.map(({ field, mine }) => [field, mine]));
  const conflicts = given.map(({ field, theirs }) => ({ table, id, field, theirs }));
  return store.transaction('rw', store.outbox, async () => {
    await queueChanges(store, changeOf(edit, { kind: 'update', table, id, base, values }));
    const [sequence = 0] = (await store.outbox.toCollection().primaryKeys()).slice(-1);
    await store.outbox.update(sequence, {
      state: 'parked',
      problem: { status: 'conflict', conflicts },
    });
  });
}

/** Replaces a parked change with its corrected form. Returns false if it is no longer parked. */
export function replaceParked(store: Store, sequence: number, changes: Change[]): Promise<boolean> {
  const [corrected] = changes[0]?.operations ?? [];
  return answer(store, sequence, (edit) => {
    const { operation, entries } = edit;
    if (!corrected || !entries.some((entry) => entry.sequence === sequence)) return undefined;
    // Merge into the parked operation, so that a create keeps the values that its form has no field
    // for, and a restore stays a restore and brings back the rows deleted with it.
    const isSameRow = makesRow(operation) && makesRow(corrected) && operation.id === corrected.id;
    const { created_at: _created, ...typed } = corrected.values;
    const values = { ...operation.values, ...changedFields(writtenBy(operation), typed) };
    const own = isSameRow ? { ...operation, values, append: corrected.append } : corrected;
    // The server makes room for the row, so the other rows' moves need not be sent with it.
    return changeOf({ ...edit, ...changes[0] }, own);
  });
}

function revived({ operation, conflicts }: RowEdit): Operation {
  const isGone = conflicts.some(({ id, deleted }) => deleted && id === operation.id);
  return isGone && operation.kind !== 'delete' ? { ...operation, kind: 'restore' } : operation;
}

/** Restores the deleted row and the rows deleted with it, then applies this device's edits. */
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
  return partOf(operation.table) === 'gallery' && operation.kind !== 'delete';
}

/** Moves the photos of a deleted category to another, in their order, numbered from `position`. */
export function movePhotos(
  store: Store,
  question: Question,
  to: { categoryId: string; position: number },
): Promise<boolean> {
  const photos = question.edits.filter(isPhoto).map(({ operation }) => operation);
  const positionOf = (photo: Operation): number => {
    const { base, values } = movesOf(question, photo.id).at(-1) ?? photo;
    return Number(values['position'] ?? base['position']);
  };
  const order = sortBy(photos, [positionOf]).map(({ id }) => id);
  const move: Revise = (edit) => {
    const link = parentLink(edit.operation.table);
    if (!link || !isPhoto(edit)) return undefined;
    const index = order.includes(edit.operation.id)
      ? order.indexOf(edit.operation.id)
      : order.length;
    const values = {
      ...edit.operation.values,
      [link.column]: to.categoryId,
      position: to.position + index,
    };
    return changeOf(edit, { ...revived(edit), values, append: { after: order[index - 1] } });
  };
  return answer(store, question.entry.sequence, move);
}

/** Sends the delete again, with the row that the question showed (the current one) as its base. */
export async function deleteAnyway(store: Store, { entry, edits }: Question): Promise<boolean> {
  const { renewedRedirects } = await import('./forwarding.ts');
  return store.transaction('rw', store.rows, store.facts, store.outbox, store.drafts, async () => {
    const [{ title, parts, operation, entries }] = edits;
    const operations: Operation[] = [];
    for (const { table, id, base } of parts.slice(parts.indexOf(operation))) {
      const current = await readRow(store, table, id);
      operations.push(await deletionOf(store, { table, id }, current ?? base));
    }
    const forwarding = forwardingIn(entries.slice(-1));
    operations.push(...(await renewedRedirects(store, operation, forwarding, operations)));
    return answer(
      store,
      entry.sequence,
      () => [{ title, operations }],
      (edit) => [...edit.parts, ...forwardingIn(edit.entries)],
    );
  });
}
