import { hasColumn } from '@joinery/shared/content/content-types';
import { partOf } from '@joinery/shared/content/links';
import { firstText } from '@joinery/shared/text/stored-text';
import type { ImportedTable, SourceRow } from './source.ts';

const idOrder = new Intl.Collator('en', { numeric: true });

/** The older site showed its home page's tiles and cards by id, highest first. */
export function inShownOrder(table: ImportedTable, rows: SourceRow[]): SourceRow[] {
  const ids = rows.map(({ values }) => firstText(values['id']));
  if (!isHomeGrid(table) || ids.includes(undefined)) return rows;
  const compare = ids.every((id) => /^\d+$/.test(id ?? ''))
    ? idOrder.compare
    : (first: string, second: string) => first.localeCompare(second);
  return rows.toSorted((first, second) =>
    compare(String(second.values['id']), String(first.values['id'])),
  );
}

function isHomeGrid(table: ImportedTable): boolean {
  return partOf(table) === 'home' && table !== 'home_services';
}

/** Preserves the rows' order, by filling in `created_at` and `position` where they are missing. */
export function keepOrder(table: ImportedTable, rows: SourceRow[]): void {
  const start = Date.now() - rows.length;
  for (const [index, { values }] of rows.entries()) {
    if (hasColumn(table, 'created_at'))
      values['created_at'] ??= new Date(start + index).toISOString();
    if (hasColumn(table, 'position')) values['position'] ??= isHomeGrid(table) ? index + 1 : null;
  }
}
