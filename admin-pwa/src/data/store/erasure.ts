// An enquiry is personal data, which must leave the device when it is deleted and on logout. Unsent
// work can outlast both, so it holds what staff typed, and no copy of what the visitor sent.
import type { Fields } from '@joinery/shared/content/rows';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { pickBy } from 'es-toolkit';
import type { FormDraft, Store } from './database.ts';

const ownColumns = new Set(['id', 'status', 'notes', 'is_read']);

/**
 * The part of a stored row that unsent work may keep as its base. For an enquiry, that is the
 * company's own columns and the former value of each `typed` one, without which a correction could
 * overwrite another's unseen. Other rows are unchanged.
 */
export function withoutVisitor(table: string, row: Fields, typed: Fields = {}): Fields {
  if (table !== enquiriesTable) return row;
  return pickBy(row, (_value, column) => ownColumns.has(column) || column in typed);
}

type Work = Pick<FormDraft, 'id' | 'base' | 'preset' | 'values'>;

/** Whether the work is on one of these enquiries, or on a note or quotation of one. */
function isOn(ids: Set<unknown>, { id, base, preset, values }: Work): boolean {
  return ids.has(id) || ids.has({ ...base, ...preset, ...values }['enquiry_id']);
}

export async function forgetFormsOn(store: Store, erasedIds: string[]): Promise<void> {
  const erased = new Set(erasedIds);
  await store.drafts.filter((form) => isOn(erased, form)).delete();
}

/** Deletes the half-written forms and outbox entries, such as unsent notes, of erased enquiries. */
export async function forgetWorkOn(store: Store, erasedIds: string[]): Promise<void> {
  const erased = new Set(erasedIds);
  await forgetFormsOn(store, erasedIds);
  await store.outbox
    .filter(({ operations }) => operations.every((operation) => isOn(erased, operation)))
    .delete();
}
