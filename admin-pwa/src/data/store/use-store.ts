import { byIdentity } from '@joinery/shared/content/by-identity';
import type { TableName } from '@joinery/shared/content/content-types';
import type { Fields, Row } from '@joinery/shared/content/rows';
import { useLiveQuery } from 'dexie-react-hooks';
import { createContext, use } from 'react';
import type { Facts, Store } from './database.ts';
import { readFacts } from './facts.ts';
import { readRows, readTables } from './rows.ts';
import { outboxRevision } from './unsent.ts';

export const StoreContext = createContext<Store | undefined>(undefined);

export function useStore(): Store {
  const store = use(StoreContext);
  if (!store) throw new TypeError('This screen needs a signed-in account');
  return store;
}

/** Undefined until the first read has finished. */
export function useRows<Table extends TableName>(table: Table): Row<Table>[] | undefined {
  const store = useStore();
  return useLiveQuery(() => readRows(store, table), [store, table]);
}

type Listed = { table: TableName; row: Fields & { id: string } }[];

const listOf = byIdentity((lists: Listed[number]['row'][][], tables: TableName[]): Listed =>
  tables.flatMap((table, index) => (lists[index] ?? []).map((row) => ({ table, row }))),
);

/** The rows of several tables, each with its table. `tables` must not be made anew on each render. */
export function useRowsOf(tables: TableName[]): Listed | undefined {
  const store = useStore();
  return useLiveQuery(
    () => readTables(store, tables).then((lists) => listOf(lists, tables)),
    [store, tables],
  );
}

export function useFacts(): Facts | undefined {
  const store = useStore();
  return useLiveQuery(() => readFacts(store), [store]);
}

/** Changes whenever the rows that screens show may have. */
export function useContentRevision(): string | undefined {
  const store = useStore();
  return useLiveQuery(
    () =>
      readFacts(store).then(({ revisions }) =>
        outboxRevision(store).then((unsent) => JSON.stringify(revisions) + unsent),
      ),
    [store],
  );
}
