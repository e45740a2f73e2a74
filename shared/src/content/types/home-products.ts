import { paths, productPrefix } from '../../routes/paths.ts';
import { created, dragged, picture } from '../common-fields.ts';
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
        id: 'Choosing a category fills in the rest. Changing the slug later changes its address too.',
      },
      to: 'product_categories',
      onDelete: 'unlink',
    },
    category_name: {
      kind: 'text',
      label: /*i18n*/ { id: 'Category Name' },
      max: 200,
      required: true,
    },
    slug: {
      kind: 'slug',
      label: /*i18n*/ { id: 'URL Slug' },
      from: 'category_name',
      prefix: productPrefix,
      required: 'in-form',
    },
    ...picture,
    ...dragged,
    ...created,
  },
} as const satisfies ContentType;
