// Gives any parent's form its gallery. The form has `galleryField(table)` among its fields, and its
// list adds `photos` and the gallery's `parts` to each row: see `sections/projects/project-rows.tsx`.
import type { GalleryTable } from '@joinery/shared/content/content-types';
import { galleryLink } from '@joinery/shared/content/links';
import { byPosition } from '@joinery/shared/content/order';
import { firstText } from '@joinery/shared/text/stored-text';
import { shownRow, titleOf, type Collection, type ListedRow } from '../description.ts';
import { partsIn, withPresentParts } from '../parts.ts';
import { galleryChanges, photosIn, photosSchema } from './gallery-changes.ts';

/** A gallery table's rows in order, by their parent's id. */
export function byParent(
  table: GalleryTable,
  rows: ListedRow[],
): Map<string | undefined, ListedRow[]> {
  const { column } = galleryLink(table);
  const galleries = Map.groupBy(rows, (row) => firstText(row[column]));
  return new Map([...galleries].map(([id, photos]) => [id, photos.toSorted(byPosition())]));
}

export function withGallery(table: GalleryTable, collection: Collection): Collection {
  return {
    ...collection,
    schema: { ...collection.schema, photos: photosSchema },
    // The photos come last, since History can cover only so many rows.
    partsOf: (row) => [...(collection.partsOf?.(row) ?? []), ...partsIn(row, table)],
    resume: (draft, row) =>
      withPresentParts(table, 'photos', collection.resume?.(draft, row) ?? draft, row),
    adjust(saving) {
      const { draft, all, touched } = saving;
      const own = collection.adjust?.(saving) ?? {};
      if (touched['photos'] === undefined) return own;
      const changes = galleryChanges(table, {
        id: own.id ?? draft.id,
        name: own.title ?? titleOf(collection, { ...shownRow(draft), ...all }),
        seen: partsIn(draft.preset, table),
        photos: photosIn(touched['photos']),
      });
      return { ...own, alongside: [...(own.alongside ?? []), ...changes] };
    },
  };
}
