import type { PublicTableName, TableName } from './content-types.ts';
import { parentOf } from './links.ts';
import type { Fields, Row } from './rows.ts';
import type { SiteVersion } from './site-version.ts';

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

/** It is "table/id". The rows that share a parent share one key, which has the parent's id. */
export function dateKey(table: TableName, row: Fields): string {
  return `${table}/${parentOf(table, row)?.id ?? String(row['id'])}`;
}
