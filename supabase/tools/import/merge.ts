// Some tables have one row for a key, such as the contact details or a page. An imported row is
// merged into that row, and changes only the columns that it fills in. The imported row's own id is
// then recorded as deleted, so that no later run applies it again. That record outlasts the
// history.
import { isDeepStrictEqual } from 'node:util';
import type { TableName } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import {
  isEmptyTranslation,
  translatedColumns,
  translationValues,
} from '@joinery/shared/content/translation';
import { pickBy } from 'es-toolkit/object';
import { withPictures } from './copy-pictures.ts';

const neverChanged = new Set(['id', 'created_at', 'section_identifier']);

/** The values that differ from `row`. A null is a picture that was left out, and is ignored. */
export function changesTo(row: Fields, values: Fields): Fields {
  return pickBy(
    values,
    (value, column) =>
      !neverChanged.has(column) && value !== null && !isDeepStrictEqual(value, row[column]),
  );
}

/**
 * The file's translations that a stored row lacks. Each is taken to be of the file's English, so it
 * is out of date if the English has been edited here.
 */
export function missingArabic(table: TableName, stored: Fields, values: Fields): Fields {
  const missing = translatedColumns(table)
    .filter(
      ({ arabic }) => isEmptyTranslation(stored[arabic]) && !isEmptyTranslation(values[arabic]),
    )
    .flatMap(({ column, arabic }) =>
      Object.entries(translationValues(table, { ...stored, ...values }, column, values[arabic])),
    );
  return Object.fromEntries(missing);
}

/** Whether `values` would change `row`. Pictures are ignored, since a copy has another address. */
export function differsInWords(table: TableName, row: Fields, values: Fields): boolean {
  const words = (fields: Fields): Fields => withPictures(table, fields, () => null);
  return Object.keys(changesTo(words(row), words(values))).length > 0;
}
