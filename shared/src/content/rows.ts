// The shape of each table's rows. These schemas check types only: the database has already
// enforced the limits, and a reader that disagreed with it could stop a publish.
import { z } from 'zod';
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
  ? ValueOfKind[Kind]
  : | (Field extends { values: readonly (infer Choice)[] } ? Choice : string)
    | (Field extends { required: true } ? never : null);

type Rows = {
  [Type in Definition as Type['table']]: {
    -readonly [Column in keyof Type['fields'] | 'id']: Column extends keyof Type['fields']
      ? Value<Type['fields'][Column]>
      : string;
  };
};

export type Row<Table extends TableName> = Rows[Table];

function schemaOf(field: FieldDefinition): z.ZodType {
  if (field.kind === 'switch') return z.boolean();
  if (field.kind === 'json') return z.unknown();
  if (field.kind === 'number' || field.kind === 'money') return z.number().nullable();
  const text = field.kind === 'choice' && field.values ? z.enum(field.values) : z.string();
  if (field.required === true) return text;
  return field.kind === 'slug' && !field.follows
    ? text.nullable().transform((slug) => slug || null)
    : text.nullable();
}

type RowSchemas = {
  [Table in TableName]: z.ZodObject<{
    [Column in keyof Row<Table>]: z.ZodType<Row<Table>[Column]>;
  }>;
};

// oxlint-disable-next-line no-unsafe-type-assertion -- `schemaOf` makes at run time what `Value` says
export const rowSchemas = forEachTable((table): unknown => {
  const columns = columnsOf(table).map((field) => [field.column, schemaOf(field)]);
  return z.object({ id: z.string(), ...Object.fromEntries(columns) });
}) as RowSchemas;

export const tableNameSchema = z.enum(tableNames);

function blankValue(field: FieldDefinition): unknown {
  if (field.kind === 'switch') return false;
  return field.required === true && field.kind !== 'json' && !('values' in field) ? '' : null;
}

const blankRows = forEachTable((table) =>
  Object.fromEntries(columnsOf(table).map((field) => [field.column, blankValue(field)])),
);

/** Every column of a table, empty. */
export function blankRow(table: TableName): Fields {
  return { id: '', ...blankRows[table] };
}
