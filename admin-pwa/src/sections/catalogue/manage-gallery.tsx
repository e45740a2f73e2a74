import { byCategoryName, byPosition } from '@joinery/shared/content/order';
import { i18n } from '@joinery/shared/i18n/i18n';
import { useMemo, type ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { describeCollection } from '../../editor/collection.tsx';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { column, thumbnail, title } from '../../editor/columns.tsx';
import { nextPosition, type Collection } from '../../editor/description.ts';
import { useEditorAddress } from '../../editor/editor-address.ts';
import type { Option } from '../../editor/fields/choice.tsx';
import { choiceFor } from '../../editor/fields/defaults.tsx';
import type { Family } from './families.ts';

function describe(family: Family, categoryId: string | undefined): Collection {
  function useOptions(): Option[] | undefined {
    const categories = useRows(family.categories)?.toSorted(byCategoryName);
    return categories?.map((category) => ({ value: category.id, label: category.category_name }));
  }
  return describeCollection(family.gallery, {
    preset: (rows) => ({ category_id: categoryId, position: nextPosition(rows) }),
    columns: [
      thumbnail(family.gallery),
      title('alt_text', i18n.t('Alt Text')),
      column('caption', i18n.t('Caption')),
      column('position', i18n.t('Position')),
    ],
    fields: [
      choiceFor(family.gallery, 'category_id', { useOptions, none: i18n.t('Select a category') }),
    ],
  });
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
