import type { FieldDefinition } from '@joinery/shared/content/definition';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import type { ComponentType } from 'react';

/** The result of a field's check before saving: values to set, or an error for the named input. */
export type Settlement = { values: Fields } | { name: string; error: string };

/** One part of a form: the columns it edits, and its input. */
export interface Field {
  columns: string[];
  /** Reads and writes the form through `useController`. */
  Input: ComponentType;
  /**
   * The form's value for a column, when that is not its text. It is also given its own result back,
   * when a half-written form is reopened.
   */
  initial?: (stored: unknown, row: Fields, column: string) => unknown;
  /** Where its photos go, if it takes any. */
  bucket?: Bucket | undefined;
  /**
   * For rules that need the table's other rows, which a schema cannot see. `opened` is the stored
   * row as it was when the form opened.
   */
  settle?: (values: Fields, otherRows: Fields[], isAdding: boolean, opened?: Fields) => Settlement;
}

/** An input's label, hint and required mark, from its field's definition. */
export function wordsFor({ label, hint, required }: FieldDefinition): {
  label: string;
  description: string | undefined;
  required: boolean;
} {
  return {
    label: label ? i18n.t(label) : '',
    description: hint && i18n.t(hint),
    required: required !== undefined,
  };
}

export function asText(value: unknown): string {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? value : '';
}

/** The field's value is kept and saved as usual, but the form does not show it. */
export function unseen(field: Field): Field {
  return { ...field, Input: () => null };
}
