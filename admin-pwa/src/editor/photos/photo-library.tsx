import { i18n } from '@joinery/shared/i18n/i18n';
import { publicUrl, storagePathsIn } from '@joinery/shared/photos/storage-path';
import { firstText } from '@joinery/shared/text/stored-text';
import { SimpleGrid, Stack, Text, UnstyledButton } from '@mantine/core';
import { modals } from '@mantine/modals';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { backendSettings } from '../../data/settings.ts';
import type { Store } from '../../data/store/database.ts';
import { StoreContext, useStore } from '../../data/store/use-store.ts';
import { useSearchedPages } from '../../ui/lists/use-searched-pages.tsx';
import { StoredPicture } from './stored-picture.tsx';

export interface LibraryPhoto {
  url: string;
  alt: string;
}

/** Every picture that a row or an unsent change names, newest first. */
async function readLibrary(store: Store): Promise<LibraryPhoto[]> {
  const { apiUrl } = backendSettings();
  const sent = (await store.rows.toArray()).toSorted(
    (first, second) => second.version - first.version,
  );
  const unsent = (await store.outbox.toArray()).toReversed().flatMap((entry) => entry.operations);
  const photos = new Map<string, LibraryPhoto>();
  for (const row of [...unsent.map(({ values }) => values), ...sent.map(({ data }) => data)]) {
    for (const path of storagePathsIn(row)) {
      const alt = firstText(photos.get(path)?.alt, row['alt_text'], row['caption']) ?? '';
      photos.set(path, { url: publicUrl(apiUrl, path), alt });
    }
  }
  return [...photos.values()];
}

function Library({ onChoose }: { onChoose: (photo: LibraryPhoto) => void }): ReactNode {
  const store = useStore();
  const photos = useLiveQuery(() => readLibrary(store), [store]);
  const { shown, search, pages } = useSearchedPages(
    photos ?? [],
    i18n.t('Search photos'),
    ({ alt }) => alt,
  );
  return (
    <Stack>
      {search}
      {photos && shown.length === 0 && <Text c="dimmed">{i18n.t('No photos found')}</Text>}
      <SimpleGrid cols={{ base: 3, sm: 5 }} spacing="xs">
        {shown.map((photo) => (
          <UnstyledButton
            key={photo.url}
            aria-label={photo.alt || i18n.t('Photo without a description')}
            onClick={() => onChoose(photo)}
          >
            <StoredPicture url={photo.url} alt="" shape="tile" />
          </UnstyledButton>
        ))}
      </SimpleGrid>
      {pages}
    </Stack>
  );
}

export function chooseFromLibrary(store: Store, onChoose: (photo: LibraryPhoto) => void): void {
  function choose(photo: LibraryPhoto): void {
    modals.closeAll();
    onChoose(photo);
  }
  modals.open({
    title: i18n.t('Choose a photo'),
    size: 'xl',
    zIndex: 300,
    children: (
      <StoreContext value={store}>
        <Library onChoose={choose} />
      </StoreContext>
    ),
  });
}
