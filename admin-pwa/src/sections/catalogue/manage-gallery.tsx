import type { GalleryTable } from '@joinery/shared/content/content-types';
import { galleryLink, parentOf } from '@joinery/shared/content/links';
import { byPosition } from '@joinery/shared/content/order';
import { i18n } from '@joinery/shared/i18n/i18n';
import { useMemo, type ReactNode } from 'react';
import { nextPosition } from '../../data/store/positions.ts';
import { useRows } from '../../data/store/use-store.ts';
import { describeCollection } from '../../editor/collection.tsx';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { column, thumbnail, title } from '../../editor/columns.tsx';
import type { Collection } from '../../editor/description.ts';
import { useEditorAddress } from '../../editor/editor-address.ts';
import { choiceFor } from '../../editor/fields/defaults.tsx';
import { useParentOptions } from '../../editor/gallery/galleries.ts';
import type { GalleryProps } from './families.ts';

function describe(table: GalleryTable, categoryId: string | undefined): Collection {
  const link = galleryLink(table).column;
  return describeCollection(table, {
    wording: {
      add: i18n.t('Add New Photo'),
      edit: i18n.t('Edit Photo'),
      empty: i18n.t('No gallery images found'),
      reordered: i18n.t('Order of gallery images'),
      saveFailed: i18n.t('Error saving gallery image'),
      deleteFailed: i18n.t('Error deleting gallery image'),
    },
    preset: (rows) => ({ [link]: categoryId, position: nextPosition(rows) }),
    columns: [
      thumbnail(table),
      title('alt_text', i18n.t('Alt Text')),
      column('caption', i18n.t('Caption')),
      column('position', i18n.t('Position')),
    ],
    fields: [
      choiceFor(table, link, {
        useOptions: () => useParentOptions(table),
        none: i18n.t('Select a category'),
      }),
    ],
  });
}

export function ManageGallery({ table, categoryId }: GalleryProps): ReactNode {
  const collection = useMemo(() => describe(table, categoryId), [table, categoryId]);
  const parent = useRows(galleryLink(table).to)?.find(({ id }) => id === categoryId);
  const rows = useRows(table)
    ?.filter((row) => parentOf(table, row)?.id === categoryId)
    .toSorted(byPosition())
    .map((row) => ({ ...row, parent }));
  // A photo whose category has gone can still be opened, to be given another.
  const { target } = useEditorAddress();
  return (categoryId ?? target) && <CollectionScreen collection={collection} rows={rows} />;
}
