import { productPrefix } from '../../routes/paths.ts';
import { categoryName, categoryPage, factsHeading, leadTimeAndPrice } from '../catalogue-fields.ts';
import { addressLimit } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';
import { scheduled } from '../scheduled.ts';

export const productCategories = {
  table: 'product_categories',
  name: /*i18n*/ { id: 'Product' },
  audience: 'visitors',
  section: 'product-categories',
  title: 'category_name',
  bucket: 'product-categories',
  address: { prefix: productPrefix, slug: 'category_slug' },
  fields: {
    ...categoryName,
    product_name: {
      kind: 'text',
      label: /*i18n*/ { id: 'Product Name' },
      max: 200,
      translated: true,
    },
    ...categoryPage,
    ...scheduled,
    group_name: {
      kind: 'text',
      label: /*i18n*/ { id: 'Group' },
      hint: /*i18n*/ { id: 'Its heading on the Products page, such as Doors or Bedrooms.' },
      max: 60,
      translated: true,
    },
    materials: {
      kind: 'text',
      label: /*i18n*/ { id: 'Timbers and finishes' },
      hint: /*i18n*/ { id: 'Such as “Teak or oak, oiled or lacquered”.' },
      max: 300,
      translated: true,
      group: factsHeading,
    },
    ...leadTimeAndPrice,
    image_url: { kind: 'picture', max: addressLimit, aliasOf: 'category_image_url' },
  },
} as const satisfies ContentType;
