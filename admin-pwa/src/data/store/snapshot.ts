import { addressOf } from '@joinery/shared/content/address-of';
import { forEachTable, publicTables, type TableName } from '@joinery/shared/content/content-types';
import { isHeld } from '@joinery/shared/content/held';
import { parentOf } from '@joinery/shared/content/links';
import { byIdentity } from '@joinery/shared/content/by-identity';
import { rowSchemas } from '@joinery/shared/content/row-schemas';
import type { Fields } from '@joinery/shared/content/rows';
import { dateKey, type Content, type Snapshot } from '@joinery/shared/content/snapshot';
import type { Operation } from '@joinery/shared/sync/protocol';
import { sortBy } from 'es-toolkit';
import type { Store } from './database.ts';
import { readFacts } from './facts.ts';
import { operationsOn } from './main-phone.ts';
import { overlay, partOutbox } from './overlay.ts';
import { heldTables } from './row-cache.ts';
import type { DeviceContent } from './rows.ts';

export function withOperations(content: DeviceContent, operations: Operation[]): DeviceContent {
  const changed = new Map(content);
  for (const [table, rows] of content) {
    const own = operationsOn(table, operations);
    if (own.length > 0)
      changed.set(table, overlay(new Map(rows.map((row) => [String(row['id']), row])), own));
  }
  return changed;
}

/** A row that has not changed gives the same object, so what is made from it can be remembered. */
const parsed = forEachTable((table) => byIdentity((row: Fields) => rowSchemas[table].parse(row)));

/** The part of the content that the site would publish: without drafts or their child rows. */
export function snapshotOf(content: DeviceContent): Snapshot {
  const drafts = [...content].flatMap(([table, rows]) =>
    rows.flatMap((row) => (row['is_draft'] ? { table, row } : [])),
  );
  const draftIds = new Set(drafts.map(({ row }) => row['id']));
  const isPublished = (table: TableName, row: Fields): boolean =>
    !draftIds.has(row['id']) && !draftIds.has(parentOf(table, row)?.id);
  const tables = [...content].map(([table, rows]) => [
    table,
    rows.filter((row) => isPublished(table, row)).map((row) => parsed[table](row)),
  ]);
  return {
    version: { version: 0, changedAt: null },
    changeDates: {},
    withheld: drafts.flatMap(({ table, row }) =>
      isHeld(table, row) ? [] : [addressOf(table, row), addressOf(table, { id: row['id'] })],
    ),
    // oxlint-disable-next-line no-unsafe-type-assertion -- `fromEntries` forgets which schema belongs to which table
    tables: Object.fromEntries(tables) as Content,
  };
}

export async function readChangeDates(store: Store): Promise<Snapshot['changeDates']> {
  const all = await store.transaction('r', store.rows, store.facts, () =>
    readFacts(store).then((facts) => heldTables(store, facts, publicTables)),
  );
  const sent = all.flatMap(({ table, stored }) =>
    sortBy([...stored.values()], ['changedAt']).map(({ data, changedAt }) => [
      dateKey(table, data),
      changedAt,
    ]),
  );
  const unsent = partOutbox(await store.outbox.toArray()).flowing.flatMap(
    ({ operations, savedAt }) =>
      operations.map(({ table, id, base, values }) => [
        dateKey(table, { ...base, ...values, id }),
        new Date(savedAt).toISOString(),
      ]),
  );
  // Where rows share a key, the last of them sets its date.
  return Object.fromEntries([...sent, ...unsent]);
}
