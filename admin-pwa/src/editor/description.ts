import type { Row, TableName } from '@joinery/shared/content/rows';
import type { Fields } from '@joinery/shared/sync/protocol';
import type { ComponentType } from 'react';
import type { z } from 'zod';
import type { Column } from './columns.tsx';
import { asText, type Field } from './fields/field.ts';

/** A tab of the dashboard. */
export interface Section {
  /** Its address under /admin. */
  path: string;
  title: string;
  description: string;
  /** The table it edits, so that a change needing attention can be reopened here. */
  table?: TableName;
  Screen: ComponentType;
}

/** What the table and the dialog need to know about a kind of row. */
export interface Collection<Table extends TableName = TableName, Name extends string = string> {
  table: Table;
  /** For buttons and dialog titles: "Category". */
  noun: string;
  /** For messages: "product category", "product categories". */
  singular: string;
  plural: string;
  columns: Column<Name>[];
  fields: Field<Name>[];
  schema: z.ZodType<Fields, Fields>;
  /** What else goes when a row is deleted. */
  deleteWarning?: string;
}

export type ColumnName<Table extends TableName> = keyof Row<Table> & string;

export function titleOf({ columns, singular }: Collection, row: Fields): string {
  const titleColumn = columns.find(({ role }) => role === 'title');
  return asText(row[titleColumn?.name ?? '']).trim() || `Unnamed ${singular}`;
}
