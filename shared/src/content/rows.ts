// The shape of each table's rows.
import * as z from 'zod/mini';
import {
  columnsOf,
  forEachTable,
  tableNames,
  type Definition,
  type TableName,
} from './content-types.ts';
import type { FieldDefinition } from './definition.ts';

/** Some or all of a row's values, by column. */
export type Fields = Record<string, unknown>;

interface ValueOfKind {
  switch: boolean;
  json: unknown;
  number: number | null;
  money: number | null;
}

type Value<Field> = Field extends { kind: infer Kind extends keyof ValueOfKind }
  ? Field extends { kind: 'number'; required: true }
    ? number
    : ValueOfKind[Kind]
  : | (Field extends { values: readonly (infer Choice)[] } ? Choice : string)
    | (Field extends { required: true } ? never : null);

type Translated<Own> = string &
  { [Column in keyof Own]: Own[Column] extends { translated: true } ? Column : never }[keyof Own];

type RowOf<Own> = {
  -readonly [
    Column in keyof Own | 'id' | `${Translated<Own>}_ar` | `${Translated<Own>}_ar_digest`
  ]: Column extends keyof Own
    ? Value<Own[Column]>
    : Column extends `${infer English extends Translated<Own>}_ar`
      ? Value<Own[English]> | null
      : Column extends 'id'
        ? string
        : string | null;
};

type Rows = { [Type in Definition as Type['table']]: RowOf<Type['fields']> };

export type Row<Table extends TableName> = Rows[Table];

export const tableNameSchema = z.enum(tableNames);

function blankValue(field: FieldDefinition): unknown {
  if (field.kind === 'switch') return field.startsOn ?? false;
  if (field.kind === 'number' && field.required === true) return field.min;
  return field.required === true && field.kind !== 'json' && !('values' in field) ? '' : null;
}

const blankRows = forEachTable((table) =>
  Object.fromEntries(columnsOf(table).map((field) => [field.column, blankValue(field)])),
);

/** Every column of a table, empty. */
export function blankRow(table: TableName): Fields {
  return { id: '', ...blankRows[table] };
}
