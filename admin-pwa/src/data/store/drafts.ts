import type { TableName } from '@joinery/shared/content/content-types';
import { parentOf } from '@joinery/shared/content/links';
import type { Fields } from '@joinery/shared/content/rows';
import type { Operation } from '@joinery/shared/sync/protocol';
import { groupBy, mapValues } from 'es-toolkit';
import { replaceParked } from './answers.ts';
import { withShownParts } from './approval.ts';
import type { FormDraft, Store } from './database.ts';
import { withoutVisitor } from './erasure.ts';
import { dropDrafts, type DraftTest } from './kept-drafts.ts';
import { changedFields, makesRow, writtenBy } from './operations.ts';
import { queueChanges, type Change } from './outbox.ts';
import { overlay } from './overlay.ts';
import { withPlace } from './positions.ts';
import type { Question } from './questions.ts';
import { readRow } from './rows.ts';
import { isSameValue } from './same-value.ts';
import { serverNow } from './server-time.ts';

export interface FormResult {
  title: string;
  values: Fields;
  /** For a new row whose id is derived from its values. */
  id?: string;
  /** Changes to other rows that the same form made. */
  alongside?: Change[];
  /** Sends those in the row's own mutation, so that none arrives without the others. */
  isOneChange?: boolean;
}

export function createOperation(table: TableName, id: string, values: Fields): Operation {
  return {
    kind: 'create',
    table,
    id,
    base: {},
    values: { ...values, created_at: serverNow() },
  };
}

/** What saving the form would do to its own row. */
export function operationOf(draft: FormDraft, { values, id = draft.id }: FormResult): Operation {
  const { table, base } = draft;
  return draft.isNew
    ? createOperation(table, id, values)
    : { kind: 'update', table, id, base, values: changedFields(base, values) };
}

/**
 * Queues the form's changes and deletes its draft in one transaction, so a crash leaves either the
 * draft or the changes.
 */
export function saveForm(
  store: Store,
  draft: FormDraft,
  result: FormResult,
  isSaved: DraftTest = ({ writer }) => writer === draft.writer,
): Promise<void> {
  const { title, alongside = [] } = result;
  const operation = operationOf(draft, result);

  return store.transaction('rw', store.rows, store.facts, store.outbox, store.drafts, async () => {
    const { replaces, preset } = draft;
    // A reopened form offers the position that the parked row was added at.
    const parked = replaces === undefined ? undefined : await store.outbox.get(replaces);
    const appended = parked?.operations.find(({ id, append }) => append && id === operation.id);
    const offered = (appended?.values ?? preset)?.['position'];
    const changes = await withPlace(store, title, await withShownParts(store, operation), offered);
    const isReplaced = replaces !== undefined && (await replaceParked(store, replaces, changes));
    const isNeeded = !isReplaced && Object.keys(operation.values).length > 0;
    const all = isNeeded ? [...changes, ...alongside] : alongside;
    const asOne = { title, operations: all.flatMap(({ operations }) => operations) };
    await queueChanges(store, isNeeded && result.isOneChange ? [asOne] : all);
    await dropDrafts(store, draft, isSaved);
  });
}

/**
 * An edit of a row that has since been deleted cannot be reopened: its form would save a new row.
 * Nor can an enquiry's note, which has no form of its own.
 */
export function canReopen({ edits }: Question, current: Fields | undefined): boolean {
  const [{ operation }] = edits;
  return operation.table !== 'enquiry_notes' && (current !== undefined || makesRow(operation));
}

/** The rows that wait with a new row and belong to it, such as a job's photos, by table. */
function heldParts({ held }: Question, id: string): Record<string, Fields[]> {
  const operations = held.flatMap((entry) => entry.operations);
  return mapValues(
    groupBy(operations, ({ table }): string => table),
    (ofTable) =>
      overlay(new Map(), ofTable).filter((row) =>
        ofTable.some(({ table }) => parentOf(table, row)?.id === id),
      ),
  );
}

/**
 * Puts a parked change back in a form, with the person's values over the row as it is now. The
 * fields in `theirs` have already been answered, and keep the other person's value.
 */
export function reopenParked(
  store: Store,
  question: Question,
  theirs: string[] = [],
): Promise<FormDraft> {
  const { entry, edits } = question;
  const [{ operation }] = edits;
  const { table, id } = operation;

  return store.transaction('rw', store.rows, store.facts, store.outbox, store.drafts, async () => {
    const current = await readRow(store, table, id);
    const mine = current
      ? changedFields(operation.base, operation.values)
      : writtenBy({ ...operation, kind: 'restore' });
    // If this row already has a half-written form, its values are newer than the parked ones and
    // win.
    const unfinished = await store.drafts.get([table, id]);
    const values = { ...mine, ...unfinished?.values };
    for (const field of theirs) if (isSameValue(values[field], mine[field])) delete values[field];
    // The question did not cover the fields typed only in that form, so they keep that form's base,
    // and a conflict on them is still detected.
    const unasked = Object.keys(values)
      .filter((name) => !(name in mine))
      .map((name) => [name, unfinished?.base[name]]);
    const base = current
      ? { ...withoutVisitor(table, current, values), ...Object.fromEntries(unasked) }
      : {};

    // No list shows a parked row, so its form could not otherwise show what was saved with it.
    const hasParts = !current && operation.kind === 'create' && entry.operations.length > 1;

    const draft = {
      ...(hasParts && { preset: { parts: heldParts(question, id) } }),
      ...unfinished,
      table,
      id,
      isNew: !current,
      base,
      values,
      replaces: entry.sequence,
    };
    await store.drafts.put(draft);
    return draft;
  });
}
