// The specification spells some columns twice, such as `image_url` and `image`.
import { dateInBahrain } from '../text/dates.ts';
import { firstText } from '../text/stored-text.ts';
import { columnsOf, forEachTable, type TableName } from './content-types.ts';
import type { Fields } from './rows.ts';

/** For each table, the other spelling of each column that has one. */
export const aliases: Record<TableName, Record<string, string>> = forEachTable((table) =>
  Object.fromEntries(
    columnsOf(table).flatMap(({ column, aliasOf }) => (aliasOf ? [[aliasOf, column]] : [])),
  ),
);

/** The other spellings inside a page's JSON columns, which no definition describes. */
export const jsonAliases = {
  hero: { headline: 'title', subheadline: 'subtitle' },
  products: { ...aliases.home_services, title: 'category_name', category_slug: 'slug' },
};

/**
 * Fills each empty key from its other spelling. An empty alias fills a missing key too, so that a
 * line which the owner cleared stays empty and does not fall back to its default.
 */
export function withSpellings<Shown extends Fields>(
  spellings: Record<string, string>,
  stored: Shown,
): Shown {
  const filled = Object.entries(spellings).flatMap(([key, alias]) => {
    const isBetter = firstText(stored[key]) === undefined && firstText(stored[alias]) !== undefined;
    return isBetter || (!(key in stored) && alias in stored) ? [[key, stored[alias]]] : [];
  });
  return { ...stored, ...Object.fromEntries(filled) };
}

/**
 * The row to show, with each empty column filled from its other spelling. A change's `base` must be
 * the row as stored instead, or the change would conflict with itself.
 */
export function withAliases<Shown extends Fields>(table: TableName, row: Shown): Shown {
  // A moment stands in for a date, so it is read as its day.
  const days = columnsOf(table, 'moment')
    .filter(({ aliasOf }) => aliasOf)
    .map(({ column }) => [column, dateInBahrain(firstText(row[column]) ?? '')]);
  const dated = days.length > 0 ? { ...row, ...Object.fromEntries(days) } : row;
  return withSpellings(aliases[table], dated);
}
