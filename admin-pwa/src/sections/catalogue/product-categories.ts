import { productCategoryForm } from '@joinery/shared/content/forms';
import { byCategoryName } from '@joinery/shared/content/order';
import { productPrefix } from '@joinery/shared/routes/paths';
import { collection } from '../../editor/collection.tsx';
import { column, thumbnail } from '../../editor/columns.tsx';
import { photo } from '../../editor/fields/photo.tsx';
import { seo } from '../../editor/fields/seo.tsx';
import { slug } from '../../editor/fields/slug.tsx';
import { text } from '../../editor/fields/text.tsx';

export const productCategories = collection({
  table: 'product_categories',
  path: 'product-categories',
  title: 'Product Categories',
  description: 'Each category has a card on the Products page, and a page of its own.',
  noun: 'Category',
  singular: 'product category',
  plural: 'product categories',
  deleteWarning: 'Its details and gallery will be deleted with it.',
  order: byCategoryName,
  schema: productCategoryForm,
  columns: [
    thumbnail('category_image_url'),
    column('category_name', 'Category Name', 'title'),
    column('category_slug', 'Slug'),
    column('product_name', 'Product Name'),
  ],
  fields: [
    text('category_name', 'Category Name', { required: true }),
    slug('category_slug', 'Slug', { from: 'category_name', path: productPrefix }),
    text('product_name', 'Product Name'),
    photo('category_image_url', 'Image', { alt: 'alt_text', bucket: 'product-categories' }),
    seo,
  ],
});
