import { parentOf } from '@joinery/shared/content/links';
import { productGallery } from '@joinery/shared/content/types/index';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group, SimpleGrid, Stack } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { useLiveQuery } from 'dexie-react-hooks';
import { useState, type ReactNode } from 'react';
import { useRows, useStore } from '../../data/store/use-store.ts';
import { nextPosition } from '../../data/store/positions.ts';
import { BucketWarning } from '../../editor/photos/bucket-warning.tsx';
import { CameraButton } from '../../editor/photos/camera-button.tsx';
import { DropArea } from '../../editor/photos/drop-area.tsx';
import { LanguageChoice, wasTranslating } from '../../editor/translation/language-choice.tsx';
import { addCards, requestUpload } from '../../features/uploads/cards.ts';
import { showFailure } from '../../ui/show-failure.ts';
import { BatchProgress } from './batch-progress.tsx';
import type { GalleryProps } from './families.ts';
import { UploadCardView } from './upload-card.tsx';

interface BulkUploadProps extends GalleryProps {
  /** For Camera: no button for it, no positions, and the photos come before the drop area. */
  isBrief?: boolean;
}

export function BulkUpload({ table, categoryId, isBrief }: BulkUploadProps): ReactNode {
  const store = useStore();
  const [isTranslating, setTranslating] = useState(wasTranslating);
  const cards = useLiveQuery(
    () => store.uploadCards.filter((card) => !card.replaces).toArray(),
    [store],
    [],
  );
  const firstPosition = nextPosition(
    useRows(table)?.filter((row) => parentOf(table, row)?.id === categoryId) ?? [],
  );
  const usable = cards.filter((card) => card.error === undefined && !card.isUploaded);
  const isUploading = cards.some((card) => card.destination);
  // A card shows once its photo is safely on the device.
  const shown = cards.filter((card) => !card.arrivingWith);

  const add = (files: File[]): void => void addCards(store, files);
  useWindowEvent('paste', ({ clipboardData }) => add([...(clipboardData?.files ?? [])]));

  function upload(): void {
    if (categoryId === undefined) return;
    if (usable.length === 0)
      notifications.show({ color: 'red', message: i18n.t('Please select at least one image') });
    requestUpload(store, { table, categoryId }).catch((error: unknown) =>
      showFailure(i18n.t('Upload failed'), error),
    );
  }

  const dropArea = (
    <DropArea
      multiple
      aria-label={i18n.t('Select images')}
      hint={i18n.t('Choose several at once, or drop or paste them here')}
      onFiles={add}
    />
  );

  return (
    <Stack>
      {/* A photo is prepared before its gallery is chosen, so all go to one bucket. */}
      <BucketWarning bucket={productGallery.bucket} />
      {!isBrief && dropArea}
      <Group gap="xs">
        <Button disabled={categoryId === undefined || isUploading} onClick={upload}>
          {i18n.t('Upload All Images')}
        </Button>
        {!isBrief && <CameraButton onFiles={add} />}
        {shown.length > 0 && (
          <LanguageChoice isTranslating={isTranslating} onChange={setTranslating} />
        )}
      </Group>
      <BatchProgress cards={cards} />
      <SimpleGrid cols={{ base: 1, sm: 2, xl: 3 }}>
        {shown.map((card) => (
          <UploadCardView
            key={card.id}
            card={card}
            isTranslating={isTranslating}
            suggested={isBrief ? undefined : firstPosition + usable.indexOf(card)}
          />
        ))}
      </SimpleGrid>
      {isBrief && dropArea}
    </Stack>
  );
}
