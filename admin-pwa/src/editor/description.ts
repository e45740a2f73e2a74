import { hasColumn, type EditedTable } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { FormDraft } from '../data/store/database.ts';
import type { SeenRow } from '../data/store/deletion.ts';
import type { FormResult } from '../data/store/drafts.ts';
import type { Column } from './columns.tsx';
import { asText, type Field } from './fields/field.ts';

/** A row as a list shows it. It may carry more than its table's columns, for cells and fields. */
export type ListedRow = Fields & {
  id: string;
  /** Listed, but not in its table until it is first saved. */
  isUnsaved?: boolean;
};

export interface Saving {
  draft: FormDraft;
  all: Fields;
  touched: Fields;
}

/** What a form needs to know about a kind of row. Its schema is the table's, in `shared`. */
export interface FormDescription {
  table: EditedTable;
  /** For messages: "product category". */
  singular: string;
  fields: Field[];
  /** For a form that is more than one row with the id it was opened with. */
  adjust?: (saving: Saving) => Partial<FormResult>;
  /** Rows of other tables that the form edits too. They share its history, and go with it. */
  partsOf?: (row: Fields) => SeenRow[];
}

export interface Collection extends FormDescription {
  /** For buttons and dialog titles: "Category". */
  noun: string;
  plural: string;
  columns: Column[];
  /** Where new rows come from somewhere else, the list has no Add button. */
  canAdd?: boolean;
  /** For a row that the site has received, and has no use for. */
  isUnused?: (row: ListedRow) => boolean;
  canDelete?: (row: ListedRow) => boolean;
  /** What else goes when a row is deleted. */
  deleteWarning?: string;
  isReorderable?: boolean;
  empty?: string;
  /** What a new row's form starts with. `subject` is from the address that opened it. */
  preset?: (rows: ListedRow[], subject: string | undefined) => Fields;
  /** In place of "Edit {noun}". */
  editTitle?: (row: Fields) => string;
}

export function titleOf(description: FormDescription | Collection, row: Fields): string {
  if (!('columns' in description)) return description.singular;
  const titleColumn = description.columns.find(({ role }) => role === 'title');
  return (
    asText(row[titleColumn?.name ?? '']).trim() ||
    i18n.t('Unnamed {singular}', { singular: description.singular })
  );
}

/** Parts a listed row into what its table holds and what the list added. */
export function splitRow(table: EditedTable, row: ListedRow): { base: Fields; preset: Fields } {
  const entries = Object.entries(row);
  const isStored = ([name]: [string, unknown]): boolean => !row.isUnsaved && hasColumn(table, name);
  return {
    base: Object.fromEntries(entries.filter(isStored)),
    preset: Object.fromEntries(entries.filter((entry) => !isStored(entry))),
  };
}

export function draftOf(table: EditedTable, row: ListedRow): FormDraft {
  return { table, id: row.id, isNew: row.isUnsaved === true, ...splitRow(table, row), values: {} };
}

/** The row as the form shows it. */
export function shownRow({ base, preset, values }: FormDraft): Fields {
  return { ...base, ...preset, ...values };
}

export function nextPosition(rows: Fields[]): number {
  return rows.reduce((highest, row) => Math.max(highest, Number(row['position'])), 0) + 1;
}

/** False for a row that is listed before it is first saved. */
export function isAdding({ isNew, preset }: FormDraft): boolean {
  return isNew && preset?.['isUnsaved'] !== true;
}
