import { derivedId } from '@joinery/shared/content/derived-id';
import { byCategoryName } from '@joinery/shared/content/order';
import { shownText } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { openingWords } from '@joinery/shared/html/safe-html';
import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { Anchor, Button, Group, Stack } from '@mantine/core';
import { useMemo, type ComponentType, type ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { describeCollection } from '../../editor/collection.tsx';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { column, seoPresence, title } from '../../editor/columns.tsx';
import type { Collection } from '../../editor/description.ts';
import { useEditorAddress } from '../../editor/editor-address.ts';
import type { Option } from '../../editor/fields/choice.tsx';
import { choiceFor } from '../../editor/fields/defaults.tsx';
import { asText } from '../../editor/fields/field.ts';
import { seo, type SearchSubject } from '../../editor/fields/seo.tsx';
import { useDraft } from '../../editor/use-draft.ts';
import { Link } from '../../ui/router.tsx';
import { maintenance, products, useCategoryOptions, type Family } from './families.ts';

function galleryLink({ details, gallery }: Family, row: Fields): ReactNode {
  return (
    <Anchor
      component={Link}
      to={`${adminPath}/${gallery.section}?tab=manage&category=${asText(row[details.parent.link])}`}
      c="inherit"
      underline="always"
      display="inline-block"
      w="max-content"
      py={10}
    >
      {i18n.t('Photos')}
    </Anchor>
  );
}

function describe(family: Family): Collection {
  const { table, parent } = family.details;
  const { address, title: nameColumn } = family.categories;

  /** A category has at most one row of details, and an existing row keeps its category. */
  function useOptions(): Option[] | undefined {
    const { isNew, base } = useDraft();
    const taken = new Set(useRows(table)?.map((row) => row[parent.link]));
    return useCategoryOptions(family)?.filter(({ value }) =>
      isNew ? !taken.has(value) : value === base[parent.link],
    );
  }

  function useSearchSubject(values: Fields): SearchSubject {
    const category = useRows(family.categories.table)?.find(({ id }) => id === values[parent.link]);
    return {
      path: address.prefix + (category?.[address.slug] ?? ''),
      name: category?.[nameColumn] ?? '',
      summary: asText(values['description']),
      rival: category && {
        row: category,
        wins: false,
        alone: /*i18n*/ { id: '{count} of {limit} characters, from the category' },
        both: /*i18n*/ {
          id: '{count} of {limit} characters, from this form, which overrides the category',
        },
      },
    };
  }

  return describeCollection(table, {
    canAdd: false,
    wording: {
      add: i18n.t('Add New Details'),
      edit: i18n.t('Edit Details'),
      deleteWarning: i18n.t('Only its details are deleted; the category stays.'),
      ...family.detailsWording,
    },
    adjust: ({ draft, all }) =>
      draft.isNew ? { id: derivedId(table, asText(all[parent.link])) } : {},
    columns: [
      title('category_name', i18n.t('Category')),
      column('description', i18n.t('Description'), (row) =>
        openingWords(shownText(row, 'description')),
      ),
      seoPresence(i18n.t('Search text (SEO info)')),
      { ...column('gallery', i18n.t('Gallery')), render: (row) => galleryLink(family, row) },
    ],
    fields: [
      choiceFor(table, parent.link, { useOptions, none: i18n.t('Select a category') }),
      seo(table, useSearchSubject, { isOpen: true }),
    ],
  });
}

function detailsScreen(family: Family): ComponentType {
  const description = describe(family);
  const { table, parent } = family.details;

  return function DetailsScreen(): ReactNode {
    const unsorted = useRows(family.categories.table);
    const categories = unsorted?.toSorted(byCategoryName);
    const collection = useMemo(
      (): Collection => ({
        ...description,
        preset(_rows, categoryId) {
          const { category_name, category_name_ar } =
            unsorted?.find(({ id }) => id === categoryId) ?? {};
          return { [parent.link]: categoryId, category_name, category_name_ar };
        },
      }),
      [unsorted],
    );
    const stored = useRows(table);
    const { open } = useEditorAddress();
    const byCategory = new Map(stored?.map((row) => [row[parent.link], row]));
    const lacking = stored && categories?.filter(({ id }) => !byCategory.has(id));
    const rows = categories?.flatMap(({ id, category_name, category_name_ar }) => {
      const row = byCategory.get(id);
      return row ? { ...row, category_name, category_name_ar } : [];
    });

    return (
      <Stack>
        <Group gap="xs" display={lacking?.length ? undefined : 'none'}>
          {lacking?.map(({ id, ...category }) => (
            <Button
              key={id}
              variant="default"
              maw="100%"
              onClick={() => open({ id: derivedId(table, id), isNew: true, subject: id })}
            >
              {i18n.t('Add details for {name}', { name: shownText(category, 'category_name') })}
            </Button>
          ))}
        </Group>
        <CollectionScreen collection={collection} rows={stored && rows} />
      </Stack>
    );
  };
}

export const ProductDetails = detailsScreen(products);
export const MaintenanceDetails = detailsScreen(maintenance);
