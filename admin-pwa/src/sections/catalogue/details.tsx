import { derivedId } from '@joinery/shared/content/derived-id';
import { byCategoryName } from '@joinery/shared/content/order';
import type { Fields } from '@joinery/shared/content/rows';
import { openingWords } from '@joinery/shared/html/safe-html';
import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { Anchor, Button, Group, Stack } from '@mantine/core';
import { useMemo, type ComponentType, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useRows } from '../../data/store/use-store.ts';
import { describeCollection } from '../../editor/collection.tsx';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { column, seoPresence, title, type Column } from '../../editor/columns.tsx';
import type { Collection } from '../../editor/description.ts';
import { useEditorAddress } from '../../editor/editor-address.ts';
import type { Option } from '../../editor/fields/choice.tsx';
import { choiceFor } from '../../editor/fields/defaults.tsx';
import { asText } from '../../editor/fields/field.ts';
import { seo, type SearchSubject } from '../../editor/fields/seo.tsx';
import { useDraft } from '../../editor/use-draft.ts';
import { maintenance, products, type Family } from './families.ts';

const galleryLink: Column = {
  name: 'gallery',
  heading: i18n.t('Gallery'),
  role: 'detail',
  render: (row) => (
    <Anchor
      component={Link}
      to={`${adminPath}/product-gallery?tab=manage&category=${asText(row['category_id'])}`}
      c="inherit"
      underline="always"
      display="inline-block"
      w="max-content"
      py={10}
    >
      {i18n.t('Photos')}
    </Anchor>
  ),
};

function describe(family: Family): Collection {
  /** A category has at most one row of details, and an existing row keeps its category. */
  function useOptions(): Option[] | undefined {
    const { isNew, base } = useDraft();
    const taken = new Set(useRows(family.details)?.map((row) => row.category_id));
    return useRows(family.categories)
      ?.filter(({ id }) => (isNew ? !taken.has(id) : id === base['category_id']))
      .toSorted(byCategoryName)
      .map((category) => ({ value: category.id, label: category.category_name }));
  }

  function useSearchSubject(values: Fields): SearchSubject {
    const category = useRows(family.categories)?.find(({ id }) => id === values['category_id']);
    return {
      path: family.path + (category?.category_slug ?? ''),
      name: category?.category_name ?? '',
      summary: asText(values['description']),
      rival: category && { label: i18n.t('the category'), row: category, wins: false },
    };
  }

  return describeCollection(family.details, {
    canAdd: false,
    deleteWarning: i18n.t('Only its details are deleted; the category stays.'),
    adjust: ({ draft, all }) =>
      draft.isNew ? { id: derivedId(family.details, asText(all['category_id'])) } : {},
    columns: [
      title('category_name', i18n.t('Category')),
      column('description', i18n.t('Description'), (row) =>
        openingWords(asText(row['description'])),
      ),
      seoPresence(i18n.t('SEO Info')),
      galleryLink,
    ],
    fields: [
      choiceFor(family.details, 'category_id', { useOptions, none: i18n.t('Select a category') }),
      seo(useSearchSubject),
    ],
  });
}

function details(family: Family): ComponentType {
  const description = describe(family);

  return function DetailsScreen(): ReactNode {
    const unsorted = useRows(family.categories);
    const categories = unsorted?.toSorted(byCategoryName);
    const collection = useMemo(
      (): Collection => ({
        ...description,
        preset: (_rows, category_id) => ({
          category_id,
          category_name: unsorted?.find(({ id }) => id === category_id)?.category_name,
        }),
      }),
      [unsorted],
    );
    const stored = useRows(family.details);
    const { open } = useEditorAddress();
    const byCategory = new Map(stored?.map((row) => [row.category_id, row]));
    const lacking = stored && categories?.filter(({ id }) => !byCategory.has(id));
    const rows = categories?.flatMap(({ id, category_name }) => {
      const row = byCategory.get(id);
      return row ? { ...row, category_name } : [];
    });

    return (
      <Stack>
        <Group gap="xs" display={lacking?.length ? undefined : 'none'}>
          {lacking?.map(({ id, category_name }) => (
            <Button
              key={id}
              variant="default"
              maw="100%"
              onClick={() => open({ id: derivedId(family.details, id), isNew: true, subject: id })}
            >
              {i18n.t('Add details for {name}', { name: category_name })}
            </Button>
          ))}
        </Group>
        <CollectionScreen collection={collection} rows={stored && rows} />
      </Stack>
    );
  };
}

export const ProductDetails = details(products);
export const MaintenanceDetails = details(maintenance);
