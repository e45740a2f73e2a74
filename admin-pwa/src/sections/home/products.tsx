import { byCategoryName, byTileOrder } from '@joinery/shared/content/order';
import type { Fields } from '@joinery/shared/content/rows';
import { productPrefix } from '@joinery/shared/routes/paths';
import { tileLack } from '@joinery/shared/site/pages/home-cards';
import { Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { useOutline, type Outline } from '../../data/store/use-outline.ts';
import { useRows } from '../../data/store/use-store.ts';
import type { FormName } from '../../editor/collection.tsx';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { column, thumbnail, title } from '../../editor/columns.tsx';
import type { Collection } from '../../editor/description.ts';
import { choice, type Option } from '../../editor/fields/choice.tsx';
import { photo } from '../../editor/fields/photo.tsx';
import { slug } from '../../editor/fields/slug.tsx';
import { text } from '../../editor/fields/text.tsx';

function useCategories(): Option[] | undefined {
  return useRows('product_categories')
    ?.toSorted(byCategoryName)
    .map(({ id, category_name, category_slug, category_image_url, alt_text }) => ({
      value: id,
      label: category_name,
      fills: { category_name, slug: category_slug, image_url: category_image_url, alt_text },
    }));
}

// Made once: a new input would lose the focus whenever a change arrived.
const fields = [
  choice('category_id', 'Leads to', {
    useOptions: useCategories,
    none: 'The category of the same name, or a page of its own',
    description:
      'Choosing a category fills in the rest. Changing the slug later changes its address too.',
  }),
  text('category_name', 'Category Name', { required: true }),
  slug('slug', 'URL Slug', { from: 'category_name', path: productPrefix, required: true }),
  photo('image_url', 'Image', { alt: 'alt_text', bucket: 'home-products' }),
];

/** By id, why the home page leaves a tile out. */
function lacksOf({ content, site }: Outline): Map<unknown, string | undefined> {
  return new Map([
    ...(content.get('home_products') ?? []).map(({ id }) => [id, 'it leads to a draft'] as const),
    ...site.catalogue.tiles.map((kept) => [kept.tile.id, tileLack(kept)] as const),
  ]);
}

function describe(
  outline: Outline | undefined,
): Collection<'home_products', FormName<'home_products'>> {
  const lacks = outline && lacksOf(outline);
  const slugColumn = column('slug', 'URL Slug');
  function slugWithNote(row: Fields): ReactNode {
    const lack = lacks?.get(row['id']);
    return (
      <>
        {slugColumn.render(row)}
        {lack && (
          <Text size="sm" fw={600}>
            Not on the home page: {lack}
          </Text>
        )}
      </>
    );
  }
  return {
    table: 'home_products',
    noun: 'Product',
    singular: 'home product',
    plural: 'home products',
    isReorderable: true,
    isUnused: ({ id }) => lacks?.get(id) !== undefined,
    columns: [
      thumbnail('image_url'),
      title('category_name', 'Category Name'),
      { ...slugColumn, render: slugWithNote },
    ],
    fields,
  };
}

export function HomeProducts(): ReactNode {
  const outline = useOutline();
  const collection = useMemo(() => describe(outline), [outline]);
  const rows = useRows('home_products')?.toSorted(byTileOrder);
  return <CollectionScreen collection={collection} rows={rows} />;
}
