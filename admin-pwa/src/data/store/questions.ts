// Groups the parked mutations into the questions shown under "Needs attention". Several edits of
// one row make one question, and so do all the edits that wait for one deleted row.
import type { Conflict, Operation } from '@joinery/shared/sync/protocol';
import type { OutboxEntry } from './database.ts';
import { changedFields, isBareRestore, isMove } from './operations.ts';
import { partOutbox, type Parking } from './overlay.ts';

/** This device's held operations on one row, taken together. */
export interface RowEdit {
  title: string;
  /** Those operations merged into one. */
  operation: Operation;
  /**
   * The operations that an answer replaces: those merged above and, for a delete, the other deletes
   * in the same mutation.
   */
  parts: Operation[];
  entries: OutboxEntry[];
  conflicts: Conflict[];
}

export interface Question {
  kind: 'disputed' | 'deleted-there' | 'deleted-here' | 'refused';
  /** The first entry that the server rejected. */
  entry: OutboxEntry;
  edits: [RowEdit, ...RowEdit[]];
  /** For 'deleted-there': the deleted row, which is the edited row or the edited rows' parent. */
  gone?: Conflict;
  /** The edits' entries and their followers, in sequence order. */
  held: OutboxEntry[];
}

function conflictsOf({ problem }: OutboxEntry): Conflict[] {
  return problem?.status === 'conflict' ? problem.conflicts : [];
}

/**
 * Merges two operations on one row. Each field's base stays what it held before this device first
 * changed it: Oak to Ash, then Ash to Elm, gives Oak to Elm.
 */
function followedBy(sum: Operation, next: Operation): Operation {
  if (next.kind === 'delete') return sum;
  if (sum.kind === 'delete') return next;
  const changed = changedFields(next.base, next.values);
  const firstChanged = Object.keys(changed)
    .filter((field) => sum.kind !== 'create' && !(field in sum.values))
    .map((field) => [field, next.base[field]]);
  return {
    ...sum,
    base: { ...sum.base, ...Object.fromEntries(firstChanged) },
    values: { ...sum.values, ...changed },
  };
}

/** Which of the entry's operations the server rejected. */
function subjectOf(entry: OutboxEntry): Operation | undefined {
  const [first] = entry.operations;
  const conflicts = conflictsOf(entry);
  const conflict = conflicts.find(({ deleted }) => deleted) ?? conflicts[0];
  if (!conflict || first?.kind === 'delete') return first;
  const isConcerned = ({ id, base, values }: Operation): boolean =>
    conflict.through
      ? { ...base, ...values }[conflict.through] === conflict.id
      : id === conflict.id;
  return entry.operations.find(isConcerned) ?? first;
}

/**
 * A mutation that starts with a delete is about that row. Any other deletes in it are companions:
 * rows that belong to the first, and go with it.
 */
function isCompanion(operation: Operation, { operations: [first] }: OutboxEntry): boolean {
  return operation !== first && operation.kind === 'delete' && first?.kind === 'delete';
}

function editOf(parked: OutboxEntry, subject: Operation, held: OutboxEntry[]): RowEdit {
  const summed: Operation[] = [];
  const parts: Operation[] = [];
  const entries = new Set<OutboxEntry>();
  for (const entry of held) {
    for (const operation of entry.operations) {
      // A reorder is sent whatever the answer, and so is a restore from Trash, so neither is
      // merged. A restore that follows this device's own delete is an Undo, and is merged.
      const standsAlone =
        isMove(operation) || (isBareRestore(operation) && summed.at(-1)?.kind !== 'delete');
      const isOwn = operation.id === subject.id && !standsAlone && !isCompanion(operation, entry);
      if (operation !== subject && !isOwn) continue;
      summed.push(operation);
      entries.add(entry);
      parts.push(operation);
      if (operation.kind === 'delete' && operation === entry.operations[0])
        parts.push(...entry.operations.filter((other) => isCompanion(other, entry)));
    }
  }
  const last = summed.at(-1) ?? subject;
  return {
    title: [...entries].at(-1)?.title ?? parked.title,
    operation: last.kind === 'delete' ? last : summed.reduce(followedBy),
    parts,
    entries: [...entries],
    conflicts: [...entries].flatMap(conflictsOf),
  };
}

function goneFor({ entry, followers }: Parking): Conflict | undefined {
  const subject = subjectOf(entry);
  const isDeletedHere =
    subject && editOf(entry, subject, [entry, ...followers]).operation.kind === 'delete';
  // If both a parent and its child were deleted, the server lists the parent first.
  return isDeletedHere ? undefined : conflictsOf(entry).find(({ deleted }) => deleted);
}

function kindOf(entry: OutboxEntry, edit: RowEdit, gone: Conflict | undefined): Question['kind'] {
  if (gone) return 'deleted-there';
  if (edit.operation.kind === 'delete') return 'deleted-here';
  return entry.problem?.status === 'conflict' ? 'disputed' : 'refused';
}

function questionOf(parkings: Parking[]): Question[] {
  const held = [...new Set(parkings.flatMap(({ entry, followers }) => [entry, ...followers]))];
  held.sort((first, second) => first.sequence - second.sequence);
  const byRow = new Map<string, RowEdit>();
  for (const { entry } of parkings) {
    const subject = subjectOf(entry);
    if (subject && !byRow.has(subject.id)) byRow.set(subject.id, editOf(entry, subject, held));
  }
  const [first] = parkings;
  const [edit, ...others] = byRow.values();
  if (!first || !edit) return [];
  const { entry } = first;
  const gone = goneFor(first);
  return [{ kind: kindOf(entry, edit, gone), entry, edits: [edit, ...others], gone, held }];
}

function groupsOf(outbox: OutboxEntry[]): Parking[][] {
  const groups = new Map<string, Parking[]>();
  for (const parking of partOutbox(outbox).parked) {
    const gone = goneFor(parking);
    const key = gone ? `gone:${gone.id}` : (subjectOf(parking.entry)?.id ?? '');
    groups.set(key, [...(groups.get(key) ?? []), parking]);
  }
  return [...groups.values()];
}

export function questionsOf(outbox: OutboxEntry[]): Question[] {
  return groupsOf(outbox).flatMap(questionOf);
}

/** The question that a parked entry raised. Another may hold the entry too, as a follower. */
export function questionFrom(outbox: OutboxEntry[], sequence: number): Question | undefined {
  const own = groupsOf(outbox).find((group) =>
    group.some(({ entry }) => entry.sequence === sequence),
  );
  return own && questionOf(own)[0];
}
