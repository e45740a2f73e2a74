// What the owner calls each place that uses a photo, and the form that edits it.
import { typeOf } from '@joinery/shared/content/content-types';
import { isHeld } from '@joinery/shared/content/held';
import { ownerOf, parentOf, partOf } from '@joinery/shared/content/links';
import { isInGallery, type Photo, type PhotoUse } from '@joinery/shared/content/photo-library';
import { recordKinds, recordName, shownText } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import { pageLabel } from '@joinery/shared/site/pages/copy/fixed-pages';
import { firstText } from '@joinery/shared/text/stored-text';
import { fieldLabel } from '../comparison/field-label.ts';
import { formAddress } from '../form-address.ts';
import { parentName } from '../gallery/galleries.ts';

function pageName({ row }: PhotoUse): string | undefined {
  const name = firstText(row['page_name'], row['page_slug']);
  return name && pageLabel(name, shownText(row, 'title'));
}

/** A table with one row, such as the settings, gives that row no name. */
function isOnlyRow({ table }: PhotoUse): boolean {
  return typeOf(table).naturalKey?.length === 0;
}

/** The product, post, page or person, or else the field, such as "Logo". */
export function placeName(use: PhotoUse): string {
  const { table, row, parent, columns } = use;
  const parentTable = parentOf(table, row)?.table;
  if (parent && parentTable) return parentName(parentTable, parent);
  return isOnlyRow(use) ? fieldLabel(columns[0], table) : (pageName(use) ?? recordName(table, row));
}

/** Which part of it shows the photo. */
export function placePart(use: PhotoUse): string {
  const { table, columns } = use;
  if (isHeld(table, use.row)) return i18n.t('Gallery, waiting for approval');
  if (use.isLead) return i18n.t('Gallery, and its main picture');
  if (isInGallery(use)) return i18n.t('Gallery');
  if (partOf(table) === 'home') return i18n.t('Home page');
  const kind = recordKinds[table];
  return isOnlyRow(use) ? kind : `${kind} · ${fieldLabel(columns[0], table)}`;
}

export function placeNames({ uses }: Pick<Photo, 'uses'>): string[] {
  return [...new Set(uses.map(placeName))];
}

export function photoName(photo: Photo): string {
  return photo.description || placeNames(photo).join(', ');
}

export function placeAddress({ table, id, row, field }: PhotoUse): string {
  return formAddress({ table, id, field, categoryId: ownerOf(table, row)?.id });
}
