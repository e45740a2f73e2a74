// An approval covers only what the approver saw. The server checks that in `sync.require_seen`.
import { hasColumn } from '@joinery/shared/content/content-types';
import { cascadesFrom } from '@joinery/shared/content/links';
import type { Fields } from '@joinery/shared/content/rows';
import type { Operation } from '@joinery/shared/sync/protocol';
import type { Store } from './database.ts';
import { readRows } from './rows.ts';

/** Whether it publishes, or gives a time to, a draft that the workshop may have worked on. */
export function isApproval({ table, base, values }: Operation): boolean {
  const publishes = values['is_draft'] === false || Boolean(values['publish_at']);
  return publishes && base['is_draft'] === true && hasColumn(table, 'added_by');
}

/** Adds to the approval of a project the rows that it would publish too, such as its photos. */
export async function withShownParts(store: Store, operation: Operation): Promise<Operation> {
  if (!isApproval(operation)) return operation;
  const { table, id } = operation;
  const shown: Fields[] = [];
  for (const { from, column } of cascadesFrom(table)) {
    const rows: Fields[] = await readRows(store, from);
    shown.push(...rows.filter((row) => row[column] === id));
  }
  return { ...operation, shown };
}
