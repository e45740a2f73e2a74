// Where a table has one row for a key, such as the contact details or a page, an imported row changes
// only the columns that it fills in.
import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '@joinery/shared/sync/protocol';
import { withPictures } from './copy-pictures.ts';
import { naturalKey } from './identify.ts';
import type { ImportedTable, SourceRow } from './source.ts';

export interface MergedRow extends SourceRow {
  stored: Fields;
  /** What `stored` has held. */
  history: Fields[];
  /** Whether its id says that `stored` began as this row. */
  isOwn: boolean;
}

const neverChanged = new Set(['id', 'created_at', 'section_identifier']);

/** The given values that `row` lacks. A picture that was left out is null, and changes nothing. */
export function changesTo(row: Fields, values: Fields): Fields {
  return Object.fromEntries(
    Object.entries(values).filter(
      ([column, value]) =>
        !neverChanged.has(column) && value !== null && !isDeepStrictEqual(value, row[column]),
    ),
  );
}

export function holds(row: Fields, values: Fields): boolean {
  return Object.keys(changesTo(row, values)).length === 0;
}

/** A picture has another address once it is copied, so this compares the rest, if there is any. */
export function holdsWords(row: Fields, values: Fields): boolean {
  const words = withPictures(values, () => null);
  return (
    !holds({}, words) &&
    holds(
      withPictures(row, () => null),
      words,
    )
  );
}

/** Whether one of these versions shows that an earlier run brought the values in. */
export function wasMerged(table: ImportedTable, values: Fields, versions: Fields[]): boolean {
  const key = naturalKey(table, values);
  return versions.some((row) => naturalKey(table, row) === key && holdsWords(row, values));
}
