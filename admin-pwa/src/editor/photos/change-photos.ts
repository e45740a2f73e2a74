// Replacing and deleting photos. Each row that uses one gets a change of its own, so a conflict in
// one row holds up no other.
import type { TableName } from '@joinery/shared/content/content-types';
import {
  isInGallery,
  photoLibrary,
  type Photo,
  type PhotoUse,
} from '@joinery/shared/content/photo-library';
import { mayChange, type Role } from '@joinery/shared/content/roles';
import { editPictures, type PictureEditor } from '@joinery/shared/content/row-pictures';
import type { Fields } from '@joinery/shared/content/rows';
import {
  translatedColumns,
  translationState,
  withDigests,
} from '@joinery/shared/content/translation';
import { uniqBy } from 'es-toolkit';
import type { Store } from '../../data/store/database.ts';
import { readFacts } from '../../data/store/facts.ts';
import type { Change } from '../../data/store/outbox.ts';
import { readContent, userIdOf } from '../../data/store/rows.ts';
import { placeName } from './places.ts';

/** Queuing slows with the square of the outbox's length. Bulk Upload has the same limit. */
export const batchLimit = 500;

/** Leaves out each use that the person cannot change, such as the logo for an editor. */
export function changeablePhotos(
  content: ReadonlyMap<TableName, Fields[]>,
  person: { id: string; role: Role },
): Photo[] {
  return photoLibrary(content, ({ table, row }) => mayChange(person, table, row));
}

/** The photos as they are stored now. The screen may not yet show a change that was just made. */
export async function readPhotos(store: Store, paths: string[]): Promise<Photo[]> {
  const wanted = new Set(paths);
  const { role = 'owner' } = await readFacts(store);
  const photos = changeablePhotos(await readContent(store), { id: userIdOf(store), role });
  return photos.filter(({ path }) => wanted.has(path));
}

/** One use for each row that shows any of the photos. */
export function rowsUsing(photos: Photo[]): PhotoUse[] {
  return uniqBy(
    photos.flatMap(({ uses }) => uses),
    ({ table, id }) => table + id,
  );
}

/** A picture's description is a small part of a text or a hero, which stays out of date if it was. */
function withPictureDigests({ table }: PhotoUse, base: Fields, edits: Fields): Fields {
  const values = withDigests(table, base, edits);
  for (const { column, digest, kind } of translatedColumns(table)) {
    const isWhole = kind !== 'richText' && kind !== 'json';
    const stamp = values[digest];
    if (isWhole || typeof stamp !== 'string') continue;
    if (translationState(table, base, column) === 'out-of-date')
      values[digest] = stamp.replace(/^[^.]+/, 'earlier');
  }
  return values;
}

/** Nothing if the edit leaves the row as it is, as it does a tile that follows its category. */
export function editedRow(use: PhotoUse, edit: PictureEditor, base: Fields = use.row): Change[] {
  const { table, id } = use;
  const values = withPictureDigests(use, base, editPictures({ ...use, row: base }, edit));
  if (Object.keys(values).length === 0) return [];
  return [{ title: placeName(use), operations: [{ kind: 'update', table, id, base, values }] }];
}

export function replacementOf(photo: Photo, url: string): Change[] {
  return rowsUsing([photo]).flatMap((use) =>
    editedRow(use, ({ path }) => (path === photo.path ? { url } : undefined)),
  );
}

/** A gallery's row is deleted. Any other row stays, without the photo. */
export function removalOf(photos: Photo[]): Change[] {
  const paths = new Set(photos.map(({ path }) => path));
  return rowsUsing(photos).flatMap((use): Change[] => {
    if (!isInGallery(use))
      return editedRow(use, ({ path }) => (paths.has(path) ? { url: null } : undefined));
    const { table, id, row: base } = use;
    const title = use.alt || placeName(use);
    return [{ title, operations: [{ kind: 'delete', table, id, base, values: {} }] }];
  });
}
