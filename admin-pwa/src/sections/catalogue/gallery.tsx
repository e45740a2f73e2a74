import { i18n } from '@joinery/shared/i18n/i18n';
import { NativeSelect, Stack, Tabs, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { queueChanges } from '../../data/store/outbox.ts';
import { useStore } from '../../data/store/use-store.ts';
import { galleryOptions, parentChanges, useGalleries } from '../../editor/gallery/galleries.ts';
import { useSearchParams } from '../../ui/router.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { BulkUpload } from './bulk-upload.tsx';
import { ManageGallery } from './manage-gallery.tsx';

/** The category and the tab are part of the address, so that a reload and Back keep them. */
export function Gallery(): ReactNode {
  const store = useStore();
  const [query, setQuery] = useSearchParams();
  const galleries = useGalleries();
  if (!galleries) return <Text c="dimmed">{i18n.t('Loading gallery...')}</Text>;

  const chosen = galleries.find(({ id }) => id === query.get('category'));
  const table = chosen?.table ?? 'product_gallery';
  // Photos can be added once their parent has a row.
  const categoryId = chosen?.unsaved ? undefined : chosen?.id;
  const tab = query.get('tab') === 'manage' ? 'manage' : 'upload';
  const go = (to: Record<string, string>): void =>
    setQuery({ tab, category: categoryId ?? '', ...to }, { replace: true });

  function choose(category: string): void {
    go({ category });
    const gallery = galleries?.find(({ id }) => id === category);
    if (gallery?.unsaved)
      queueChanges(store, parentChanges(gallery)).catch((error: unknown) =>
        showFailure(i18n.t('Error saving'), error),
      );
  }

  return (
    <Tabs value={tab} onChange={(value) => go({ tab: value ?? tab })} keepMounted={false}>
      <Stack>
        <Tabs.List aria-label={i18n.t('Gallery')}>
          <Tabs.Tab value="upload" h={48} fz="md">
            {i18n.t('Bulk Upload')}
          </Tabs.Tab>
          <Tabs.Tab value="manage" h={48} fz="md">
            {i18n.t('Manage')}
          </Tabs.Tab>
        </Tabs.List>
        <NativeSelect
          label={i18n.t('Category')}
          maw={480}
          description={categoryId ? undefined : i18n.t('Please select a category first')}
          inputWrapperOrder={['label', 'input', 'description']}
          value={categoryId ?? ''}
          data={[{ value: '', label: i18n.t('Select a category') }, ...galleryOptions(galleries)]}
          onChange={({ target }) => choose(target.value)}
        />
        <Tabs.Panel value="upload">
          <BulkUpload table={table} categoryId={categoryId} />
        </Tabs.Panel>
        <Tabs.Panel value="manage">
          <ManageGallery key={table} table={table} categoryId={categoryId} />
        </Tabs.Panel>
      </Stack>
    </Tabs>
  );
}
