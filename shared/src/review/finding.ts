import { v3 } from 'uuid';
import type { PublicTableName } from '../content/content-types.ts';
import type { Fields } from '../content/rows.ts';
import type { Wanted } from './suggestions.ts';

/** In the order in which they are worth fixing. */
export const findingKinds = {
  contact: 'Contact details',
  default: 'Facts to confirm',
  link: 'Links that lead nowhere',
  'unused-picture': 'Pictures the website could not use',
  unreadable: 'Values the website could not read',
  placeholder: 'Placeholder text',
  picture: 'Missing pictures',
  text: 'Missing words',
  alt: 'Pictures with no description',
  seo: 'Search results',
  sample: 'Sample pictures',
};

/** The form, and the field in it, where a finding is put right. */
export interface Place {
  table: PublicTableName;
  id: string;
  field: string;
  /** For details and gallery photos. */
  categoryId?: string | undefined;
  isNew?: boolean;
}

export interface Finding {
  /** It stays the same for as long as the fault does, so that a dismissal lapses with it. */
  id: string;
  kind: keyof typeof findingKinds;
  /** What it is about, in the owner's words. */
  name: string;
  /** Follows the name: "has no picture". */
  fault: string;
  place: Place;
  /** What a model could be asked to write for it. */
  suggestible?: Wanted | undefined;
}

/** A stored row, as the checks see it. */
export interface Checked {
  table: PublicTableName;
  row: Fields & { id: string };
  name: string;
  placeOf: (field: string) => Place;
}

export function finding(
  kind: Finding['kind'],
  { name, placeOf }: Pick<Checked, 'name' | 'placeOf'>,
  field: string,
  fault: string,
): Finding {
  const place = placeOf(field);
  const id = v3(JSON.stringify([kind, place.table, place.id, place.field, fault]), v3.URL);
  return { id, kind, name, fault, place };
}
