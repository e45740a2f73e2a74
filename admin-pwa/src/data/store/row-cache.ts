// One copy of the device's rows in memory, since rereading thousands would slow every list and save.
// Each read checks it against the facts and the outbox in the reader's own transaction, so it is
// never behind another tab. A row or a list that has not changed stays the same object.
import type { TableName } from '@joinery/shared/content/content-types';
import type { Role } from '@joinery/shared/content/roles';
import type { Fields } from '@joinery/shared/content/rows';
import type { Operation } from '@joinery/shared/sync/protocol';
import { Dexie } from 'dexie';
import type { Facts, ServerRow, Store, TableStep } from './database.ts';
import { overlay } from './overlay.ts';
import { isSameValue } from './same-value.ts';

interface HeldTable {
  table: TableName;
  revision: string | undefined;
  stored: Map<string, ServerRow>;
  shown?: { operations: Operation[]; rows: Fields[] };
}

interface RowCache {
  role: Role | undefined;
  tables: Map<TableName, HeldTable>;
  /** The last answer for each set of tables, by their names. */
  answers: Map<string, Fields[][]>;
}

const caches = new WeakMap<Store, RowCache>();

export function forgetRows(store: Store): void {
  caches.delete(store);
}

/** Another role starts with nothing, and so does a tab whose account has logged out in another. */
function cacheFor(store: Store, role: Role | undefined): RowCache {
  const known = caches.get(store);
  if (known && known.role === role) return known;
  const cache = { role, tables: new Map(), answers: new Map() };
  caches.set(store, cache);
  return cache;
}

function hold(
  { tables }: RowCache,
  table: TableName,
  revision: string | undefined,
  rows: ServerRow[],
): HeldTable {
  // Another reader may have been quicker.
  const latest = tables.get(table);
  if (latest && latest.revision === revision) return latest;
  const stored = new Map(
    rows.map((row) => {
      const old = latest?.stored.get(row.id);
      // After a restore or a migration, the same version can hold other values. Either starts a
      // new generation.
      const isSame =
        old?.version === row.version &&
        old.changedAt === row.changedAt &&
        old.generation === row.generation;
      return [row.id, isSame ? old : row];
    }),
  );
  const held = { table, revision, stored };
  tables.set(table, held);
  return held;
}

/** `changed` are those of the step's rows that still exist. */
function afterStep({ stored }: HeldTable, { ids }: TableStep, changed: ServerRow[]): ServerRow[] {
  const replaced = new Set(ids);
  const kept = [...stored.values()].filter(({ id }) => !replaced.has(id));
  // This is the order in which the database would give them.
  return [...kept, ...changed].toSorted((first, second) => (first.id < second.id ? -1 : 1));
}

/**
 * Takes a page's rows straight from the pull, or the open screens would read their whole tables again
 * after each page. If the page is not stored after all, its revisions match nothing and are dropped.
 */
export function holdPulled(
  store: Store,
  role: Role,
  steps: Record<string, TableStep>,
  pulled: ServerRow[],
): void {
  const cache = cacheFor(store, role);
  for (const [table, known] of cache.tables) {
    const step = steps[table];
    if (!step || step.from !== known.revision) continue;
    const changed = pulled.filter((row) => row.table === table);
    hold(cache, table, step.to, afterStep(known, step, changed));
  }
}

/** Reads only the rows that changed, if the last pull lists them. It does not `await`; see `readFacts`. */
function heldTable(
  store: Store,
  { revisions, lastChanges, role }: Facts,
  table: TableName,
): HeldTable | Promise<HeldTable> {
  const cache = cacheFor(store, role);
  const [known, revision] = [cache.tables.get(table), revisions?.[table]];
  if (known && known.revision === revision) return known;

  const step = lastChanges?.[table];
  if (!known || !step || step.from !== known.revision || step.to !== revision)
    return store.rows.where({ table }).toArray((rows) => hold(cache, table, revision, rows));
  return store.rows.bulkGet(step.ids.map((id) => [table, id])).then((found) => {
    const changed = found.filter((row) => row !== undefined);
    return hold(cache, table, revision, afterStep(known, step, changed));
  });
}

/** The server's rows of each table. Call it in a transaction over `rows`, with facts that were read in it. */
export function heldTables(
  store: Store,
  facts: Facts,
  tables: readonly TableName[],
): Promise<HeldTable[]> {
  return Dexie.Promise.all(
    tables.map((table) => Dexie.Promise.resolve(heldTable(store, facts, table))),
  );
}

/** The table's rows with these unsent operations laid over them. */
export function shownRows(held: HeldTable, operations: Operation[]): Fields[] {
  if (!held.shown || !isSameValue(held.shown.operations, operations)) {
    const rows = new Map([...held.stored].map(([id, { data }]) => [id, data]));
    held.shown = { operations, rows: overlay(rows, operations) };
  }
  return held.shown.rows;
}

/** Gives the last answer for these tables again, if it holds the same lists. */
export function steadyAnswer(
  store: Store,
  { role }: Facts,
  tables: readonly TableName[],
  lists: Fields[][],
): Fields[][] {
  const { answers } = cacheFor(store, role);
  const last = answers.get(tables.join());
  if (last?.every((rows, index) => rows === lists[index])) return last;
  answers.set(tables.join(), lists);
  return lists;
}
