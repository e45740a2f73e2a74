import { v3 } from 'uuid';
import type { TableName } from './content-types.ts';

/** The id of a row that exists at most once. The database derives the same, in `derive_id`. */
export function derivedId(table: TableName, ...naturalKey: string[]): string {
  return v3([table, ...naturalKey].join('/'), v3.URL);
}
