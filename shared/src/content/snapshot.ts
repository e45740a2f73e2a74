import { z } from 'zod';
import { publicTables, type PublicTableName } from './content-types.ts';
import { rowSchemas, type Row } from './rows.ts';
import { siteVersionSchema, type SiteVersion } from './site-version.ts';

export type Content = { [Table in PublicTableName]: Row<Table>[] };

/** Everything that is published, as of one moment. */
export interface Snapshot {
  version: SiteVersion;
  /** When each row last changed, by "table/id". */
  changeDates: Record<string, string>;
  /** Addresses of drafts, to which nothing may link. */
  withheld: string[];
  tables: Content;
}

const tableSchemas = publicTables.map((table) => [table, z.array(rowSchemas[table])]);

const snapshotSchema = z.object({
  version: siteVersionSchema,
  changeDates: z.record(z.string(), z.string()),
  withheld: z.array(z.string()),
  tables: z.object(Object.fromEntries(tableSchemas)),
});

export function parseSnapshot(reply: unknown): Snapshot {
  // oxlint-disable-next-line no-unsafe-type-assertion -- `fromEntries` forgets which schema belongs to which table
  return snapshotSchema.parse(reply) as Snapshot;
}
