// A row's words, from its table's definition.
import {
  columnsOf,
  forEachTable,
  type Column,
  type TableName,
} from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import { storedJson } from '@joinery/shared/content/stored-json';
import { textLeaves } from '@joinery/shared/content/text-leaves';
import { plainLines } from '@joinery/shared/html/safe-html';
import { readableAddress } from '@joinery/shared/routes/address';
import { typedMoney } from '@joinery/shared/text/money';
import { lines } from '@joinery/shared/text/stored-text';
import { fieldLabel } from '../../editor/comparison/field-label.ts';
import type { Line } from './thing.ts';

export type FieldAddress = (field: string, passage?: string) => string;

/** In the order in which a snippet prefers them, so that prose comes before a web address. */
const kinds: Column['kind'][][] = [
  ['lines', 'richText', 'json'],
  ['text', 'phone', 'email', 'number', 'money'],
  ['url', 'slug'],
];

const searchedColumns = forEachTable((table) =>
  kinds.flatMap((group) =>
    columnsOf(table)
      .filter(({ kind }) => group.includes(kind))
      .filter(({ column, isUnsearched }) => !isUnsearched && column !== 'position')
      .map((field) => ({ ...field, called: fieldLabel(field.aliasOf ?? field.column, table) })),
  ),
);

/** Inside JSON, nothing but its shape tells a picture's address or a file's type from words. */
export function isWords(text: string): boolean {
  return !/^(?:https?:|[\w-]*\/[a-z\d-]{3})\S*$/.test(text);
}

function textsIn({ column, aliasOf, kind }: Column, value: unknown): [string, string][] {
  const field = aliasOf ?? column;
  if (kind === 'json')
    return textLeaves(field, storedJson(value ?? null)).filter(([, text]) => isWords(text));
  if (typeof value === 'number')
    return [[field, kind === 'money' ? typedMoney(value) : String(value)]];
  if (typeof value !== 'string') return [];
  if (kind === 'richText') return [[field, plainLines(value).join('\n')]];
  return [[field, kind === 'url' ? readableAddress(value) : value]];
}

export function linesOf(table: TableName, row: Fields, addressOf: FieldAddress): Line[] {
  return searchedColumns[table].flatMap((column) =>
    textsIn(column, row[column.column]).flatMap(([field, whole]) =>
      lines(whole).map((text) => ({
        text,
        label: column.called,
        addressOf: (passage) => addressOf(field, passage),
      })),
    ),
  );
}
