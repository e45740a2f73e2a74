import { isTableName } from '@joinery/shared/content/content-types';
import { isHeld } from '@joinery/shared/content/held';
import { isSameVersion } from '@joinery/shared/content/site-version';
import { periodOf } from '@joinery/shared/content/timing';
import type { Facts, ServerRow, Store } from './database.ts';
import { readFacts } from './facts.ts';
import { heldTables } from './row-cache.ts';
import type { RowKey } from './rows.ts';
import { readEntries } from './unsent.ts';

export type RowState = 'on-device' | 'synced' | 'live' | 'draft' | 'held';

/** The rows whose changes decide what the site shows of a record: its own, and then its parent. */
export interface Sources {
  own: RowKey[];
  parent: RowKey | undefined;
}

function sentState(
  sources: ServerRow[],
  { databaseVersion: latest, servedVersion }: Facts,
  waitingRows: Set<string>,
): RowState {
  const served = servedVersion?.ahead ?? servedVersion;
  // A held photo waits by itself, and says nothing of the record that it is a part of.
  const rows = sources.filter(({ table, data }) => !(isTableName(table) && isHeld(table, data)));
  if (rows[0] !== sources[0]) return 'held';
  if (rows.some(({ data }) => data['is_draft'])) return 'draft';
  if (!latest || !served || rows.some(({ id }) => waitingRows.has(id))) return 'synced';
  // A notice or special hours are missing from a site that was built before they began.
  const builtFor = Date.parse(served.changedAt ?? '');
  if (rows.some(({ data }) => (periodOf(data)?.from ?? -Infinity) > builtFor)) return 'synced';
  if (isSameVersion(served, latest)) return 'live';
  // If the site's version differs but is not lower, the site was built before a database restore.
  return served.version < latest.version && rows.every(({ version }) => version <= served.version)
    ? 'live'
    : 'synced';
}

function keysOf({ own, parent }: Sources): RowKey[] {
  return parent ? [...own, parent] : own;
}

/** Uses `.then` and not `await`, for the reason given at `readFacts`. */
export function readRowStates(store: Store, records: Sources[]): Promise<RowState[]> {
  const tables = [...new Set(records.flatMap(keysOf).map(({ table }) => table))];
  return store.transaction('r', store.rows, store.facts, store.outbox, () =>
    readFacts(store).then((facts) =>
      heldTables(store, facts, tables).then((held) =>
        readEntries(store).then((entries) => {
          const unsent = new Set(
            entries.flatMap(({ operations }) => operations.map(({ id }) => id)),
          );
          const byTable = new Map(held.map(({ table, stored }) => [table, stored]));
          const waitingRows = new Set(facts.servedVersion?.ahead?.waitingRows);
          return records.map((record) =>
            record.own.some(({ id }) => unsent.has(id))
              ? 'on-device'
              : sentState(
                  keysOf(record).flatMap(({ table, id }) => byTable.get(table)?.get(id) ?? []),
                  facts,
                  waitingRows,
                ),
          );
        }),
      ),
    ),
  );
}
