// Bulk Upload's list. It lives in the device's storage, so a batch outlasts the app being closed.
import { galleryPhoto } from '@joinery/shared/content/catalogue-fields';
import { wholeNumber } from '@joinery/shared/content/form-fields';
import { inSentence } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import { defaultAlt } from '@joinery/shared/photos/gallery-alt';
import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import { notifications } from '@mantine/notifications';
import pLimit from 'p-limit';
import { v7 as newId } from 'uuid';
import type { Store, UploadCard } from '../../data/store/database.ts';
import { readFacts } from '../../data/store/facts.ts';
import { untilUnmarked, whileMarked } from '../../data/store/tab-marks.ts';
import { choosePhoto, keepChosen } from '../../editor/photos/add-photo.ts';
import { UnusablePhoto } from '../../editor/photos/inspect.ts';
import { showFailure } from '../../ui/show-failure.ts';
import { storageErrorMessage } from '../../ui/storage-error.ts';

const { label, min } = galleryPhoto.position;
const positionSchema = wholeNumber(inSentence(label), min);

const cardLimit = 500;
const notKept = i18n.t('Adding stopped before this photo was copied. Please choose it again.');

/** A photo that is chosen again replaces the card that said it had not been copied. */
function listCards(store: Store, cards: UploadCard[]): Promise<void> {
  const isChosenAgain = ({ error, fileName, bytesBefore }: UploadCard): boolean =>
    error === notKept &&
    cards.some((card) => card.fileName === fileName && card.bytesBefore === bytesBefore);
  return store.transaction('rw', store.uploadCards, async () => {
    await store.uploadCards.filter(isChosenAgain).delete();
    if ((await store.uploadCards.count()) + cards.length > cardLimit) {
      throw new Error(i18n.t('A batch holds at most {cardLimit} photos.', { cardLimit }));
    }
    await store.uploadCards.bulkAdd(cards);
  });
}

const oneAtATime = pLimit(1);

/**
 * Files are copied one at a time to save memory. The next does not wait for this card to render.
 */
async function keepFile(store: Store, id: string): Promise<void> {
  const failure = await oneAtATime(() => keepChosen(store, id)).then(
    () => undefined,
    (error: unknown) => ({
      error: storageErrorMessage(error),
      canRetry: !(error instanceof UnusablePhoto),
    }),
  );
  await store.uploadCards.update(id, { arrivingWith: undefined, ...failure });
}

/**
 * Adds a card for every file before copying any, so that Upload All Images and a reopened app know
 * of them all.
 */
export async function addCards(
  store: Store,
  files: File[],
  replacing?: { replaces: string; bucket: Bucket },
): Promise<void> {
  if (files.length === 0) return;
  const mark = newId();
  const cards = files.map((file): UploadCard => ({
    id: choosePhoto(file, replacing?.bucket ?? 'product-gallery'),
    fileName: file.name,
    bytesBefore: file.size,
    altText: '',
    caption: '',
    arrivingWith: mark,
    ...(replacing && { replaces: replacing.replaces }),
  }));
  await whileMarked(mark, async () => {
    await listCards(store, cards);
    // If a full device cannot update a card, `reportMissing` deals with it later.
    await Promise.allSettled(cards.map(({ id }) => keepFile(store, id)));
  }).catch((error: unknown) => showFailure(i18n.t('The photos were not added'), error));
}

/**
 * Waits until the tab that was copying some files has stopped, then marks those it did not copy.
 */
export async function reportMissing(store: Store, mark: string): Promise<void> {
  await untilUnmarked(mark);
  const missing = await store.transaction('rw', store.uploadCards, store.photos, async () => {
    const kept = new Set(await store.photos.toCollection().primaryKeys());
    const cards = await store.uploadCards.filter((card) => card.arrivingWith === mark).toArray();
    for (const { id } of cards) {
      const error = kept.has(id) ? undefined : notKept;
      await store.uploadCards.update(id, { arrivingWith: undefined, error });
    }
    return cards.filter(({ id }) => !kept.has(id));
  });
  const count = missing.length;
  if (count === 0) return;
  const { role } = await readFacts(store);
  notifications.show({
    color: 'red',
    autoClose: 10_000,
    message:
      role === 'photos'
        ? i18n.t(
            'Adding stopped with {count, plural, one {# photo} other {# photos}} still to copy. The Camera screen says which to choose again.',
            { count },
          )
        : i18n.t(
            'Adding stopped with {count, plural, one {# photo} other {# photos}} still to copy. Bulk Upload, in Product Gallery, says which to choose again.',
            { count },
          ),
  });
}

/** Sets each usable card's destination. `work-through.ts` does the rest. */
export function requestUpload(store: Store, destination: UploadCard['destination']): Promise<void> {
  return store.transaction('rw', store.uploadCards, async () => {
    const cards = await store.uploadCards
      .filter((card) => card.error === undefined && !card.destination && !card.replaces)
      .toArray();
    for (const [index, card] of cards.entries()) {
      const position = positionSchema.safeParse(String(card.position ?? min));
      if (!position.success)
        throw new Error(`${card.fileName}: ${position.error.issues[0]?.message}`);
      // The site uses the caption if there is no alt text, and so follows later edits to it.
      const altText = card.altText.trim() || (card.caption.trim() ? '' : defaultAlt(index + 1));
      await store.uploadCards.update(card.id, { destination, altText });
    }
  });
}
