import { i18n } from '@joinery/shared/i18n/i18n';
import { SimpleGrid, Stack, Text, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Store } from '../../data/store/database.ts';
import { StoreContext } from '../../data/store/use-store.ts';
import { useSearchedPages } from '../../ui/lists/use-searched-pages.tsx';
import { closeQuestion, openQuestion } from '../../ui/question-dialog.tsx';
import { StoredPicture } from './stored-picture.tsx';
import { urlOf, usePhotoLibrary } from './use-photo-library.ts';

export interface LibraryPhoto {
  url: string;
  alt: string;
  arabicAlt: string;
}

function Library({ onChoose }: { onChoose: (photo: LibraryPhoto) => void }): ReactNode {
  // Choosing a held photo would publish it.
  const photos = usePhotoLibrary()?.filter(({ isHeld }) => !isHeld);
  const { shown, isPartial, search, pages } = useSearchedPages(
    photos ?? [],
    i18n.t('Search photos'),
    ({ description, arabicDescription }) => `${description} ${arabicDescription}`,
  );
  return (
    <Stack>
      {search}
      {photos && shown.length === 0 && (
        <Text c="dimmed">{isPartial ? i18n.t('Searching...') : i18n.t('No photos found')}</Text>
      )}
      <SimpleGrid cols={{ base: 3, sm: 5 }} spacing="xs">
        {shown.map((photo) => (
          <UnstyledButton
            key={photo.path}
            aria-label={photo.description || i18n.t('Photo without a description')}
            onClick={() =>
              onChoose({
                url: urlOf(photo),
                alt: photo.description,
                arabicAlt: photo.arabicDescription,
              })
            }
          >
            <StoredPicture url={urlOf(photo)} alt="" shape="tile" />
          </UnstyledButton>
        ))}
      </SimpleGrid>
      {pages}
    </Stack>
  );
}

export function chooseFromLibrary(store: Store, onChoose: (photo: LibraryPhoto) => void): void {
  function choose(photo: LibraryPhoto): void {
    closeQuestion();
    onChoose(photo);
  }
  openQuestion({
    title: i18n.t('Choose a photo'),
    size: 'xl',
    children: (
      <StoreContext value={store}>
        <Library onChoose={choose} />
      </StoreContext>
    ),
  });
}
