// Moving photos from one gallery to the end of another.
import { galleryLink, parentLink } from '@joinery/shared/content/links';
import { byPosition } from '@joinery/shared/content/order';
import {
  belongsTo,
  isInGallery,
  type Photo,
  type PhotoUse,
} from '@joinery/shared/content/photo-library';
import type { Operation } from '@joinery/shared/sync/protocol';
import { omit } from 'es-toolkit';
import { v7 as newId } from 'uuid';
import { queueBatch } from '../../data/store/batch.ts';
import type { Store } from '../../data/store/database.ts';
import type { Change } from '../../data/store/outbox.ts';
import { placedAfter, withPlace } from '../../data/store/positions.ts';
import { parentChanges, type Gallery } from '../../editor/gallery/galleries.ts';
import { placeName } from '../../editor/photos/places.ts';

export type Obstacle = 'no-gallery' | 'already-there' | 'several-galleries' | 'half-written';

interface MoveOptions {
  to: Gallery | undefined;
  /** The parent that the grid is filtered by. */
  from: string | undefined;
  /** The rows that have a half-written form. */
  unfinished: string[];
}

/** The gallery row that would move, or why none can. */
export function rowToMove(
  photo: Photo,
  { to, from, unfinished }: MoveOptions,
): PhotoUse | Obstacle {
  const rows = photo.uses.filter(isInGallery);
  if (to && rows.some((use) => belongsTo(use, to.id))) return 'already-there';
  const filtered = rows.filter((use) => from !== undefined && belongsTo(use, from));
  const [row, ...others] = filtered.length > 0 ? filtered : rows;
  if (!row) return 'no-gallery';
  if (others.some((other) => other.parent !== row.parent)) return 'several-galleries';
  // In another table it is a new row, which the form would not save to.
  return to && to.table !== row.table && unfinished.includes(row.id) ? 'half-written' : row;
}

/**
 * Each kind of parent has a gallery table of its own. Between two, one mutation creates the row in
 * one and deletes it from the other, so the photo is never in both or in neither.
 */
function operationsFor(use: PhotoUse, to: Gallery): [Operation, ...Operation[]] {
  const { table, id, row: base } = use;
  const values = { [galleryLink(to.table).column]: to.id };
  if (table === to.table) return [{ kind: 'update', table, id, base, values }];
  const copy = { ...omit(base, ['id', parentLink(table)?.column ?? '']), ...values, position: 0 };
  return [
    { kind: 'create', table: to.table, id: newId(), base: {}, values: copy },
    { kind: 'delete', table, id, base, values: {} },
  ];
}

function inGalleryOrder(first: PhotoUse, second: PhotoUse): number {
  return (
    placeName(first).localeCompare(placeName(second)) ||
    byPosition()({ ...first.row, id: first.id }, { ...second.row, id: second.id })
  );
}

export function moveToGallery(store: Store, rows: PhotoUse[], to: Gallery): Promise<Change[]> {
  return store.transaction('rw', store.rows, store.facts, store.outbox, store.drafts, async () => {
    const changes: Change[] = [];
    let previous: Operation | undefined;
    for (const use of rows.toSorted(inGalleryOrder)) {
      const title = use.alt || to.name;
      const [joining, ...leaving] = operationsFor(use, to);
      // The first finds the end of the gallery, and each of the others follows the one before it.
      const [placed = joining, ...renumbered] = previous
        ? [placedAfter(previous, joining)]
        : (await withPlace(store, title, joining, 0)).flatMap(({ operations }) => operations);
      changes.push({ title, operations: [placed, ...leaving] });
      changes.push(...renumbered.map((operation) => ({ title: to.name, operations: [operation] })));
      previous = placed;
    }
    // Undo leaves the parent's new row, which may have been edited by then.
    await queueBatch(store, [...parentChanges(to), ...changes]);
    return changes;
  });
}
