// The publisher holds the published content, and asks `site_changes` only for what it lacks. Whatever
// has not changed stays the same object, so the later steps can skip it.
import { isDeepStrictEqual } from 'node:util';
import { publicTables, type PublicTableName } from '@joinery/shared/content/content-types';
import { rowSchemas } from '@joinery/shared/content/row-schemas';
import type { Fields } from '@joinery/shared/content/rows';
import { siteVersionSchema } from '@joinery/shared/content/site-version';
import { dateKey, type Content, type Snapshot } from '@joinery/shared/content/snapshot';
import { z } from 'zod';

const changesSchema = z.object({
  digest: z.string(),
  ids: z.array(z.string()).nullable(),
  rows: z.array(z.object({ row: z.unknown(), date: z.string().nullable() })),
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
  /** In the order of their ids. */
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
  return old !== undefined && isDeepStrictEqual(old, value) ? old : value;
}

function datesOf(entries: Iterable<Entry>): Snapshot['changeDates'] {
  const dates: Snapshot['changeDates'] = {};
  // They are all in UTC, so they sort as text.
  for (const { dateKey: key, date } of entries)
    if (date !== null && date > (dates[key] ?? '')) dates[key] = date;
  return dates;
}

/** Gives the ids of the rows that are missing, if there are any. */
function withChanges(
  table: PublicTableName,
  old: HeldTable | undefined,
  { digest, ids, rows: sent }: z.infer<typeof changesSchema>,
): HeldTable | string[] {
  if (old && ids === null && sent.length === 0) return old;
  const arrived = new Map(
    sent.map(({ row: stored, date }): [string, Entry] => {
      const row = rowSchemas[table].parse(stored);
      const kept = keptIfEqual<Fields>(old?.entries.get(row.id)?.row, row);
      return [row.id, { row: kept, dateKey: dateKey(table, row), date }];
    }),
  );
  const entries = new Map<string, Entry>();
  const missing: string[] = [];
  for (const id of ids?.toSorted() ?? old?.entries.keys() ?? []) {
    const entry = arrived.get(id) ?? old?.entries.get(id);
    if (entry) entries.set(id, entry);
    else missing.push(id);
  }
  if (missing.length > 0) return missing;

  const rows = Array.from(entries.values(), ({ row }) => row);
  const isSame = old?.rows.length === rows.length && rows.every((row, at) => row === old.rows[at]);
  const dates = keptIfEqual(old?.dates, datesOf(entries.values()));
  return { digest, entries, rows: isSame ? old.rows : rows, dates };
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

/** Returns a function that reads the published content as it is now. */
export function heldContent(ask: (request: object) => Promise<unknown>): () => Promise<Snapshot> {
  let held: Held | undefined;

  async function read(old: Held | undefined, wanted: Record<string, string[]>): Promise<Held> {
    const reply = replySchema.parse(
      await ask({
        held: old && { epoch: old.epoch, ...old.snapshot.version },
        digests: Object.fromEntries(
          Array.from(old?.tables ?? [], ([table, { digest }]) => [table, digest]),
        ),
        wanted,
      }),
    );
    const tables = new Map<PublicTableName, HeldTable>();
    const more = { ...wanted };
    for (const table of publicTables) {
      const changes = reply.tables[table];
      if (!changes) throw new Error(`The database has no table ${table}. Apply its migrations.`);
      const next = withChanges(table, old?.tables.get(table), changes);
      if (Array.isArray(next)) more[table] = [...(wanted[table] ?? []), ...next];
      else tables.set(table, next);
    }
    // A row can appear without being written, as when its parent is published. The next reply starts
    // from the same version, so the content is still that of one moment.
    if (tables.size < publicTables.length) return read(old, more);
    return { epoch: reply.epoch, tables, snapshot: snapshotOf(reply, tables, old) };
  }

  return async () => {
    held = await read(held, {});
    return held.snapshot;
  };
}
