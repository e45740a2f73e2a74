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
import { partition } from 'es-toolkit/array';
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
 * is out of date if the English has been edited here. One that is in the row's `history` was emptied
 * on purpose, and is only named.
 */
export function missingArabic(
  table: TableName,
  stored: Fields,
  values: Fields,
  history: Fields[],
): { values: Fields; emptied: string[] } {
  const lacking = translatedColumns(table).filter(
    ({ arabic }) => isEmptyTranslation(stored[arabic]) && !isEmptyTranslation(values[arabic]),
  );
  const [emptied, missing] = partition(lacking, ({ arabic }) =>
    history.some((version) => !differsInWords(table, version, { [arabic]: values[arabic] })),
  );
  const entries = missing.flatMap(({ column, arabic }) =>
    Object.entries(translationValues(table, { ...stored, ...values }, column, values[arabic])),
  );
  return { values: Object.fromEntries(entries), emptied: emptied.map(({ arabic }) => arabic) };
}

/** Whether `values` would change `row`. Pictures are ignored, since a copy has another address. */
export function differsInWords(table: TableName, row: Fields, values: Fields): boolean {
  const words = (fields: Fields): Fields => withPictures(table, fields, () => null);
  return Object.keys(changesTo(words(row), words(values))).length > 0;
}
