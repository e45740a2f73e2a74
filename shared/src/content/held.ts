import type { TableName } from './content-types.ts';
import { partOf } from './links.ts';
import type { Fields } from './rows.ts';

/** A gallery's draft is a photo that waits for approval. Unlike other drafts, it hides no page. */
export function isHeld(table: TableName, row: Fields): boolean {
  return row['is_draft'] === true && partOf(table) === 'gallery';
}
