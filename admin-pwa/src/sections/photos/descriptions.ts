// Describing photos. What is typed is kept as an ordinary half-written form of each row that uses
// the photo. So it outlasts a reload, counts as unsent work, and keeps the base that was seen.
import { altText } from '@joinery/shared/content/common-fields';
import { lacksDescription, type Photo } from '@joinery/shared/content/photo-library';
import { editPictures, picturesIn } from '@joinery/shared/content/row-pictures';
import { tidyProse } from '@joinery/shared/text/typed-text';
import { mapValues } from 'es-toolkit';
import { queueBatch } from '../../data/store/batch.ts';
import type { FormDraft, Store } from '../../data/store/database.ts';
import { dropDrafts, keepDraft } from '../../data/store/kept-drafts.ts';
import type { Change } from '../../data/store/outbox.ts';
import { editedRow, rowsUsing } from '../../editor/photos/change-photos.ts';

/** What was typed for a photo. A language that was left alone is absent. */
export type Words = Partial<Record<'alt' | 'arabicAlt', string>>;

/** By their photos' paths. */
export type Typed = ReadonlyMap<string, Words>;

/** Adds each photo's words to those that it has. */
export function withWords(typed: Typed, added: (readonly [string, Words])[]): Typed {
  const all = new Map(typed);
  for (const [path, words] of added) all.set(path, { ...all.get(path), ...words });
  return all;
}

const writer = 'photo-descriptions';
const isOurs = (draft: FormDraft): boolean => draft.writer === writer;

function readOurs(store: Store): Promise<FormDraft[]> {
  return store.drafts.toArray((drafts) =>
    drafts.flatMap((draft) => [draft, ...(draft.earlier ?? [])]).filter(isOurs),
  );
}

function typedIn({ table, base, values }: FormDraft): (readonly [string, Words])[] {
  const before = picturesIn({ table, row: base });
  return picturesIn({ table, row: { ...base, ...values } }).flatMap((place, index) =>
    (['alt', 'arabicAlt'] as const)
      .filter((key) => place[key] !== before[index]?.[key])
      .map((key) => [place.path, { [key]: place[key] }] as const),
  );
}

/** What was typed and not saved. */
export function readTyped(store: Store): Promise<Typed> {
  return readOurs(store).then((drafts) => withWords(new Map(), drafts.flatMap(typedIn)));
}

/**
 * Stores the typing for the rows that use these photos. A row may hold other photos in `typed`.
 * Hundreds of rows take longer than a keystroke, so one that `isOvertaken` by the next is skipped.
 */
export function keepTyped(
  store: Store,
  photos: Photo[],
  typed: Typed,
  isOvertaken = (): boolean => false,
): Promise<void> {
  return store.transaction('rw', store.drafts, async () => {
    const kept = await readOurs(store);
    if (isOvertaken()) return;
    for (const use of rowsUsing(photos)) {
      const { table, id } = use;
      const base = kept.find((draft) => draft.id === id)?.base ?? use.row;
      const values = editPictures({ ...use, row: base }, ({ path }) => typed.get(path));
      if (Object.keys(values).length === 0) await dropDrafts(store, use, isOurs);
      else await keepDraft(store, { table, id, isNew: false, base, values, writer }, isOurs);
    }
  });
}

export function discardTyped(store: Store, photos: Photo[]): Promise<void> {
  const ids = new Set(rowsUsing(photos).map(({ id }) => id));
  return store.transaction('rw', store.drafts, async () => {
    for (const draft of await readOurs(store))
      if (ids.has(draft.id)) await dropDrafts(store, draft, isOurs);
  });
}

/**
 * Writes each typed description to every use of its photo. A photo with no English typed keeps the
 * descriptions that it has, and the one that its input showed goes to the uses that lack one.
 */
export function saveDescriptions(store: Store, photos: Photo[], typed: Typed): Promise<Change[]> {
  const byPath = new Map(photos.map((photo) => [photo.path, photo]));
  return store.transaction('rw', store.outbox, store.drafts, async () => {
    const bases = new Map((await readOurs(store)).map(({ id, base }) => [id, base]));
    const changes = rowsUsing(photos).flatMap((use) => {
      const base = bases.get(use.id) ?? use.row;
      return editedRow(
        use,
        (place) => {
          const photo = byPath.get(place.path);
          if (!photo) return undefined;
          const isFilled = photo.description && lacksDescription({ ...use, ...place, row: base });
          return {
            ...(isFilled && { alt: photo.description.slice(0, altText.max) }),
            ...mapValues(typed.get(place.path) ?? {}, (text = '') => tidyProse(text)),
          };
        },
        base,
      );
    });
    await discardTyped(store, photos);
    await queueBatch(store, changes);
    return changes;
  });
}
