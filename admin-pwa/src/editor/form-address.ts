import { typeOf, type TableName } from '@joinery/shared/content/content-types';
import { ownerOf, parentLink, partOf } from '@joinery/shared/content/links';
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
  /** The screen to open it on, in place of its usual one. */
  screen?: string | undefined;
}

export function hasForm(table: TableName): boolean {
  return typeOf(table).section !== undefined;
}

/** The screens that edit a category together with its details. */
const wholeScreens: Partial<Record<TableName, string>> = {
  product_categories: 'products',
  maintenance_categories: 'services',
};

function addressOn(screen: string | undefined, place: FormPlace): string {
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
  return `${adminPath}/${screen ?? typeOf(table).section}?${query.toString()}`;
}

/** The admin address that opens a row's form. A category's details open with their category. */
export function formAddress(place: FormPlace): string {
  const { table, categoryId } = place;
  const owner = partOf(table) === 'details' ? parentLink(table)?.to : undefined;
  return owner && categoryId
    ? formAddress({ ...place, table: owner, id: categoryId, isNew: false })
    : addressOn(place.screen ?? wholeScreens[table], place);
}

/** A half-written form reopens on the screen that it was written on, which has all its fields. */
export function draftAddress(draft: FormDraft, at?: Pick<FormPlace, 'field' | 'passage'>): string {
  const { base, preset, values } = draft;
  return addressOn(draft.screen, {
    ...draft,
    ...at,
    categoryId: ownerOf(draft.table, { ...base, ...preset, ...values })?.id,
  });
}
