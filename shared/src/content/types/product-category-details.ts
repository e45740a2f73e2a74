import { category, description } from '../catalogue-fields.ts';
import { created, seo } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

const group = /*i18n*/ { id: 'Topics box' };
const hint = /*i18n*/ { id: 'One item a line' };

export const productCategoryDetails = {
  table: 'product_category_details',
  name: /*i18n*/ { id: 'Product details' },
  audience: 'visitors',
  section: 'product-details',
  bucket: 'product-categories',
  parent: { link: 'category_id', as: 'details' },
  naturalKey: ['category_id'],
  fields: {
    category_id: { ...category, to: 'product_categories' },
    description,
    product_name: {
      kind: 'text',
      label: /*i18n*/ { id: 'Product Name' },
      hint: /*i18n*/ { id: 'If filled in, it replaces the category’s.' },
      max: 200,
      translated: true,
    },
    seo_block_title: {
      kind: 'text',
      label: /*i18n*/ { id: 'Heading' },
      name: /*i18n*/ { id: 'Topics heading' },
      max: 200,
      translated: true,
      group,
    },
    seo_block_first: {
      kind: 'lines',
      label: /*i18n*/ { id: 'First column' },
      name: /*i18n*/ { id: 'Topics, first column' },
      hint,
      max: 2000,
      translated: true,
      group,
    },
    seo_block_second: {
      kind: 'lines',
      label: /*i18n*/ { id: 'Second column' },
      name: /*i18n*/ { id: 'Topics, second column' },
      hint,
      max: 2000,
      translated: true,
      group,
    },
    seo_block_tags: {
      kind: 'text',
      label: /*i18n*/ { id: 'Tags' },
      name: /*i18n*/ { id: 'Topics, tags' },
      hint: /*i18n*/ { id: 'Separated by commas' },
      max: 2000,
      translated: true,
      group,
    },
    ...seo,
    ...created,
  },
} as const satisfies ContentType;
