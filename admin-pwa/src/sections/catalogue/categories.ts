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

function categories(family: Family): ComponentType {
  function useSearchSubject(values: Fields): SearchSubject {
    const { id } = useDraft();
    const details = useRows(family.details)?.find((row) => row.category_id === id);
    return {
      path: family.path + asText(values['category_slug']),
      name: asText(values['category_name']),
      summary: details?.description ?? '',
      rival: details && { label: i18n.t('its details'), row: details, wins: true },
    };
  }

  return collection(family.categories, {
    deleteWarning: i18n.t('Its details and gallery will be deleted with it.'),
    order: byCategoryName,
    columns: defaultColumns(family.categories, 'category_slug', family.itemColumn),
    fields: [seo(useSearchSubject)],
  });
}

export const ProductCategories = categories(products);
export const MaintenanceCategories = categories(maintenance);
