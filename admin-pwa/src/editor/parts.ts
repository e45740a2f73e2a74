// A form that edits other tables' rows too gets them with its listed row, under `parts`. They become
// the draft's `preset`, so a save is compared with the rows as they were when the form opened.
import type { TableName } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import { asObject, asObjects } from '@joinery/shared/content/stored-json';
import { pick } from 'es-toolkit';
import type { FormDraft } from '../data/store/database.ts';
import type { SeenRow } from '../data/store/deletion.ts';
import type { ListedRow } from './description.ts';
import { asText } from './fields/field.ts';

/** One table's rows that belonged to it when it was listed. */
export function rowsIn(row: Fields | undefined, table: TableName): ListedRow[] {
  const rows = asObjects(asObject(row?.['parts'])[table]);
  return rows.map((part) => ({ ...part, id: asText(part['id']) }));
}

export function partsIn(row: Fields | undefined, table: TableName): SeenRow[] {
  return rowsIn(row, table).map((base) => ({ table, id: base.id, base }));
}

/**
 * Other screens and devices change these rows while a form is half-written. If `field`, which edits
 * them, was not touched, the form reopens with the rows as they are now.
 */
export function withPresentParts(
  table: TableName,
  field: string,
  draft: FormDraft,
  row: Fields,
): FormDraft {
  if (field in draft.values) return draft;
  const parts = { ...asObject(draft.preset?.['parts']), ...pick(asObject(row['parts']), [table]) };
  return { ...draft, preset: { ...draft.preset, [field]: row[field], parts } };
}
