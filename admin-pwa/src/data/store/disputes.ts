import { isDigest } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import type { RowEdit } from './questions.ts';
import { isSameValue } from './same-value.ts';

export interface Dispute {
  field: string;
  mine: unknown;
  theirs: unknown;
}

const undisputable = new Set(['id', 'created_at', 'position']);

/**
 * The fields that someone else has changed too, given the row as this device now has it. For a
 * delete, `mine` is what the field held when it was deleted here.
 */
export function disputesOf(edit: RowEdit, current: Fields | undefined): Dispute[] {
  const { table, id, kind, base, values } = edit.operation;
  const reported = new Map(
    edit.conflicts.flatMap((one) => (one.id === id && one.field ? [[one.field, one.theirs]] : [])),
  );
  const mine = kind === 'delete' ? base : values;
  return Object.keys(mine).flatMap((field) => {
    if (isDigest(table, field)) return [];
    // If their value has not been pulled yet, use the one that the conflict reported.
    const isNews = current !== undefined && !isSameValue(current[field], base[field]);
    const isChangedHere = kind === 'delete' || !isSameValue(mine[field], base[field]);
    const isDisputed = reported.has(field) || (isNews && isChangedHere && !undisputable.has(field));
    const theirs = isNews ? current[field] : reported.get(field);
    return isDisputed && !isSameValue(mine[field], theirs)
      ? { field, mine: mine[field], theirs }
      : [];
  });
}
