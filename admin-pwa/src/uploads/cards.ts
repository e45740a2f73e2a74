// Bulk Upload's list. It lives in the device's storage, so a batch outlasts the app being closed.
import { forms } from '@joinery/shared/content/forms';
import { showFailure } from '../feedback/show-failure.ts';
import { choosePhoto, keepChosen } from '../photos/add-photo.ts';
import type { Store, UploadCard } from '../store/database.ts';
import { storageErrorMessage } from '../store/storage-error.ts';

const cardLimit = 500;

async function addCard(store: Store, file: File): Promise<void> {
  const id = choosePhoto(file, 'product-gallery');
  const error = await keepChosen(store, id).then(() => undefined, storageErrorMessage);
  await store.uploadCards.add({
    id,
    fileName: file.name,
    bytesBefore: file.size,
    altText: '',
    caption: '',
    error,
  });
}

/** Keeps the files one at a time, so that only one is ever in memory. */
export async function addCards(store: Store, files: File[]): Promise<void> {
  try {
    if ((await store.uploadCards.count()) + files.length > cardLimit) {
      throw new Error(`A batch holds at most ${cardLimit} photos.`);
    }
    for (const file of files) await addCard(store, file);
  } catch (error) {
    showFailure('The photos were not added', error);
  }
}

/** Fixes where each usable card goes. `work-through.ts` does the rest. */
export function requestUpload(
  store: Store,
  destination: UploadCard['destination'],
  firstPosition: number,
): Promise<void> {
  return store.transaction('rw', store.uploadCards, async () => {
    const cards = await store.uploadCards
      .filter((card) => card.error === undefined && !card.destination)
      .toArray();
    for (const [index, card] of cards.entries()) {
      const position = forms.product_gallery.shape.position.safeParse(
        String(card.position ?? firstPosition + index),
      );
      if (!position.success)
        throw new Error(`${card.fileName}: ${position.error.issues[0]?.message}`);
      const altText = card.altText.trim() || `Gallery image ${index + 1}`;
      await store.uploadCards.update(card.id, { destination, position: position.data, altText });
    }
  });
}
