// These schemas check types only: the database has already enforced the limits, and a reader that
// disagreed with it could stop a publish.
import { z } from 'zod';
import { columnsOf, forEachTable, type TableName } from './content-types.ts';
import type { FieldDefinition } from './definition.ts';
import type { Row } from './rows.ts';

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

// oxlint-disable-next-line no-unsafe-type-assertion -- `schemaOf` makes at run time what `Row` says
export const rowSchemas = forEachTable((table): unknown => {
  const columns = columnsOf(table).map((field) => [field.column, schemaOf(field)]);
  return z.object({ id: z.string(), ...Object.fromEntries(columns) });
}) as RowSchemas;
