import { byCategoryName } from '@joinery/shared/content/order';
import type { Fields } from '@joinery/shared/content/rows';
import { bucketOf } from '@joinery/shared/photos/photo-kinds';
import type { ComponentType } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { collection } from '../../editor/collection.tsx';
import { column, thumbnail, title } from '../../editor/columns.tsx';
import { draftSwitch } from '../../editor/fields/draft.tsx';
import { asText } from '../../editor/fields/field.ts';
import { photo } from '../../editor/fields/photo.tsx';
import { seo, type SearchSubject } from '../../editor/fields/seo.tsx';
import { slug } from '../../editor/fields/slug.tsx';
import { text } from '../../editor/fields/text.tsx';
import { useDraft } from '../../editor/use-draft.ts';
import { maintenance, products, type Family } from './families.ts';

function categories(family: Family): ComponentType {
  function useSearchSubject(values: Fields): SearchSubject {
    const { id } = useDraft();
    const details = useRows(family.details)?.find((row) => row.category_id === id);
    return {
      path: family.path + asText(values['category_slug']),
      name: asText(values['category_name']),
      summary: details?.description ?? '',
      rival: details && { label: 'its details', row: details, wins: true },
    };
  }

  return collection<Family['categories']>({
    table: family.categories,
    noun: 'Category',
    singular: `${family.adjective} category`,
    plural: `${family.adjective} categories`,
    deleteWarning: 'Its details and gallery will be deleted with it.',
    order: byCategoryName,
    aliases: family === products ? { category_image_url: 'image_url' } : {},
    columns: [
      thumbnail('category_image_url', 'Image', 'image_url'),
      title('category_name', 'Category Name'),
      column('category_slug', 'Slug'),
      column(family.itemColumn, family.itemLabel),
    ],
    fields: [
      text('category_name', 'Category Name', { required: true }),
      slug('category_slug', 'Slug', { from: 'category_name', path: family.path }),
      text(family.itemColumn, family.itemLabel),
      draftSwitch,
      photo('category_image_url', 'Image', {
        alt: 'alt_text',
        bucket: bucketOf(family.categories),
      }),
      seo(useSearchSubject),
    ],
  });
}

export const ProductCategories = categories(products);
export const MaintenanceCategories = categories(maintenance);
