import type { Fields } from '@joinery/shared/content/rows';
import type { Operation } from '@joinery/shared/sync/protocol';
import { isSameValue } from './same-value.ts';

/** The values that differ from what the form was opened with. */
export function changedFields(base: Fields, values: Fields): Fields {
  return Object.fromEntries(
    Object.entries(values).filter(([field, value]) => !isSameValue(value, base[field])),
  );
}

/** The fields that an operation can write. For a restore, that is the whole row. */
export function writtenBy({ kind, base, values }: Operation): Fields {
  return kind === 'restore' ? { ...base, ...values } : values;
}

export function makesRow({ kind }: Operation): boolean {
  return kind === 'create' || kind === 'restore';
}

export function isMove({ kind, values }: Operation): boolean {
  return kind === 'update' && Object.keys(values).join() === 'position';
}

/** A restore that only brings the row back, as Trash and Undo make. */
export function isBareRestore({ kind, values }: Operation): boolean {
  return kind === 'restore' && Object.keys(values).length === 0;
}
