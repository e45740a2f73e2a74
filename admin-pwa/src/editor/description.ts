import { hasColumn, type EditedTable } from '@joinery/shared/content/content-types';
import { recordKinds, shownText } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { omitBy, pickBy } from 'es-toolkit';
import type { z } from 'zod';
import type { FormDraft, Store } from '../data/store/database.ts';
import type { SeenRow } from '../data/store/deletion.ts';
import type { FormResult } from '../data/store/drafts.ts';
import type { Column } from './columns.tsx';
import type { Field } from './fields/field.ts';

/** A row as a list shows it. It may carry more than its table's columns, for cells and fields. */
export type ListedRow = Fields & {
  id: string;
  /** Listed, but not in its table until it is first saved. */
  isUnsaved?: boolean;
  /** The row as its table holds it, where the list shows values that come from another row. */
  stored?: Fields;
};

export interface Saving {
  draft: FormDraft;
  /** Every value in the form, after parsing. */
  all: Fields;
  /** Those of them that were changed. */
  touched: Fields;
  /** What is written unless this is overridden. */
  values: Fields;
}

/** A section's own messages, each a whole one. Any that it leaves out has a general default. */
export interface Wording {
  /** The button that adds a row, and the title of the form that it opens. */
  add?: string;
  /** The title of an existing row's form. */
  edit?: string | ((row: Fields) => string);
  empty?: string;
  /** What the list of unsent changes calls a reordering. */
  reordered?: string;
  /** Follows the question before a deletion, and says what else is affected. */
  deleteWarning?: string;
  loadFailed?: (reason: string) => string;
  /** These two are headings: the reason is shown after them. */
  saveFailed?: string;
  deleteFailed?: string;
}

/** What a form needs to know about a kind of row. Its schema is the table's, in `shared`. */
export interface FormDescription {
  table: EditedTable;
  wording: Wording;
  fields: Field[];
  /** Its address under /admin, if that is not its table's section. Its drafts reopen there. */
  screen?: string;
  /**
   * The schemas of the fields that are not its table's columns, which `adjust` saves. A form that has
   * this may also leave columns out.
   */
  schema?: Record<string, z.ZodType>;
  /** True shows the preview from the start, on a screen with room for it beside the form. */
  opensWithPreview?: boolean;
  /** Overrides what is saved, such as to write other tables' rows too, or to derive the id. */
  adjust?: (saving: Saving) => Partial<FormResult>;
  /** Other tables' rows that the form edits too. They share its history and are deleted with it. */
  partsOf?: (row: Fields) => SeenRow[];
  /** The one of them whose columns are among the form's own values: see `second-row.ts`. */
  secondRowIn?: (row: Fields | undefined) => SeenRow | undefined;
}

export interface Collection extends FormDescription {
  columns: Column[];
  /** False hides the Add button, for a section that adds rows in another way. */
  canAdd?: boolean;
  /** True for a row that is published but appears nowhere. Its state reads Synced, not Live. */
  isUnused?: (row: ListedRow) => boolean;
  canDelete?: (row: ListedRow) => boolean;
  isReorderable?: boolean;
  /** Stores a new order, for a list in which some rows are not in the table yet. */
  saveOrder?: (store: Store, rows: ListedRow[]) => Promise<void>;
  /** Brings up to date what a half-written form shows of other rows, where nothing was typed. */
  resume?: (draft: FormDraft, row: ListedRow) => FormDraft;
  /** What a new row's form starts with. `subject` is from the address that opened it. */
  preset?: (rows: ListedRow[], subject: string | undefined) => Fields;
}

export function titleOf(description: FormDescription | Collection, row: Fields): string {
  const columns = 'columns' in description ? description.columns : [];
  const titleColumn = columns.find(({ role }) => role === 'title');
  return shownText(row, titleColumn?.name ?? '') || recordKinds[description.table];
}

/** Splits a listed row into its stored columns (`base`) and what the list added (`preset`). */
export function splitRow(table: EditedTable, row: ListedRow): { base: Fields; preset: Fields } {
  const { stored, ...listed } = row;
  const base =
    stored ?? pickBy<Fields>(listed, (_value, name) => !row.isUnsaved && hasColumn(table, name));
  return {
    base,
    preset: omitBy<Fields>(listed, (value, name) => name in base && value === base[name]),
  };
}

export function draftOf(table: EditedTable, row: ListedRow): FormDraft {
  return { table, id: row.id, isNew: row.isUnsaved === true, ...splitRow(table, row), values: {} };
}

/** A reopened parked change has no `preset` of its own, so it takes the listed row's. */
export function resumedDraft(table: EditedTable, stored: FormDraft, row?: ListedRow): FormDraft {
  return { preset: row && splitRow(table, row).preset, ...stored };
}

/** The row as the form shows it. */
export function shownRow({ base, preset, values }: FormDraft): Fields {
  return { ...base, ...preset, ...values };
}

/** Whether the user is adding a row. An `isUnsaved` row is new, but to the user it is an edit. */
export function isAdding({ isNew, preset }: FormDraft): boolean {
  return isNew && preset?.['isUnsaved'] !== true;
}
