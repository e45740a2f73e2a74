import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import type { Fields } from '@joinery/shared/sync/protocol';
import type { ComponentType } from 'react';

/** A field's last word before saving: values to set, or a message to show under an input. */
export type Settlement = { values: Fields } | { name: string; error: string };

/** One part of a form: the columns it edits, and its input. */
export interface Field<Column extends string = string> {
  columns: Column[];
  /** Reads and writes the form through `useController`. */
  Input: ComponentType;
  /** Where its photos go, if it takes any. */
  bucket?: Bucket;
  /** For rules that need the table's other rows, which a schema cannot see. */
  settle?: (values: Fields, otherRows: Fields[]) => Settlement;
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function formValuesOf(fields: Field[], row: Fields): Fields {
  const columns = fields.flatMap((field) => field.columns);
  return Object.fromEntries(columns.map((column) => [column, asText(row[column])]));
}
