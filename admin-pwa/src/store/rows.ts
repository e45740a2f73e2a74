import type { Row, TableName } from '@joinery/shared/content/rows';
import type { Fields } from '@joinery/shared/sync/protocol';
import type { Store } from './database.ts';
import { readFacts } from './facts.ts';
import { overlay, partOutbox } from './overlay.ts';

/** Reading thousands of rows takes far longer than a save may. */
const remembered = new Map<string, { revision: string; rows: Map<string, Fields> }>();

async function serverRows(store: Store, table: TableName): Promise<Map<string, Fields>> {
  const revision = (await readFacts(store)).revisions?.[table] ?? '';
  const known = remembered.get(table);
  if (known?.revision === revision) return known.rows;
  const stored = await store.rows.where({ table }).toArray();
  const rows = new Map(stored.map((row) => [row.id, row.data]));
  remembered.set(table, { revision, rows });
  return rows;
}

/** What screens show: the server's rows with this device's unsent changes laid over them. */
export async function readRows<Table extends TableName>(
  store: Store,
  table: Table,
): Promise<Row<Table>[]> {
  const [rows, entries] = await store.transaction(
    'r',
    store.rows,
    store.facts,
    store.outbox,
    async () => [await serverRows(store, table), await store.outbox.toArray()] as const,
  );
  const operations = partOutbox(entries)
    .flowing.flatMap((entry) => entry.operations)
    .filter((operation) => operation.table === table);
  // oxlint-disable-next-line no-unsafe-type-assertion -- each came from this table, or from its blank row and form
  return overlay(rows, operations) as Row<Table>[];
}
