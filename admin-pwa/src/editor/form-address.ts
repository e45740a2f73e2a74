import { typeOf, type TableName } from '@joinery/shared/content/content-types';
import { ownerOf, parentLink, partOf } from '@joinery/shared/content/links';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import type { FormDraft } from '../data/store/database.ts';

export interface EditorTarget {
  id: string;
  isNew: boolean;
  /** What a new row is for, such as the category that needs details. */
  subject?: string;
}

export function editorQuery({ id, isNew, subject }: EditorTarget): string {
  return new URLSearchParams({
    [isNew ? 'add' : 'edit']: id,
    ...(subject && { for: subject }),
  }).toString();
}

interface FormPlace {
  table: TableName;
  id: string;
  isNew?: boolean;
  categoryId?: string | undefined;
  field?: string;
  passage?: string;
}

export function hasForm(table: TableName): boolean {
  return typeOf(table).section !== undefined;
}

/** The screens that edit several rows as one thing, such as a category with its details. */
const wholeScreens: Partial<Record<TableName, string>> = {
  product_categories: 'products',
  maintenance_categories: 'services',
  site_settings: 'business',
  contact_info: 'business',
  maintainer: 'business',
};

/** The section that `formAddress` opens for a table's own row. */
export function screenOf(table: TableName): string | undefined {
  return wholeScreens[table] ?? typeOf(table).section;
}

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
  const { table, categoryId, field } = place;
  // Both tables hold the main phone, and Business has one input for it.
  if (table === 'contact_info' && field === 'phone')
    return formAddress({ ...place, field: 'primary_phone' });
  const owner = partOf(table) === 'details' ? parentLink(table)?.to : undefined;
  return owner && categoryId
    ? formAddress({ ...place, table: owner, id: categoryId, isNew: false })
    : addressOn(wholeScreens[table], place);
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

/** The history state of a form that goes back to the list it was opened from when it closes. */
export const openedFromList = 'opened-from-list';
