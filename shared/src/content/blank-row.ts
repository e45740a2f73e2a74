import { z } from 'zod';
import { rowSchemas, type TableName } from './rows.ts';

function blankValue(column: z.ZodType): unknown {
  if (column instanceof z.ZodBoolean) return false;
  return column instanceof z.ZodString ? '' : null;
}

/** Every column of a table, empty. */
export function blankRow(table: TableName): Record<string, unknown> {
  const columns = Object.entries<z.ZodType>(rowSchemas[table].shape);
  return Object.fromEntries(columns.map(([name, column]) => [name, blankValue(column)]));
}
