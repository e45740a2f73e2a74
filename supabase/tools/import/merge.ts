// Where a table has one row for a key, such as the contact details or a page, an imported row changes
// only the columns that it fills in. Its own id is then recorded as deleted, which outlasts the history,
// so that no later run applies it again.
import { isDeepStrictEqual } from 'node:util';
import type { TableName } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import { pickBy } from 'es-toolkit/object';
import { withPictures } from './copy-pictures.ts';

const neverChanged = new Set(['id', 'created_at', 'section_identifier']);

/** The given values that `row` lacks. A picture that was left out is null, and changes nothing. */
export function changesTo(row: Fields, values: Fields): Fields {
  return pickBy(
    values,
    (value, column) =>
      !neverChanged.has(column) && value !== null && !isDeepStrictEqual(value, row[column]),
  );
}

/** Whether `row` says something else. Pictures are left out, since a copy has another address. */
export function differsInWords(table: TableName, row: Fields, values: Fields): boolean {
  const words = (fields: Fields): Fields => withPictures(table, fields, () => null);
  return Object.keys(changesTo(words(row), words(values))).length > 0;
}
