// For tests: content made from only the columns that a test cares about.
import { publicTables, type PublicTableName } from './content-types.ts';
import { blankRow, type Fields } from './rows.ts';
import type { Content, Snapshot } from './snapshot.ts';

/** A row with no id takes its index as one. */
export function snapshotWith(
  content: Partial<Record<PublicTableName, Fields[]>>,
  more: Partial<Snapshot> = {},
): Snapshot {
  const entries = publicTables.map((table) => [
    table,
    (content[table] ?? []).map((row, index) => ({ ...blankRow(table), id: `${index}`, ...row })),
  ]);
  // oxlint-disable-next-line no-unsafe-type-assertion -- `fromEntries` forgets which rows belong to which table
  const tables = Object.fromEntries(entries) as Content;
  const version = { version: 0, changedAt: null };
  return { version, changeDates: {}, withheld: [], tables, ...more };
}
