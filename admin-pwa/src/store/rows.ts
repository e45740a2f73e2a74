import type { Row, TableName } from '@joinery/shared/content/rows';
import type { Store } from './database.ts';
import { overlay, partOutbox } from './overlay.ts';

/** What screens show: the server's rows with this device's unsent changes laid over them. */
export async function readRows<Table extends TableName>(
  store: Store,
  table: Table,
): Promise<Row<Table>[]> {
  const [serverRows, entries] = await store.transaction('r', store.rows, store.outbox, () =>
    Promise.all([store.rows.where({ table }).toArray(), store.outbox.toArray()]),
  );
  const operations = partOutbox(entries)
    .flowing.flatMap((entry) => entry.operations)
    .filter((operation) => operation.table === table);
  const rows = overlay(new Map(serverRows.map((row) => [row.id, row.data])), operations);
  // oxlint-disable-next-line no-unsafe-type-assertion -- each came from this table, or from its blank row and form
  return rows as Row<Table>[];
}
