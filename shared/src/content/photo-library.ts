// Every picture that the content uses, once each, with the places that use it.
import { photoDescription } from '../photos/gallery-alt.ts';
import { timeOf } from '../text/dates.ts';
import { firstText } from '../text/stored-text.ts';
import { typeOf, type TableName } from './content-types.ts';
import { isHeld } from './held.ts';
import { parentLink, partOf } from './links.ts';
import { byPosition } from './order.ts';
import { byIdentity } from './by-identity.ts';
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

/** A row is read again only when it or its parent has changed. */
const usesOf = byIdentity(
  (row: Fields, table: TableName, parent: Fields | undefined): PhotoUse[] => {
    const holder = { table, row, id: String(row['id']), parent };
    return picturesIn(holder).map((place) => Object.assign(place, holder));
  },
);

const byId = byIdentity((rows: Fields[]) => new Map(rows.map((row) => [row['id'], row])));

function usesIn(content: ReadonlyMap<TableName, Fields[]>): PhotoUse[] {
  return [...content].flatMap(([table, rows]) => {
    const link = parentLink(table);
    const parents = link && byId(content.get(link.to) ?? []);
    return rows.flatMap((row) => {
      const parentId = link && firstText(row[link.column]);
      const parent = parents?.get(parentId);
      // On a device, the parts of a deleted row remain until the deletion has been sent.
      return parentId !== undefined && !parent ? [] : usesOf(row, table, parent);
    });
  });
}

/** A page is not shown in lists, so no photo stands for it. */
function canLead(use: PhotoUse): boolean {
  const parent = parentLink(use.table)?.to;
  return isInGallery(use) && parent !== undefined && typeOf(parent).address !== undefined;
}

const asLead = byIdentity((use: PhotoUse): PhotoUse => ({ ...use, isLead: true }));

function withLeads(uses: PhotoUse[]): PhotoUse[] {
  const pictured = new Set(
    uses.flatMap(({ table, id, parent, field }) => {
      if (field === 'category_image_url') return id;
      return table === 'home_products' ? parent?.['id'] : [];
    }),
  );
  const order = byPosition();
  const firsts = new Map<unknown, Fields & { id: string; use: PhotoUse }>();
  for (const use of uses) {
    if (pictured.has(use.parent?.['id']) || !canLead(use) || isHeld(use.table, use.row)) continue;
    const { position, created_at } = use.row;
    const placed = {
      use,
      id: use.id,
      position: typeof position === 'number' ? position : null,
      created_at: firstText(created_at) ?? '',
    };
    const first = firsts.get(use.parent);
    if (!first || order(placed, first) < 0) firsts.set(use.parent, placed);
  }
  return uses.map((use) => (firsts.get(use.parent)?.use === use ? asLead(use) : use));
}

const dated = byIdentity((use: PhotoUse) => ({
  use,
  time: timeOf(firstText(use.row['created_at']) ?? '') ?? 0,
}));

const lastPhotos = new WeakMap<PhotoUse, Photo>();

/** A photo whose uses have not changed stays the same object. */
function photoOf(path: string, uses: [PhotoUse, ...PhotoUse[]]): Photo {
  const last = lastPhotos.get(uses[0]);
  if (last?.uses.length === uses.length && last.uses.every((use, at) => use === uses[at]))
    return last;
  const photo = {
    path,
    uses,
    description: firstText(...uses.map(descriptionOf)) ?? '',
    arabicDescription: firstText(...uses.map(({ arabicAlt }) => arabicAlt)) ?? '',
    isUndescribed: uses.some(lacksDescription),
    isHeld: uses.every(({ table, row }) => isHeld(table, row)),
  };
  lastPhotos.set(uses[0], photo);
  return photo;
}

const oldestFirst = byIdentity((content: ReadonlyMap<TableName, Fields[]>) =>
  withLeads(usesIn(content))
    .map((use) => dated(use))
    .toSorted(
      ({ time, use: { id } }, other) =>
        time - other.time || Number(id > other.use.id) - Number(id < other.use.id),
    ),
);

/** Newest first, by the oldest row that uses each, so that no edit moves a photo. */
export function photoLibrary(
  content: ReadonlyMap<TableName, Fields[]>,
  isIncluded: (use: PhotoUse) => boolean = () => true,
): Photo[] {
  const byPath = new Map<string, [PhotoUse, ...PhotoUse[]]>();
  for (const { use } of oldestFirst(content)) {
    if (!isIncluded(use)) continue;
    const uses = byPath.get(use.path);
    if (uses) uses.push(use);
    else byPath.set(use.path, [use]);
  }
  return [...byPath].toReversed().map(([path, uses]) => photoOf(path, uses));
}
