import { byCategoryName, byPosition } from '@joinery/shared/content/order';
import { i18n } from '@joinery/shared/i18n/i18n';
import { useMemo, type ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { column, thumbnail, title } from '../../editor/columns.tsx';
import { nextPosition, type Collection } from '../../editor/description.ts';
import { useEditorAddress } from '../../editor/editor-address.ts';
import { choice, type Option } from '../../editor/fields/choice.tsx';
import { photo } from '../../editor/fields/photo.tsx';
import { text } from '../../editor/fields/text.tsx';
import type { Family } from './families.ts';

function describe(family: Family, categoryId: string | undefined): Collection {
  function useOptions(): Option[] | undefined {
    const categories = useRows(family.categories)?.toSorted(byCategoryName);
    return categories?.map((category) => ({ value: category.id, label: category.category_name }));
  }
  return {
    table: family.gallery,
    noun: i18n.t('Photo'),
    singular: i18n.t('gallery image'),
    plural: i18n.t('gallery images'),
    isReorderable: true,
    preset: (rows) => ({ category_id: categoryId, position: nextPosition(rows) }),
    columns: [
      thumbnail('image_url'),
      title('alt_text', i18n.t('Alt Text')),
      column('caption', i18n.t('Caption')),
      column('position', i18n.t('Position')),
    ],
    fields: [
      photo('image_url', i18n.t('Image'), {
        alt: 'alt_text',
        bucket: 'product-gallery',
        required: true,
      }),
      text('caption', i18n.t('Caption')),
      text('position', i18n.t('Display Position'), { type: 'number', min: 0 }),
      choice('category_id', i18n.t('Category'), {
        useOptions,
        none: i18n.t('Select a category'),
        required: true,
        description: i18n.t('Choose another to move the photo there.'),
      }),
    ],
  };
}

export function ManageGallery({
  family,
  categoryId,
}: {
  family: Family;
  categoryId: string | undefined;
}): ReactNode {
  const collection = useMemo(() => describe(family, categoryId), [family, categoryId]);
  const rows = useRows(family.gallery)
    ?.filter((row) => row.category_id === categoryId)
    .toSorted(byPosition());
  // A photo whose category has gone can still be opened, to be given another.
  const { target } = useEditorAddress();
  return (categoryId ?? target) && <CollectionScreen collection={collection} rows={rows} />;
}
