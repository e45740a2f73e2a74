import { typeOf, type TableName } from '@joinery/shared/content/content-types';
import { ownerOf, partOf } from '@joinery/shared/content/links';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import type { FormDraft } from '../data/store/database.ts';
import { editorQuery } from './editor-address.ts';

interface FormPlace {
  table: TableName;
  id: string;
  isNew?: boolean;
  categoryId?: string | undefined;
  field?: string;
  passage?: string;
  /** The screen to open it on, in place of its table's section. */
  screen?: string | undefined;
}

export function hasForm(table: TableName): boolean {
  return typeOf(table).section !== undefined;
}

/** The admin address that opens a row's form. */
export function formAddress(place: FormPlace): string {
  const { table, id, isNew = false, categoryId, field, passage } = place;
  const query = new URLSearchParams(
    table === 'page_content'
      ? { piece: id }
      : editorQuery({ id, isNew, subject: isNew ? categoryId : undefined }),
  );
  // A gallery shows one category at a time, under its Manage tab.
  if (partOf(table) === 'gallery') {
    query.set('tab', 'manage');
    query.set('category', categoryId ?? '');
  }
  if (field) query.set('field', field);
  if (passage) query.set('find', passage);
  return `${adminPath}/${place.screen ?? typeOf(table).section}?${query.toString()}`;
}

export function draftAddress(draft: FormDraft, at?: Pick<FormPlace, 'field' | 'passage'>): string {
  const { base, preset, values } = draft;
  return formAddress({
    ...draft,
    ...at,
    categoryId: ownerOf(draft.table, { ...base, ...preset, ...values })?.id,
  });
}
