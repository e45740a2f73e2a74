import {
  hasColumn,
  publicTables,
  type PublicTableName,
  type TableName,
} from '@joinery/shared/content/content-types';
import { byIdentity } from '@joinery/shared/content/by-identity';
import type { Fields, Row } from '@joinery/shared/content/rows';
import type { Operation } from '@joinery/shared/sync/protocol';
import { Dexie } from 'dexie';
import { storePrefix, type Store } from './database.ts';
import { readFacts } from './facts.ts';
import { operationsOn } from './main-phone.ts';
import { heldTables, shownRows, steadyAnswer } from './row-cache.ts';
import { unsentOperations } from './unsent.ts';

export interface RowKey {
  table: TableName;
  id: string;
}

export function userIdOf(store: Store): string {
  return store.name.slice(storePrefix.length);
}

/** The database sets `added_by`, but the workshop must find its row among its own before that. */
function asOwn(store: Store, operation: Operation): Operation {
  if (operation.kind !== 'create' || !hasColumn(operation.table, 'added_by')) return operation;
  return { ...operation, values: { ...operation.values, added_by: userIdOf(store) } };
}

/**
 * What screens show: each table's rows from the server, with this device's unsent changes laid over
 * them. The tables share one read of the facts and the outbox, which is most of the cost. The answer is
 * the same object until one of them changes, so no caller may alter it. It uses `.then` and not
 * `await`, for the reason given at `readFacts`.
 */
export function readTables<Table extends TableName>(
  store: Store,
  tables: readonly Table[],
): Promise<Row<Table>[][]> {
  return store.transaction('r', store.rows, store.facts, store.outbox, () =>
    Dexie.Promise.all([readFacts(store), unsentOperations(store)]).then(([facts, unsent]) =>
      heldTables(store, facts, tables).then((all) => {
        const lists = all.map((held) => {
          const operations = operationsOn(held.table, unsent).map((one) =>
            facts.role === 'photos' ? asOwn(store, one) : one,
          );
          return shownRows(held, operations);
        });
        // oxlint-disable-next-line no-unsafe-type-assertion -- each came from this table, or from its blank row and form
        return steadyAnswer(store, facts, tables, lists) as Row<Table>[][];
      }),
    ),
  );
}

export function readRows<Table extends TableName>(
  store: Store,
  table: Table,
): Promise<Row<Table>[]> {
  return readTables(store, [table]).then(([rows = []]) => rows);
}

export function readRow(store: Store, table: TableName, id: string): Promise<Fields | undefined> {
  return readRows(store, table).then((rows) => rows.find((row) => row.id === id));
}

/** Every row that could be on the site, drafts included. */
export type DeviceContent = Map<PublicTableName, Fields[]>;

const contentOf = byIdentity(
  (lists: Fields[][]): DeviceContent =>
    new Map(publicTables.map((table, index) => [table, lists[index] ?? []])),
);

export function readContent(store: Store): Promise<DeviceContent> {
  return readTables(store, publicTables).then(contentOf);
}
