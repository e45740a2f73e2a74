import { byCategoryName } from '@joinery/shared/content/order';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { tileLack } from '@joinery/shared/site/pages/home-cards';
import { Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { useOutline, type Outline } from '../../data/store/use-outline.ts';
import { useRows } from '../../data/store/use-store.ts';
import { describeCollection } from '../../editor/collection.tsx';
import { column } from '../../editor/columns.tsx';
import type { Collection } from '../../editor/description.ts';
import type { Option } from '../../editor/fields/choice.tsx';
import { choiceFor } from '../../editor/fields/defaults.tsx';
import { LinkedRows, subjectOptions } from './linked-rows.tsx';

function useCategories(): Option[] | undefined {
  return subjectOptions('home_products', useRows('product_categories')?.toSorted(byCategoryName));
}

// Made once: a new input would lose the focus whenever a change arrived.
const tiles = describeCollection('home_products', {
  wording: {
    add: i18n.t('Add New Product'),
    edit: i18n.t('Edit Product'),
    empty: i18n.t('No home products found'),
    reordered: i18n.t('Order of home products'),
    saveFailed: i18n.t('Error saving home product'),
    deleteFailed: i18n.t('Error deleting home product'),
  },
  fields: [
    choiceFor('home_products', 'category_id', {
      useOptions: useCategories,
      none: i18n.t('The category of the same name, or a page of its own'),
    }),
  ],
});

/** By id, why the home page leaves a tile out. */
function lacksOf({ content, site }: Outline): Map<unknown, string | undefined> {
  return new Map([
    ...(content.get('home_products') ?? []).map(
      ({ id }) => [id, i18n.t('Not on the home page: it leads to a draft')] as const,
    ),
    ...site.catalogue.tiles.map((kept) => [kept.tile.id, tileLack(kept)] as const),
  ]);
}

function describe(outline: Outline | undefined): Collection {
  const lacks = outline && lacksOf(outline);
  const slugColumn = column('slug', i18n.t('Web address (URL slug)'));
  function slugWithNote(row: Fields): ReactNode {
    const lack = lacks?.get(row['id']);
    return (
      <>
        {slugColumn.render(row)}
        {lack && (
          <Text size="sm" fw={600}>
            {lack}
          </Text>
        )}
      </>
    );
  }
  return {
    ...tiles,
    isUnused: ({ id }) => lacks?.get(id) !== undefined,
    columns: [...tiles.columns, { ...slugColumn, render: slugWithNote }],
  };
}

export function HomeProducts(): ReactNode {
  const outline = useOutline();
  const collection = useMemo(() => describe(outline), [outline]);
  const subjects = useRows('product_categories');
  return <LinkedRows table="home_products" collection={collection} subjects={subjects} />;
}
