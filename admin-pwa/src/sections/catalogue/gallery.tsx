import { i18n } from '@joinery/shared/i18n/i18n';
import { NativeSelect, Stack, Tabs, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from '../../ui/router.tsx';
import { BulkUpload } from './bulk-upload.tsx';
import { maintenance, products, useCategoryOptions } from './families.ts';
import { ManageGallery } from './manage-gallery.tsx';

/** The category and the tab are part of the address, so that a reload and Back keep them. */
export function Gallery(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const lists = [useCategoryOptions(products), useCategoryOptions(maintenance)];
  if (lists.includes(undefined)) return <Text c="dimmed">{i18n.t('Loading gallery...')}</Text>;

  const groups = [products, maintenance].map((family, index) => ({
    family,
    items: lists[index] ?? [],
  }));
  const options = groups.flatMap(({ family, items }) =>
    items.length > 0 ? { group: family.label, items } : [],
  );
  const chosen = groups.find(({ items }) =>
    items.some(({ value }) => value === query.get('category')),
  );
  const categoryId = (chosen && query.get('category')) ?? undefined;
  const family = chosen?.family ?? products;
  const tab = query.get('tab') === 'manage' ? 'manage' : 'upload';
  const go = (to: Record<string, string>): void =>
    setQuery({ tab, category: categoryId ?? '', ...to }, { replace: true });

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
          data={[{ value: '', label: i18n.t('Select a category') }, ...options]}
          onChange={({ target }) => go({ category: target.value })}
        />
        <Tabs.Panel value="upload">
          <BulkUpload family={family} categoryId={categoryId} />
        </Tabs.Panel>
        <Tabs.Panel value="manage">
          <ManageGallery key={family.gallery.table} family={family} categoryId={categoryId} />
        </Tabs.Panel>
      </Stack>
    </Tabs>
  );
}
