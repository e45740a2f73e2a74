import { isInGallery, type Photo, type PhotoUse } from '@joinery/shared/content/photo-library';
import { i18n } from '@joinery/shared/i18n/i18n';
import { List, Stack, Text } from '@mantine/core';
import { partition, uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { queueBatch, undoBatch } from '../../data/store/batch.ts';
import type { Store } from '../../data/store/database.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { offerUndo } from '../../ui/offer-undo.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { readPhotos, removalOf } from '../../editor/photos/change-photos.ts';
import { placeName, placePart } from '../../editor/photos/places.ts';

const namedPlaces = 6;

/** True while the photos are being read, so that a second tap opens no second dialog. */
let isPreparing = false;

function placeList(heading: string, uses: PhotoUse[]): ReactNode {
  const leadsFirst = partition(uses, ({ isLead }) => isLead === true).flat();
  const places = uniqBy(
    leadsFirst,
    (use) => placeName(use) + (isInGallery(use) ? '' : placePart(use)),
  );
  if (places.length === 0) return null;
  return (
    <div>
      <Text>{heading}</Text>
      <List>
        {places.slice(0, namedPlaces).map((use) => (
          <List.Item key={use.id + use.field}>
            <bdi>{placeName(use)}</bdi>{' '}
            {(use.isLead || !isInGallery(use)) && (
              <Text span c="dimmed" size="sm">
                {placePart(use)}
              </Text>
            )}
          </List.Item>
        ))}
        {places.length > namedPlaces && (
          <List.Item>
            {i18n.t('And {more, number} more', { more: places.length - namedPlaces })}
          </List.Item>
        )}
      </List>
    </div>
  );
}

function consequences(photos: Photo[]): ReactNode {
  const uses = photos.flatMap((photo) => photo.uses);
  const [galleries, others] = partition(uses, isInGallery);
  const toTrash = i18n.t(
    '{count, plural, one {# photo goes} other {# photos go}} to Trash from these galleries:',
    {
      count: new Set(galleries.map(({ path }) => path)).size,
    },
  );
  return (
    <Stack gap="sm">
      {placeList(toTrash, galleries)}
      {placeList(i18n.t('These places lose a picture:'), others)}
    </Stack>
  );
}

function ask(store: Store, photos: Photo[], onDeleted: () => void): void {
  const count = photos.length;
  async function remove(): Promise<void> {
    const changes = removalOf(photos);
    await queueBatch(store, changes);
    onDeleted();
    offerUndo(
      i18n.t('{count, plural, one {# photo was} other {# photos were}} deleted', { count }),
      () => undoBatch(store, changes),
    );
  }
  confirmAction({
    title: i18n.t('Delete {count, plural, one {this photo} other {# photos}}?', { count }),
    question: consequences(photos),
    action: i18n.t('Delete'),
    onConfirm: () =>
      void remove().catch((error: unknown) => showFailure(i18n.t('Error deleting'), error)),
  });
}

export function askToDeletePhotos(store: Store, shown: Photo[], onDeleted: () => void): void {
  if (isPreparing) return;
  isPreparing = true;
  const paths = shown.map(({ path }) => path);
  void readPhotos(store, paths)
    .then((photos) =>
      photos.length > 0
        ? ask(store, photos, onDeleted)
        : showFailure(
            i18n.t('Nothing was deleted'),
            i18n.t('What you chose has just been replaced or removed.'),
          ),
    )
    .catch((error: unknown) => showFailure(i18n.t('Error deleting'), error))
    .finally(() => (isPreparing = false));
}
