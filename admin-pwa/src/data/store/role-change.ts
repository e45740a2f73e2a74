// What the device does about its account's role: it drops what the role may not read, and keeps the
// work that the role may not send until another role can.
import type { TableName } from '@joinery/shared/content/content-types';
import { mayChange, mayRead, mayWrite, type Role } from '@joinery/shared/content/roles';
import { tableNameSchema, type Fields } from '@joinery/shared/content/rows';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { insufficientPrivilege, type Operation } from '@joinery/shared/sync/protocol';
import { omit, pick, pickBy } from 'es-toolkit';
import { removeCopy } from './backup-copy.ts';
import type { FormDraft, OutboxEntry, Problem, Store } from './database.ts';
import { withoutVisitor } from './erasure.ts';
import { isSameValue } from './same-value.ts';
import { forgetUnusedThumbnails } from './thumbnails.ts';

export function refusalFor(role: Role): Problem {
  return { status: 'refused', code: insufficientPrivilege, message: '', constraint: null, role };
}

/** The role for which the entry was refused, if it was refused for lack of a right. */
export function refusedRole({ problem }: OutboxEntry): Role | undefined {
  const isDenied = problem?.status === 'refused' && problem.code === insufficientPrivilege;
  return isDenied ? (problem.role ?? 'owner') : undefined;
}

export function maySend(role: Role, edits: { table: TableName }[]): boolean {
  return edits.every(({ table }) => mayWrite(role, table));
}

/** Whether this person could save a half-written form. */
export function maySave(
  { userId, role }: { userId: string; role: Role },
  form: FormDraft,
): boolean {
  const { table, isNew, base } = form;
  return isNew ? mayWrite(role, table) : mayChange({ id: userId, role }, table, base);
}

/**
 * What the edited fields held stays, or whoever sends the edit could overwrite another's unseen. So
 * does the link by which the work is erased with its enquiry.
 */
function editedBase({ base, values }: { base: Fields; values: Fields }): Fields {
  return pickBy(base, (_value, field) => field in values || field === 'enquiry_id');
}

/**
 * The server must know whether a quotation was a draft when it was edited, and what offer its sender
 * saw. An update sends no more of its base than this, so the server still knows it by its receipt.
 */
export function neededBase(operation: Operation): Fields {
  const { table, base, values } = operation;
  if (table !== 'quotations') return editedBase(operation);
  return values['sent_at']
    ? omit(base, ['token'])
    : { ...editedBase(operation), ...pick(base, ['sent_at']) };
}

export function trimmedOperation(operation: Operation): Operation {
  return operation.kind === 'update' ? { ...operation, base: neededBase(operation) } : operation;
}

function withinRole(role: Role, entry: OutboxEntry): OutboxEntry {
  if (maySend(role, entry.operations)) return entry;
  const operations = entry.operations.map((operation) =>
    mayRead(role, operation.table) ? operation : trimmedOperation(operation),
  );
  // A conflict quotes the other side, and this role could not send an answer to it anyway. A waiting
  // entry is left for the server to refuse, since it may have been applied and the reply lost.
  return { ...entry, operations, ...(entry.problem && { problem: refusalFor(role) }) };
}

/** Replaces the base of a form, and of other tabs' drafts of it. */
function rebased(
  draft: FormDraft,
  isTrimmed: boolean,
  baseOf: (one: FormDraft) => Fields,
): FormDraft {
  const earlier = draft.earlier?.map((one) => rebased(one, isTrimmed, baseOf));
  return { ...draft, base: baseOf(draft), isTrimmed, ...(earlier && { earlier }) };
}

export function trimmedDraft(draft: FormDraft): FormDraft {
  return rebased(draft, true, editedBase);
}

/** Gives a trimmed form the rest of its row, as that is now. */
export function withWholeBase(draft: FormDraft, row: Fields): FormDraft {
  if (!draft.isTrimmed) return draft;
  const whole = withoutVisitor(draft.table, row);
  return rebased(draft, false, ({ base }) => ({ ...whole, ...base }));
}

async function fitDraft(store: Store, role: Role, draft: FormDraft): Promise<FormDraft> {
  if (draft.isNew) return draft;
  if (!mayRead(role, draft.table)) return trimmedDraft(draft);
  const row = draft.isTrimmed ? await store.rows.get([draft.table, draft.id]) : undefined;
  return row ? withWholeBase(draft, row.data) : draft;
}

/**
 * Takes out of unsent work the copies of rows that the role may not read, and gives a half-written
 * form its row back once it may. A late reply or another tab can add a copy, so every pull does this.
 */
export async function fitWork(store: Store, role: Role, entries: OutboxEntry[]): Promise<void> {
  for (const entry of entries) {
    const fitted = withinRole(role, entry);
    if (fitted !== entry && !isSameValue(fitted, entry)) await store.outbox.put(fitted);
  }
  for (const draft of await store.drafts.toArray()) {
    const fitted = await fitDraft(store, role, draft);
    if (fitted !== draft && !isSameValue(fitted, draft)) await store.drafts.put(fitted);
  }
}

/** Drops what came from the server and the role may not read. */
export async function dropUnreadable(store: Store, role: Role, tables: string[]): Promise<void> {
  const hidden = tables.filter((name) => {
    const table = tableNameSchema.safeParse(name).data;
    return table !== undefined && !mayRead(role, table);
  });
  if (role !== 'owner') removeCopy();
  if (!mayRead(role, enquiriesTable)) await store.attachments.clear();
  if (hidden.length === 0) return;
  await store.rows.where('table').anyOf(hidden).delete();
  // A new role pulls every row again, which queues the pictures that it may see.
  await store.wantedThumbnails.clear();
  await forgetUnusedThumbnails(store);
}

/**
 * Requeues each of these parked changes that was refused for another role and that this one may be
 * able to send, unless it is open in a form. Returns whether any were requeued.
 */
export async function resumeAllowed(
  store: Store,
  role: Role,
  sequences: number[],
): Promise<boolean> {
  if (sequences.length === 0) return false;
  const reopened = new Set((await store.drafts.toArray()).map(({ replaces }) => replaces));
  const count = await store.outbox
    .where(':id')
    .anyOf(sequences.filter((sequence) => !reopened.has(sequence)))
    .and((entry) => (refusedRole(entry) ?? role) !== role && maySend(role, entry.operations))
    .modify({ state: 'waiting', problem: undefined });
  return count > 0;
}
