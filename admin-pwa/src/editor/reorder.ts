import type { TableName } from '@joinery/shared/content/content-types';
import type { Operation } from '@joinery/shared/sync/protocol';
import { chunk } from 'es-toolkit';
import type { Store } from '../data/store/database.ts';
import { queueChanges } from '../data/store/outbox.ts';
import type { ListedRow } from './description.ts';

/** Well below the server's limit on the operations in one mutation. */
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
  const batches = chunk(operations, operationsPerChange);
  return queueChanges(
    store,
    batches.map((batch) => ({ title, operations: batch })),
  );
}
