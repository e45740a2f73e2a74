// An enquiry is personal data, which must leave the device when it is deleted and on logout. Unsent
// work can outlast both, so it never holds a copy of what the visitor sent.
import type { Fields } from '@joinery/shared/content/rows';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import type { Store } from './database.ts';

const ownColumns = new Set(['id', 'status', 'notes', 'is_read']);

/** Keeps only the columns of an enquiry that the company writes. Other rows are unchanged. */
export function withoutVisitor(table: string, row: Fields): Fields {
  if (table !== enquiriesTable) return row;
  return Object.fromEntries(Object.entries(row).filter(([column]) => ownColumns.has(column)));
}

/** Deletes the half-written forms and outbox entries, such as unsent notes, of erased enquiries. */
export async function forgetWorkOn(store: Store, erasedIds: string[]): Promise<void> {
  const erased = new Set(erasedIds);
  await store.drafts.bulkDelete(erasedIds.map((id) => [enquiriesTable, id]));
  await store.outbox
    .filter(({ operations }) => operations.every(({ id }) => erased.has(id)))
    .delete();
}
