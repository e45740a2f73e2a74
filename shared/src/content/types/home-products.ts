import { paths, productPrefix } from '../../routes/paths.ts';
import { created, dragged, picture, slug } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const homeProducts = {
  table: 'home_products',
  name: /*i18n*/ { id: 'Home product' },
  audience: 'visitors',
  section: 'home-products',
  title: 'category_name',
  bucket: 'home-products',
  shownAt: paths.home,
  parent: { link: 'category_id', as: 'home' },
  fields: {
    category_id: {
      kind: 'link',
      label: /*i18n*/ { id: 'Leads to' },
      name: /*i18n*/ { id: 'Category' },
      hint: /*i18n*/ {
        id: 'The tile shows the category’s current name and picture, unless you change them here. Changing its web address later changes the category’s too.',
      },
      to: 'product_categories',
      onDelete: 'delete',
    },
    category_name: {
      kind: 'text',
      label: /*i18n*/ { id: 'Category Name' },
      max: 200,
      translated: true,
      required: 'in-form',
      follows: 'category_name',
    },
    slug: {
      ...slug,
      label: /*i18n*/ { id: 'Web address (URL slug)' },
      missing: /*i18n*/ { id: 'URL slug is required' },
      from: 'category_name',
      prefix: productPrefix,
      follows: 'category_slug',
      required: 'in-form',
    },
    image_url: { ...picture.image_url, follows: 'category_image_url' },
    alt_text: { ...picture.alt_text, follows: 'alt_text' },
    ...dragged,
    ...created,
  },
} as const satisfies ContentType;
