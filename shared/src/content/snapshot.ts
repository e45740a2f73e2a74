import { z } from 'zod';
import { publicTables, type PublicTableName, type TableName } from './content-types.ts';
import { parentOf } from './links.ts';
import { rowSchemas } from './row-schemas.ts';
import type { Fields, Row } from './rows.ts';
import { siteVersionSchema, type SiteVersion } from './site-version.ts';

export type Content = { [Table in PublicTableName]: Row<Table>[] };

/** Everything that is published, as of one moment. */
export interface Snapshot {
  version: SiteVersion;
  /** The database's time. Without it, the site has no notices and no special hours. */
  now?: string | undefined;
  /** When rows last changed, by `dateKey`. */
  changeDates: Record<string, string>;
  /** Addresses of drafts, to which nothing may link. */
  withheld: string[];
  tables: Content;
}

const tableSchemas = publicTables.map((table) => [table, z.array(rowSchemas[table])]);

const snapshotSchema = z.object({
  version: siteVersionSchema,
  now: z.string().optional(),
  changeDates: z.record(z.string(), z.string()),
  withheld: z.array(z.string()),
  tables: z.object(Object.fromEntries(tableSchemas)),
});

export function parseSnapshot(reply: unknown): Snapshot {
  // oxlint-disable-next-line no-unsafe-type-assertion -- `fromEntries` forgets which schema belongs to which table
  return snapshotSchema.parse(reply) as Snapshot;
}

/** It is "table/id". The rows that share a parent share one key, which has the parent's id. */
export function dateKey(table: TableName, row: Fields): string {
  return `${table}/${parentOf(table, row)?.id ?? String(row['id'])}`;
}
