// The publisher holds the published content, and asks `site_changes` only for what it lacks. Whatever
// has not changed stays the same object, so the later steps can skip it.
import { isEqual } from 'es-toolkit';
import { z } from 'zod';
import { publicTables, type PublicTableName } from './content-types.ts';
import { rowSchemas } from './row-schemas.ts';
import type { Fields } from './rows.ts';
import { siteVersionSchema } from './site-version.ts';
import { dateKey, type Content, type Snapshot } from './snapshot.ts';

const changesSchema = z.object({
  digest: z.string(),
  ids: z.array(z.string()).nullable(),
  rows: z.array(z.object({ row: z.unknown(), date: z.string().nullable() })),
  unsent: z.array(z.string()).nullish(),
});

const replySchema = z.object({
  epoch: z.string(),
  version: siteVersionSchema,
  now: z.string(),
  withheld: z.array(z.string()),
  tables: z.record(z.string(), changesSchema),
});

type Reply = z.infer<typeof replySchema>;

interface Entry {
  row: Fields;
  dateKey: string;
  date: string | null;
}

interface HeldTable {
  digest: string;
  /** Of every published row, in order. */
  ids: string[];
  /** The rows that are still to be read, because they are new or out of date. */
  missing: string[];
  entries: ReadonlyMap<string, Entry>;
  rows: Fields[];
  dates: Snapshot['changeDates'];
}

interface Held {
  epoch: string;
  tables: ReadonlyMap<PublicTableName, HeldTable>;
  snapshot: Snapshot;
}

function keptIfEqual<Value>(old: Value | undefined, value: Value): Value {
  return old !== undefined && isEqual(old, value) ? old : value;
}

function datesOf(entries: Iterable<Entry>): Snapshot['changeDates'] {
  const dates: Snapshot['changeDates'] = {};
  // They are all in UTC, so they sort as text.
  for (const { dateKey: key, date } of entries)
    if (date !== null && date > (dates[key] ?? '')) dates[key] = date;
  return dates;
}

function withChanges(
  table: PublicTableName,
  old: HeldTable | undefined,
  { digest, ids: listed, rows: sent, unsent }: z.infer<typeof changesSchema>,
): HeldTable {
  if (old && listed === null && sent.length === 0 && !unsent) return old;
  const arrived = new Map(
    sent.map(({ row: stored, date }): [string, Entry] => {
      const row = rowSchemas[table].parse(stored);
      const kept = keptIfEqual<Fields>(old?.entries.get(row.id)?.row, row);
      return [row.id, { row: kept, dateKey: dateKey(table, row), date }];
    }),
  );
  const entries = new Map<string, Entry>();
  const missing: string[] = [];
  const outdated = new Set([...(old?.missing ?? []), ...(unsent ?? [])]);
  const ids = listed?.toSorted() ?? old?.ids ?? [];
  for (const id of ids) {
    const entry = arrived.get(id) ?? old?.entries.get(id);
    if (entry) entries.set(id, entry);
    if (!entry || (outdated.has(id) && !arrived.has(id))) missing.push(id);
  }

  const rows = Array.from(entries.values(), ({ row }) => row);
  const isSame = old?.rows.length === rows.length && rows.every((row, at) => row === old.rows[at]);
  const dates = keptIfEqual(old?.dates, datesOf(entries.values()));
  return { digest, ids, missing, entries, rows: isSame ? old.rows : rows, dates };
}

function snapshotOf(reply: Reply, tables: Held['tables'], old: Held | undefined): Snapshot {
  const all = [...tables];
  const hasSameDates = all.every(([table, { dates }]) => dates === old?.tables.get(table)?.dates);
  return {
    version: reply.version,
    now: reply.now,
    changeDates:
      old && hasSameDates
        ? old.snapshot.changeDates
        : Object.fromEntries(all.flatMap(([, { dates }]) => Object.entries(dates))),
    withheld: keptIfEqual(old?.snapshot.withheld, reply.withheld),
    // oxlint-disable-next-line no-unsafe-type-assertion -- each row was parsed by its table's schema
    tables: Object.fromEntries(all.map(([table, { rows }]) => [table, rows])) as Content,
  };
}

/** About as many small rows as one reply has room for. */
const wantedAtOnce = 2000;

function requestFrom({ epoch, tables, snapshot }: Held): object {
  const digests: Record<string, string> = {};
  const wanted: Record<string, string[]> = {};
  let room = wantedAtOnce;
  for (const [table, { digest, missing }] of tables) {
    digests[table] = digest;
    wanted[table] = missing.slice(0, room);
    room -= wanted[table].length;
  }
  return { held: { epoch, ...snapshot.version }, digests, wanted };
}

function withReply(old: Held | undefined, reply: Reply): Held {
  const tables = new Map(
    publicTables.map((table) => {
      const changes = reply.tables[table];
      // oxlint-disable-next-line lingui/no-unlocalized-strings -- it is for whoever runs the server
      if (!changes) throw new Error(`The database has no table ${table}. Apply its migrations.`);
      return [table, withChanges(table, old?.tables.get(table), changes)];
    }),
  );
  return { epoch: reply.epoch, tables, snapshot: snapshotOf(reply, tables, old) };
}

/** Returns a function that reads the published content as it is now. */
export function heldContent(ask: (request: object) => Promise<unknown>): () => Promise<Snapshot> {
  let held: Held | undefined;

  // A row may not fit in a reply, or may appear without being written, as when its parent is published.
  // Each reply also brings what was written since the one before, so the result is that of one moment.
  return async () => {
    let next = held;
    do next = withReply(next, replySchema.parse(await ask(next ? requestFrom(next) : {})));
    while ([...next.tables.values()].some(({ missing }) => missing.length > 0));
    held = next;
    return next.snapshot;
  };
}
