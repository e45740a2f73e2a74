import { byCategoryName, byTileOrder } from '@joinery/shared/content/order';
import { productPrefix } from '@joinery/shared/routes/paths';
import { collection } from '../../editor/collection.tsx';
import { column, thumbnail, title } from '../../editor/columns.tsx';
import { choice, type Option } from '../../editor/fields/choice.tsx';
import { photo } from '../../editor/fields/photo.tsx';
import { slug } from '../../editor/fields/slug.tsx';
import { text } from '../../editor/fields/text.tsx';
import { useRows } from '../../store/use-store.ts';

function useCategories(): Option[] | undefined {
  return useRows('product_categories')
    ?.toSorted(byCategoryName)
    .map(({ id, category_name, category_slug, category_image_url, alt_text }) => ({
      value: id,
      label: category_name,
      fills: { category_name, slug: category_slug, image_url: category_image_url, alt_text },
    }));
}

export const HomeProducts = collection({
  table: 'home_products',
  noun: 'Product',
  singular: 'home product',
  plural: 'home products',
  order: byTileOrder,
  isReorderable: true,
  columns: [
    thumbnail('image_url'),
    title('category_name', 'Category Name'),
    column('slug', 'URL Slug'),
  ],
  fields: [
    choice('category_id', 'Leads to', {
      useOptions: useCategories,
      none: 'The category of the same name, or a page of its own',
      description:
        'Choosing a category fills in the rest. Changing the slug later changes its address too.',
    }),
    text('category_name', 'Category Name', { required: true }),
    slug('slug', 'URL Slug', { from: 'category_name', path: productPrefix, required: true }),
    photo('image_url', 'Image', { alt: 'alt_text', bucket: 'home-products' }),
  ],
});
