import { publicRowSchemas, type PublicTableName } from '@joinery/shared/content/rows';
import { parseSnapshot, type Snapshot } from '@joinery/shared/content/snapshot';
import type { Fields } from '@joinery/shared/sync/protocol';
import type { Store } from './database.ts';
import { partOutbox } from './overlay.ts';
import { readRows } from './rows.ts';

function isPublicTable(name: string): name is PublicTableName {
  return name in publicRowSchemas;
}

/** What the site will publish once this device's changes have gone: no draft, nor a draft's child. */
export async function deviceSnapshot(store: Store): Promise<Snapshot> {
  const tables = new Map<string, Fields[]>();
  for (const table of Object.keys(publicRowSchemas).filter(isPublicTable))
    tables.set(table, await readRows(store, table));
  const drafts = new Set(
    [...tables.values()].flat().flatMap((row) => (row['is_draft'] ? [row['id']] : [])),
  );
  const isPublished = (row: Fields): boolean =>
    !['id', 'category_id', 'blog_id'].some((key) => drafts.has(row[key]));

  const sent = (await store.rows.toArray()).map((row) => [`${row.table}/${row.id}`, row.changedAt]);
  const unsent = partOutbox(await store.outbox.toArray()).flowing.flatMap(
    ({ operations, savedAt }) =>
      operations.map(({ table, id }) => [`${table}/${id}`, new Date(savedAt).toISOString()]),
  );
  return parseSnapshot({
    version: { version: 0, changedAt: null },
    changeDates: Object.fromEntries([...sent, ...unsent]),
    tables: Object.fromEntries(
      [...tables].map(([table, rows]) => [table, rows.filter(isPublished)]),
    ),
  });
}
