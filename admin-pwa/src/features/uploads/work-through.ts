// Compresses Bulk Upload's photos one at a time, and turns each card that has a destination into a
// gallery row. A card that replaces a photo takes over that photo's uses instead.
import { forms } from '@joinery/shared/content/forms';
import { parentLink } from '@joinery/shared/content/links';
import { withDigests } from '@joinery/shared/content/translation';
import { i18n } from '@joinery/shared/i18n/i18n';
import { notifications } from '@mantine/notifications';
import { minBy } from 'es-toolkit';
import pLimit from 'p-limit';
import type { Store, UploadCard } from '../../data/store/database.ts';
import { createOperation } from '../../data/store/drafts.ts';
import { queueChanges } from '../../data/store/outbox.ts';
import { forgetPhotos } from '../../data/store/photos.ts';
import { withPlace } from '../../data/store/positions.ts';
import { finishPhoto } from '../../editor/photos/add-photo.ts';
import { UnusablePhoto } from '../../editor/photos/inspect.ts';
import { showFailure } from '../../ui/show-failure.ts';
import { storageErrorMessage } from '../../ui/storage-error.ts';
import { needsWork } from './needs-work.ts';
import { replaceEverywhere } from './replace-everywhere.ts';

const inTurn = pLimit(1);

async function compress(store: Store, { id }: UploadCard): Promise<void> {
  const url = await finishPhoto(store, id);
  const bytes = (await store.photoBytes.get(id))?.bytes.byteLength ?? 0;
  await store.transaction('rw', store.uploadCards, store.photos, store.photoBytes, async () => {
    // The card may have been removed while its photo was being compressed.
    if (await store.uploadCards.get(id))
      await store.uploadCards.update(id, { compressed: { url, bytes } });
    else await forgetPhotos(store, [id]);
  });
}

/**
 * Rereads the card inside one transaction, so neither a crash nor a second tab can add it twice.
 */
function addToGallery(store: Store, id: string): Promise<void> {
  return store.transaction(
    'rw',
    store.uploadCards,
    store.rows,
    store.facts,
    store.outbox,
    async () => {
      const card = await store.uploadCards.get(id);
      if (!card?.destination || !card.compressed || card.isUploaded) return;
      const { table, categoryId } = card.destination;
      const values = forms[table].parse({
        [parentLink(table)?.column ?? '']: categoryId,
        image_url: card.compressed.url,
        alt_text: card.altText,
        alt_text_ar: card.arabicAltText ?? '',
        caption: card.caption,
        caption_ar: card.arabicCaption ?? '',
        position: String(card.position ?? 0),
      });
      const offered = card.position === undefined ? values.position : undefined;
      const changes = await withPlace(
        store,
        card.altText || card.caption,
        createOperation(table, id, withDigests(table, {}, values)),
        offered,
      );
      await queueChanges(store, changes);
      const position = Number(changes[0]?.operations[0]?.values['position']);
      await store.uploadCards.update(id, { isUploaded: true, position });
    },
  );
}

/** Clears a finished batch from the list, leaving the cards that failed. */
async function closeBatch(store: Store): Promise<void> {
  const { added, failed } = await store.transaction('rw', store.uploadCards, async () => {
    const cards = await store.uploadCards.toArray();
    if (cards.some((card) => card.destination && (card.arrivingWith ?? needsWork(card))))
      return { added: 0, failed: 0 };
    const uploaded = cards.filter((card) => card.isUploaded);
    const broken = cards.filter((card) => card.error !== undefined);
    await store.uploadCards.bulkDelete(uploaded.map((card) => card.id));
    for (const { id, destination } of broken) {
      if (destination) await store.uploadCards.update(id, { destination: undefined });
    }
    const wasBatch = cards.some((card) => card.destination);
    return { added: uploaded.length, failed: wasBatch ? broken.length : 0 };
  });
  if (added > 0)
    notifications.show({
      message: i18n.t('{count, plural, one {# photo} other {# photos}} added to the gallery', {
        count: added,
      }),
    });
  if (failed > 0)
    notifications.show({
      color: 'red',
      message: i18n.t('{failed} image(s) failed to upload', { failed }),
    });
}

/** An unusable file's card goes. A photo that only the device failed on stays, in Bulk Upload. */
async function reportFailedReplacements(store: Store): Promise<void> {
  const failed = store.uploadCards.filter(({ replaces, error }) => Boolean(replaces && error));
  for (const { id, error, canRetry } of await failed.toArray()) {
    if (canRetry) await store.uploadCards.update(id, { replaces: undefined });
    else await store.uploadCards.delete(id);
    showFailure(i18n.t('The photo was not replaced'), error);
  }
}

/** Cards with a typed position come last, lowest first, so that no later card displaces them. */
function nextCard(cards: UploadCard[]): UploadCard | undefined {
  return minBy(cards, ({ destination, position }) => (destination ? (position ?? -1) : -1));
}

export function workThroughCards(store: Store): Promise<void> {
  return inTurn(async () => {
    for (;;) {
      const card = nextCard(await store.uploadCards.filter(needsWork).toArray());
      if (!card) return closeBatch(store).then(() => reportFailedReplacements(store));
      const finish = card.replaces ? replaceEverywhere : addToGallery;
      try {
        await (card.compressed ? finish(store, card.id) : compress(store, card));
      } catch (error) {
        await store.uploadCards.update(card.id, {
          error: storageErrorMessage(error),
          canRetry: !(error instanceof UnusablePhoto),
        });
      }
    }
  });
}
