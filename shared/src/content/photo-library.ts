// Every picture that the content uses, once each, with the places that use it.
import { uniqBy } from 'es-toolkit';
import { photoDescription } from '../photos/gallery-alt.ts';
import { timeOf } from '../text/dates.ts';
import { firstText } from '../text/stored-text.ts';
import { typeOf, type TableName } from './content-types.ts';
import { isHeld } from './held.ts';
import { parentLink, parentOf, partOf } from './links.ts';
import { byPosition } from './order.ts';
import { picturesIn, type PicturePlace, type PictureRow } from './row-pictures.ts';
import type { Fields } from './rows.ts';

export interface PhotoUse extends PictureRow, PicturePlace {
  id: string;
  /** The first of a gallery, which stands for a project, or a product or service with no picture. */
  isLead?: boolean;
}

export interface Photo {
  path: string;
  uses: PhotoUse[];
  /** The first that any use has, or empty. */
  description: string;
  arabicDescription: string;
  /** Some use that can hold a description has none. */
  isUndescribed: boolean;
  /** Every use waits for approval, so the site does not show it. */
  isHeld: boolean;
}

export function isInGallery({ table }: PhotoUse): boolean {
  return partOf(table) === 'gallery';
}

/** In a gallery, a caption counts as a description, and Bulk Upload's default does not. */
export function descriptionOf(use: PhotoUse): string | undefined {
  return isInGallery(use) ? photoDescription(use.row) : firstText(use.alt);
}

export function lacksDescription(use: PhotoUse): boolean {
  return use.alt !== undefined && descriptionOf(use) === undefined;
}

/** Whether the use is in that row or in one of its parts, such as a product's gallery or tile. */
export function belongsTo(use: PhotoUse, id: string): boolean {
  return use.id === id || use.parent?.['id'] === id;
}

function usesIn(content: ReadonlyMap<TableName, Fields[]>): PhotoUse[] {
  const byId = new Map([...content.values()].flat().map((row) => [row['id'], row]));
  return [...content].flatMap(([table, rows]) =>
    rows.flatMap((row) => {
      const parentId = parentOf(table, row)?.id;
      const holder = { table, row, id: String(row['id']), parent: byId.get(parentId) };
      // On a device, the parts of a deleted row remain until the deletion has been sent.
      if (parentId !== undefined && !holder.parent) return [];
      return picturesIn(holder).map((place) => ({ ...holder, ...place }));
    }),
  );
}

/** A page is not shown in lists, so no photo stands for it. */
function canLead(use: PhotoUse): boolean {
  const parent = parentLink(use.table)?.to;
  return isInGallery(use) && parent !== undefined && typeOf(parent).address !== undefined;
}

function withLeads(uses: PhotoUse[]): PhotoUse[] {
  const pictured = new Set(
    uses.flatMap(({ table, id, parent, field }) => {
      if (field === 'category_image_url') return id;
      return table === 'home_products' ? parent?.['id'] : [];
    }),
  );
  const inOrder = uses
    .filter((use) => canLead(use) && !isHeld(use.table, use.row))
    .filter((use) => !pictured.has(use.parent?.['id']))
    .map((use) => ({ ...use.row, id: use.id, use }))
    .toSorted(byPosition());
  const leads = new Set(uniqBy(inOrder, ({ use }) => use.parent).map(({ use }) => use));
  return uses.map((use) => (leads.has(use) ? { ...use, isLead: true } : use));
}

/** Newest first, by the oldest row that uses each, so that no edit moves a photo. */
export function photoLibrary(
  content: ReadonlyMap<TableName, Fields[]>,
  isIncluded: (use: PhotoUse) => boolean = () => true,
): Photo[] {
  const oldestFirst = withLeads(usesIn(content))
    .filter(isIncluded)
    .map((use) => ({ use, time: timeOf(firstText(use.row['created_at']) ?? '') ?? 0 }))
    .toSorted((one, other) => one.time - other.time || one.use.id.localeCompare(other.use.id));
  const byPath = new Map<string, PhotoUse[]>();
  for (const { use } of oldestFirst) byPath.set(use.path, [...(byPath.get(use.path) ?? []), use]);
  return [...byPath].toReversed().map(([path, uses]) => ({
    path,
    uses,
    description: firstText(...uses.map(descriptionOf)) ?? '',
    arabicDescription: firstText(...uses.map(({ arabicAlt }) => arabicAlt)) ?? '',
    isUndescribed: uses.some(lacksDescription),
    isHeld: uses.every(({ table, row }) => isHeld(table, row)),
  }));
}
