// The specification spells some columns twice, such as `image_url` and `image`.
import { firstText } from '../text/stored-text.ts';
import { columnsOf, forEachTable, type TableName } from './content-types.ts';
import type { Fields } from './rows.ts';

/** For each table, the other spelling of each column that has one. */
export const aliases: Record<TableName, Record<string, string>> = forEachTable((table) =>
  Object.fromEntries(
    columnsOf(table).flatMap(({ column, aliasOf }) => (aliasOf ? [[aliasOf, column]] : [])),
  ),
);

/**
 * The row to show, with each empty column filled from its other spelling. A change's `base` must be
 * the row as stored instead, or the change would conflict with itself.
 */
export function withAliases<Shown extends Fields>(table: TableName, row: Shown): Shown {
  const filled = Object.entries(aliases[table]).flatMap(([column, alias]) =>
    firstText(row[column]) === undefined && firstText(row[alias]) !== undefined
      ? [[column, row[alias]]]
      : [],
  );
  return { ...row, ...Object.fromEntries(filled) };
}
