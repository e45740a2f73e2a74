// The last step of a card that replaces a photo. Being a card, the new file counts as unsent work
// while it is compressed, and its work resumes on any screen after the app has been closed.
import { i18n } from '@joinery/shared/i18n/i18n';
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import { notifications } from '@mantine/notifications';
import { queueBatch, undoBatch } from '../../data/store/batch.ts';
import type { Store } from '../../data/store/database.ts';
import { readFacts } from '../../data/store/facts.ts';
import { readPhotos, replacementOf } from '../../editor/photos/change-photos.ts';
import { offerUndo } from '../../ui/offer-undo.tsx';

/** Each is told when the places that showed one file have come to show another. */
export const swapListeners = new Set<(from: string, to: string) => void>();

function announceSwap(from: string, to: string): void {
  for (const listener of swapListeners) listener(from, to);
}

/** Rereads the card inside one transaction, so neither a crash nor a second tab can use it twice. */
export async function replaceEverywhere(store: Store, id: string): Promise<void> {
  const tables = [store.uploadCards, store.rows, store.facts, store.outbox, store.drafts];
  const outcome = await store.transaction('rw', tables, async () => {
    const { replaces, compressed } = (await store.uploadCards.get(id)) ?? {};
    if (replaces === undefined || !compressed) return undefined;
    const [photo] = await readPhotos(store, [replaces]);
    const changes = photo ? replacementOf(photo, compressed.url) : [];
    await queueBatch(store, changes);
    if (photo) await store.uploadCards.delete(id);
    else await store.uploadCards.update(id, { replaces: undefined });
    return { photo, changes, newPath: storagePathOf(compressed.url) ?? '' };
  });
  if (!outcome) return;

  const { photo, changes, newPath } = outcome;
  if (!photo) {
    const { role } = await readFacts(store);
    const message =
      role === 'photos'
        ? i18n.t(
            'The photo that you were replacing is no longer used. The new one is waiting on the Camera screen.',
          )
        : i18n.t(
            'The photo that you were replacing is no longer used. The new one is waiting in Bulk Upload.',
          );
    notifications.show({ color: 'yellow', autoClose: 10_000, message });
    return;
  }
  announceSwap(photo.path, newPath);
  offerUndo(
    i18n.t('The photo was replaced in {count, plural, one {# place} other {# places}}', {
      count: photo.uses.length,
    }),
    () => undoBatch(store, changes).then(() => announceSwap(newPath, photo.path)),
  );
}
