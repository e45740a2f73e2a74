import { byCategoryName, byPosition } from '@joinery/shared/content/order';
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
    noun: 'Photo',
    singular: 'gallery image',
    plural: 'gallery images',
    isReorderable: true,
    preset: (rows) => ({ category_id: categoryId, position: nextPosition(rows) }),
    columns: [
      thumbnail('image_url'),
      title('alt_text', 'Alt Text'),
      column('caption', 'Caption'),
      column('position', 'Position'),
    ],
    fields: [
      photo('image_url', 'Image', { alt: 'alt_text', bucket: 'product-gallery', required: true }),
      text('caption', 'Caption'),
      text('position', 'Display Position', { type: 'number', min: 0 }),
      choice('category_id', 'Category', {
        useOptions,
        none: 'Select a category',
        required: true,
        description: 'Choose another to move the photo there.',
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
