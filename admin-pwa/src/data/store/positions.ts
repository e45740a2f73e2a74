// Every write of `position`. These functions number a list as this device has it, and the server's
// `sync.settle_positions` makes room among the rows that other devices have added since.
import { hasColumn, typeOf, type TableName } from '@joinery/shared/content/content-types';
import { parentLink } from '@joinery/shared/content/links';
import { byPosition } from '@joinery/shared/content/order';
import { mayWriteAll } from '@joinery/shared/content/roles';
import type { Fields } from '@joinery/shared/content/rows';
import type { Operation } from '@joinery/shared/sync/protocol';
import { chunk, range } from 'es-toolkit';
import type { Store } from './database.ts';
import { readFacts } from './facts.ts';
import { queueChanges, type Change } from './outbox.ts';
import { readRows } from './rows.ts';
import { unsentOperations } from './unsent.ts';

interface Placed {
  id: string;
  position?: unknown;
}

/** Well below the server's limit on the operations in one mutation. */
const operationsPerChange = 200;

export function changesOf(title: string, operations: Operation[]): Change[] {
  return chunk(operations, operationsPerChange).map((batch) => ({ title, operations: batch }));
}

/** The rows that this device has added at the end of a list, and not yet sent. */
async function unsentAppends(store: Store): Promise<string[]> {
  return (await unsentOperations(store)).flatMap(({ id, append }) => (append ? id : []));
}

/**
 * The operations that give these rows these positions. A row that already has its position is
 * skipped, unless it is among `appended`: the server may yet give those another.
 */
function moves(
  table: TableName,
  rows: Placed[],
  positions: number[],
  appended: string[],
): Operation[] {
  return rows.flatMap(({ id, position }, index): Operation[] =>
    position === positions[index] && !appended.includes(id)
      ? []
      : [{ kind: 'update', table, id, base: { position }, values: { position: positions[index] } }],
  );
}

/** The changes that number the rows from 1 in this order. */
export function orderChanges(
  table: TableName,
  title: string,
  rows: Placed[],
  appended: string[],
): Change[] {
  const positions = rows.map((_row, index) => index + 1);
  return changesOf(title, moves(table, rows, positions, appended));
}

export async function saveOrder(
  store: Store,
  table: TableName,
  title: string,
  rows: Placed[],
): Promise<void> {
  await queueChanges(store, orderChanges(table, title, rows, await unsentAppends(store)));
}

/** Such a row, which an import can leave, is shown after all that have a position. */
function isUnplaced({ position }: Fields): boolean {
  return typeof position !== 'number';
}

/** The position after the last row's. It leaves one free for each row that has none. */
export function nextPosition(rows: Fields[]): number {
  const highest = rows.reduce((most, row) => Math.max(most, Number(row['position'] ?? 0)), 0);
  return highest + rows.filter(isUnplaced).length + 1;
}

/** The rows' own positions, unless some are tied or missing: 0, 0, 0 becomes 1, 2, 3. */
function distinctPositions(rows: Placed[]): number[] {
  const stored = rows.flatMap(({ position }) => (typeof position === 'number' ? position : []));
  if (new Set(stored).size === rows.length) return stored;
  let last = 0;
  return rows.map(({ position }) => (last = Math.max(last + 1, Number(position ?? 0))));
}

/**
 * The list's positions once `wanted` is free for the row `id`. The rows in the way move by one,
 * toward the position that it leaves, or down if it is new to the list.
 */
function withRoomFor(list: Placed[], id: string, wanted: number): number[] {
  const positions = distinctPositions(list);
  const own = list.findIndex((row) => row.id === id);
  const step = wanted > (positions[own] ?? wanted) ? -1 : 1;
  let needed = wanted;
  for (let index = positions.indexOf(wanted); index !== own && positions[index] === needed;) {
    positions[index] = needed += step;
    index += step;
  }
  return positions;
}

/** The column that divides a table into lists, as `category_id` does a gallery's. */
function listColumn(table: TableName): string | undefined {
  const column = parentLink(table)?.column;
  return column && typeOf(table).fields[column]?.required ? column : undefined;
}

/**
 * The changes that save a create or an update, and give its row a place in its list. A row that is
 * given a position takes it, and the others make room. A row that joins a list goes last if it is
 * given none, or only the one that its form `offered`.
 *
 * Call it in a transaction on `rows`, `facts` and `outbox`.
 */
export async function withPlace(
  store: Store,
  title: string,
  operation: Operation,
  offered?: unknown,
): Promise<Change[]> {
  const { kind, table, id, base, values } = operation;
  const column = listColumn(table);
  const { position } = values;
  const typed = typeof position === 'number' && position !== offered ? position : undefined;
  const isJoining =
    kind === 'create' ? typeof position === 'number' : column !== undefined && column in values;
  if (!hasColumn(table, 'position') || (typed === undefined && !isJoining))
    return [{ title, operations: [operation] }];

  const rows = await readRows(store, table);
  const current: Fields | undefined = rows.find((row) => row.id === id);
  const saved = { ...base, ...current, ...values };
  const list = rows
    .filter((row: Fields) => column === undefined || row[column] === saved[column])
    .toSorted(byPosition());
  const others = list.filter((row) => row.id !== id);
  const last = nextPosition(others);
  const placed = {
    ...operation,
    base: current && kind === 'update' ? { ...base, position: current['position'] } : base,
    values: { ...values, position: typed ?? last },
  };
  const appended = await unsentAppends(store);
  if (typed !== undefined && (!isJoining || typed < last)) {
    const room = moves(table, list, withRoomFor(list, id, typed), appended);
    return changesOf(title, [placed, ...room.filter((move) => move.id !== id)]);
  }
  const after = appended.findLast((earlier) => others.some((row) => row.id === earlier));
  const { role = 'owner' } = await readFacts(store);
  // The workshop may not number other people's photos.
  const unplaced = mayWriteAll(role, table) ? others.filter(isUnplaced) : [];
  const free = range(last - unplaced.length, last);
  return changesOf(title, [{ ...placed, append: { after } }, ...moves(table, unplaced, free, [])]);
}

/** Adds a row to a list just after `previous`, which `withPlace` or this has put at its end. */
export function placedAfter(previous: Operation, operation: Operation): Operation {
  const values = { ...operation.values, position: Number(previous.values['position']) + 1 };
  return { ...operation, values, append: { after: previous.id } };
}
