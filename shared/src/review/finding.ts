import { v3 } from 'uuid';
import { typeOf, type PublicTableName } from '../content/content-types.ts';
import type { Fields } from '../content/rows.ts';
import { english, i18n, type Message } from '../i18n/i18n.ts';
import type { Wanted } from './suggestions.ts';

/** In the order in which they are worth fixing. */
export const findingKinds = {
  contact: i18n.t('Contact details'),
  default: i18n.t('Facts to confirm'),
  link: i18n.t('Links that lead nowhere'),
  'unused-picture': i18n.t('Pictures the website could not use'),
  'unused-pdf': i18n.t('PDFs the website could not use'),
  unreadable: i18n.t('Values the website could not read'),
  placeholder: i18n.t('Placeholder text'),
  picture: i18n.t('Missing pictures'),
  text: i18n.t('Missing words'),
  alt: i18n.t('Pictures with no description'),
  seo: i18n.t('Search results'),
  sample: i18n.t('Sample pictures'),
};

/** The form, and the field in it, where a finding is put right. */
export interface Place {
  table: PublicTableName;
  id: string;
  field: string;
  /** What to highlight in the field: words, or the address of a link or a picture. */
  passage?: string;
  /** For details and gallery photos. */
  categoryId?: string | undefined;
  isNew?: boolean;
}

export interface Finding {
  /**
   * Stable while the fault is unchanged. If the fault changes, an old dismissal no longer applies.
   */
  id: string;
  kind: keyof typeof findingKinds;
  /** The name of the row, such as "Doors (product)". */
  name: string;
  /** A whole sentence, with `nameMark` where the name goes: "{name} has no picture". */
  fault: string;
  place: Place;
  /** The text that the language model could suggest to fix it. */
  suggestible?: Wanted | undefined;
}

/** A stored row, as the checks see it. */
export interface Checked {
  table: PublicTableName;
  row: Fields & { id: string };
  name: string;
  /** `name` in English, for the id of another row's finding that mentions this row. */
  englishName: string;
  placeOf: (field: string) => Place;
}

/** Whether a field, such as "title_ar" or "faq_ar.0.answer", is in one of the Arabic columns. */
export function isArabicField(table: PublicTableName, field: string): boolean {
  return typeOf(table).fields[field.split('.')[0] ?? '']?.arabicOf !== undefined;
}

/** Stands for the finding's name in its sentence, so that the screen can show the name in bold. */
export const nameMark = '{name}';

/**
 * A dismissal stores the finding's id, so the id must not change with the admin's language or the
 * row's name. It is therefore a hash of the English sentence without the name. Pass `identity` to
 * hash a different sentence from the one that is shown.
 */
export function finding(
  kind: Finding['kind'],
  {
    name: own,
    placeOf,
    table,
  }: Pick<Checked, 'name' | 'placeOf'> & Partial<Pick<Checked, 'table'>>,
  field: string,
  fault: Message,
  identity: Message = fault,
): Finding {
  const place = placeOf(field);
  const name =
    table && isArabicField(table, field)
      ? i18n.t('The Arabic version of {name}', { name: own })
      : own;
  const unnamed = english.t(identity.id, { ...identity.values, name: '' }).trimStart();
  const id = v3(JSON.stringify([kind, place.table, place.id, place.field, unnamed]), v3.URL);
  return { id, kind, name, fault: i18n.t(fault.id, { ...fault.values, name: nameMark }), place };
}

export function pointingAt(passage: string | undefined, found: Finding): Finding {
  return passage ? { ...found, place: { ...found.place, passage } } : found;
}
