import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { ActionIcon } from '@mantine/core';
import { IconCameraPlus } from '@tabler/icons-react';
import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Store } from '../../data/store/database.ts';
import { useStore } from '../../data/store/use-store.ts';
import { PhotoFileInput } from '../../editor/photos/file-input.tsx';
import { navigate, useLocation } from '../../ui/router.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { needsWork } from './needs-work.ts';

const galleryPath = `${adminPath}/product-gallery`;

/** Keeps a Bulk Upload batch going on any screen, and resumes it when the app is reopened. */
function useBatchInBackground(store: Store): void {
  const open = useLiveQuery(
    async () =>
      (
        await store.uploadCards
          .filter(
            (card) =>
              !card.arrivingWith && (needsWork(card) || Boolean(card.destination ?? card.replaces)),
          )
          .primaryKeys()
      ).join(),
    [store],
  );
  useEffect(() => {
    if (!open) return;
    import('./work-through.ts')
      .then(({ workThroughCards }) => workThroughCards(store))
      .catch((error: unknown) => showFailure(i18n.t('Upload failed'), error));
  }, [store, open]);
}

function useMissingReport(store: Store): void {
  const marks = useLiveQuery(async () => {
    const cards = await store.uploadCards.toArray();
    return [...new Set(cards.flatMap((card) => card.arrivingWith ?? []))].join();
  }, [store]);
  useEffect(() => {
    if (!marks) return;
    import('./cards.ts')
      .then(({ reportMissing }) =>
        Promise.all(marks.split(',').map((mark) => reportMissing(store, mark))),
      )
      .catch((error: unknown) => showFailure(i18n.t('The photos were not added'), error));
  }, [store, marks]);
}

export function AddPhotosButton(): ReactNode {
  const store = useStore();
  const { pathname, search } = useLocation();
  const input = useRef<HTMLInputElement>(null);
  useBatchInBackground(store);
  useMissingReport(store);

  async function add(files: File[]): Promise<void> {
    const category =
      (pathname === galleryPath && new URLSearchParams(search).get('category')) || '';
    navigate(`${galleryPath}?${new URLSearchParams({ category }).toString()}`);
    await (await import('./cards.ts')).addCards(store, files);
  }

  return (
    <>
      <ActionIcon
        variant="filled"
        aria-label={i18n.t('Add photos')}
        onClick={() => input.current?.click()}
      >
        <IconCameraPlus size={22} />
      </ActionIcon>
      <PhotoFileInput ref={input} hidden multiple onFiles={(files) => void add(files)} />
    </>
  );
}
