// Each field of a table that has only one row is a result of its own, titled by its label.
import {
  arabicColumn,
  columnsOf,
  typeOf,
  type TableName,
} from '@joinery/shared/content/content-types';
import { derivedId } from '@joinery/shared/content/derived-id';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { formAddress } from '../../editor/form-address.ts';
import { linesOf, type FieldAddress } from './lines.ts';
import { ranks, rowIn, type TableRow, type UnreadThing } from './thing.ts';

export function hasOneRow(table: TableName): boolean {
  return typeOf(table).naturalKey?.length === 0;
}

export function factsIn(table: TableName, rows: TableRow[]): UnreadThing[] {
  const stored = rowIn(rows, table);
  // The main phone is in both tables, and is listed once, even if only one of the rows exists.
  const row: Fields = {
    ...stored,
    primary_phone: stored?.['primary_phone'] ?? rowIn(rows, 'contact_info')?.['phone'],
  };
  const place = { table, id: stored?.id ?? derivedId(table) };
  return columnsOf(table).flatMap(({ column, label, hint, group, isUnsearched }) => {
    if (!label || isUnsearched) return [];
    const addressIn: FieldAddress = (field, passage) => formAddress({ ...place, field, passage });
    const addressOf = (passage?: string): string => addressIn(column, passage);
    const arabic = arabicColumn(column);
    const read: UnreadThing['read'] = () => {
      const values = linesOf(table, { [column]: row[column] }, () => '').map(({ text }) => text);
      const help = [hint, group].flatMap((words) => (words ? i18n.t(words) : []));
      return {
        title: i18n.t(label),
        kind: i18n.t('Business'),
        address: addressOf(),
        texts: [
          ...[...values, ...help].map((text) => ({ text, addressOf })),
          ...linesOf(table, { [arabic]: row[arabic] }, addressIn),
        ],
      };
    };
    return {
      id: `${table}.${column}`,
      rank: ranks.fact,
      madeFrom: [row[column], row[arabic]],
      read,
    };
  });
}
