import type { Fields } from '@joinery/shared/content/rows';
import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import type { ComponentType } from 'react';

/** A field's last word before saving: values to set, or a message to show under an input. */
export type Settlement = { values: Fields } | { name: string; error: string };

/** One part of a form: the columns it edits, and its input. */
export interface Field<Column extends string = string> {
  columns: Column[];
  /** Reads and writes the form through `useController`. */
  Input: ComponentType;
  /**
   * The form's value for a column, when that is not its text. It is also given its own result back,
   * when a half-written form is reopened.
   */
  initial?: (stored: unknown, row: Fields) => unknown;
  /** Where its photos go, if it takes any. */
  bucket?: Bucket;
  /** For rules that need the table's other rows, which a schema cannot see. */
  settle?: (values: Fields, otherRows: Fields[], isAdding: boolean) => Settlement;
}

export function asText(value: unknown): string {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? value : '';
}
