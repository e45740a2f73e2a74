// An enquiry is personal data. It must leave the device when it is deleted and on logging out, so
// unsent work, which outlives both, never holds a copy of it.
import type { Fields } from '@joinery/shared/content/rows';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import type { Store } from './database.ts';

const ownColumns = new Set(['id', 'status', 'notes', 'is_read']);

/** For an enquiry, only what the company wrote. Any other row is unchanged. */
export function withoutVisitor(table: string, row: Fields): Fields {
  if (table !== enquiriesTable) return row;
  return Object.fromEntries(Object.entries(row).filter(([column]) => ownColumns.has(column)));
}

/** Notes on an enquiry go with it, even those not yet sent. */
export async function forgetWorkOn(store: Store, erasedIds: string[]): Promise<void> {
  const erased = new Set(erasedIds);
  await store.drafts.bulkDelete(erasedIds.map((id) => [enquiriesTable, id]));
  await store.outbox
    .filter(({ operations }) => operations.every(({ id }) => erased.has(id)))
    .delete();
}
