import { byCategoryName } from '@joinery/shared/content/order';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { ComponentType } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { collection } from '../../editor/collection.tsx';
import { defaultColumns } from '../../editor/columns.tsx';
import { asText } from '../../editor/fields/field.ts';
import { seo, type SearchSubject } from '../../editor/fields/seo.tsx';
import { useDraft } from '../../editor/use-draft.ts';
import { maintenance, products, type Family } from './families.ts';
import { groupField } from './group-field.tsx';

function categories(family: Family): ComponentType {
  const { table, title, address } = family.categories;

  function useSearchSubject(values: Fields): SearchSubject {
    const { id } = useDraft();
    const details = useRows(family.details.table)?.find(
      (row) => row[family.details.parent.link] === id,
    );
    return {
      path: address.prefix + asText(values[address.slug]),
      name: asText(values[title]),
      summary: details?.description ?? '',
      rival: details && {
        row: details,
        wins: true,
        alone: /*i18n*/ { id: '{count} of {limit} characters, from its details' },
        both: /*i18n*/ {
          id: '{count} of {limit} characters, from its details, which overrides this form',
        },
      },
    };
  }

  return collection(table, {
    wording: {
      add: i18n.t('Add New Category'),
      edit: i18n.t('Edit Category'),
      deleteWarning: i18n.t('Its details and gallery will be deleted with it.'),
      ...family.categoriesWording,
    },
    order: byCategoryName,
    columns: defaultColumns(table, address.slug, family.itemColumn),
    fields: [
      seo(table, useSearchSubject, { isOpen: true }),
      ...(family === products ? [groupField] : []),
    ],
  });
}

export const ProductCategories = categories(products);
export const MaintenanceCategories = categories(maintenance);
