// A gallery inside a form is one value, a list of photos. Saving compares it with the rows as they were.
import { galleryPhoto } from '@joinery/shared/content/catalogue-fields';
import { galleryTables, type GalleryTable } from '@joinery/shared/content/content-types';
import { arabicText, optionalText } from '@joinery/shared/content/form-fields';
import { galleryLink } from '@joinery/shared/content/links';
import type { Fields } from '@joinery/shared/content/rows';
import { asObjects } from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Operation } from '@joinery/shared/sync/protocol';
import { tidyProse } from '@joinery/shared/text/typed-text';
import { mapValues, partition, pick } from 'es-toolkit';
import { z } from 'zod';
import type { SeenRow } from '../../data/store/deletion.ts';
import { createOperation } from '../../data/store/drafts.ts';
import { changedFields } from '../../data/store/operations.ts';
import type { Change } from '../../data/store/outbox.ts';
import { nextPosition, orderChanges } from '../../data/store/positions.ts';
import { asText } from '../fields/field.ts';
import { rowsIn } from '../parts.ts';
import { pendingPhotoIds } from '../photos/pending-photo.ts';

export interface Photo {
  id: string;
  image_url: string;
  alt_text: string;
  alt_text_ar: string;
  caption: string;
  caption_ar: string;
  /** Names a new photo in a message, if it cannot be used. */
  fileName: string;
}

/** Reads gallery rows, or the form's own value. */
export function photosIn(value: unknown): Photo[] {
  return asObjects(value).map((photo) => ({
    id: asText(photo['id']),
    image_url: asText(photo['image_url']),
    alt_text: asText(photo['alt_text']),
    alt_text_ar: asText(photo['alt_text_ar']),
    caption: asText(photo['caption']),
    caption_ar: asText(photo['caption_ar']),
    fileName: asText(photo['fileName']),
  }));
}

/** The first photo of a listed row that the site may show. */
export function leadPhoto(row: Fields): unknown {
  const photos = galleryTables.flatMap((table) => rowsIn(row, table));
  return photos.find((photo) => !photo['is_draft'])?.['image_url'];
}

/** For a list's row. */
export function photoCount(row: Fields): string {
  return i18n.t('{count, plural, =0 {No photos} one {# photo} other {# photos}}', {
    count: photosIn(row['photos']).length,
  });
}

export const photosSchema: z.ZodType = z.array(
  z.object({
    id: z.string(),
    // Save waits for the photos that it finds. This stops one that was added during that wait.
    image_url: z
      .string()
      .refine(
        (url) => pendingPhotoIds(url).length === 0,
        i18n.t('This photo is still being prepared. Save again in a moment.'),
      ),
    alt_text: optionalText(i18n.t('Description'), galleryPhoto.alt_text.max),
    caption: optionalText(i18n.t('Caption'), galleryPhoto.caption.max),
    alt_text_ar: arabicText(i18n.t('Description'), galleryPhoto.alt_text.max),
    caption_ar: arabicText(i18n.t('Caption'), galleryPhoto.caption.max),
  }),
);

function wordsOf(photo: Photo): Record<string, string | null> {
  const words = pick(photo, ['alt_text', 'alt_text_ar', 'caption', 'caption_ar']);
  return mapValues(words, (text) => tidyProse(text) || null);
}

interface GalleryEdit {
  id: string;
  name: string;
  /** Its rows, in order, as they were when the form opened. */
  seen: SeenRow[];
  photos: Photo[];
}

/** Each photo is a change of its own, so that it is sent as soon as its file has been uploaded. */
export function galleryChanges(table: GalleryTable, edit: GalleryEdit): Change[] {
  const { name, seen, photos } = edit;
  const before = new Map(seen.map((row) => [row.id, row]));
  const [kept, removed] = partition(seen, (row) => photos.some(({ id }) => id === row.id));
  const added = photos.filter(({ id }) => !before.has(id));
  const firstFree = nextPosition(seen.map(({ base }) => base));

  const deletions = removed.map((row): Operation => ({ kind: 'delete', ...row, values: {} }));
  const edits = photos.flatMap((photo): Operation[] => {
    const row = before.get(photo.id);
    const [opened] = photosIn([row?.base]);
    const values = opened ? changedFields(wordsOf(opened), wordsOf(photo)) : {};
    return row && Object.keys(values).length > 0 ? [{ kind: 'update', ...row, values }] : [];
  });
  const additions = added.map((photo, index): Operation => ({
    ...createOperation(table, photo.id, {
      ...wordsOf(photo),
      image_url: photo.image_url,
      [galleryLink(table).column]: edit.id,
      position: firstFree + index,
    }),
    append: { after: added[index - 1]?.id },
  }));
  const title = i18n.t('Photo of {name}', { name });
  const changes = [...deletions, ...edits, ...additions].map((operation) => ({
    title,
    operations: [operation],
  }));

  // A row with no position, which an import can leave, would be shown after the new ones.
  const isPassed = added.length > 0 && kept.some(({ base }) => base['position'] === null);
  const isInOrder = [...kept, ...added].every(({ id }, index) => id === photos[index]?.id);
  if (isInOrder && !isPassed) return changes;
  const placed = photos.map(({ id }) => ({ id, position: before.get(id)?.base['position'] }));
  // Every row is numbered, as the server may since have given an unsent one another position.
  const all = photos.map(({ id }) => id);
  const order = orderChanges(table, i18n.t('Order of photos of {name}', { name }), placed, all);
  return [...changes, ...order];
}
