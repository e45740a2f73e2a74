import type { TableName } from '@joinery/shared/content/content-types';
import type { Operation } from '@joinery/shared/sync/protocol';
import type { Store } from '../data/store/database.ts';
import { queueChanges, type Change } from '../data/store/outbox.ts';
import type { ListedRow } from './description.ts';

/** Well inside what the server applies in one go. */
const operationsPerChange = 200;

/** Numbers the rows from 1 in this order, writing only those whose number changes. */
export function saveOrder(
  store: Store,
  table: TableName,
  title: string,
  rows: ListedRow[],
): Promise<void> {
  const operations = rows.flatMap(({ id, position }, index): Operation[] =>
    position === index + 1
      ? []
      : [{ kind: 'update', table, id, base: { position }, values: { position: index + 1 } }],
  );
  const changes: Change[] = [];
  for (let start = 0; start < operations.length; start += operationsPerChange) {
    changes.push({ title, operations: operations.slice(start, start + operationsPerChange) });
  }
  return queueChanges(store, changes);
}
