import { i18n } from '@joinery/shared/i18n/i18n';
import { serviceSubjects } from '@joinery/shared/site/catalogue/services';
import { useMemo, type ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { describeCollection } from '../../editor/collection.tsx';
import { defaultColumns } from '../../editor/columns.tsx';
import type { ListedRow } from '../../editor/description.ts';
import { choiceFor } from '../../editor/fields/defaults.tsx';
import { LinkedRows, subjectOptions } from './linked-rows.tsx';

const table = 'home_services';

function useServices(): ListedRow[] | undefined {
  const categories = useRows('maintenance_categories');
  const details = useRows('maintenance_category_details');
  const gallery = useRows('maintenance_gallery');
  return useMemo(
    () =>
      categories &&
      details &&
      gallery &&
      serviceSubjects({
        maintenance_categories: categories,
        maintenance_category_details: details,
        maintenance_gallery: gallery.filter(({ is_draft }) => !is_draft),
      }),
    [categories, details, gallery],
  );
}

const cards = describeCollection(table, {
  wording: {
    add: i18n.t('Add New Service'),
    edit: i18n.t('Edit Service'),
    empty: i18n.t('No services found'),
    reordered: i18n.t('Order of services'),
    saveFailed: i18n.t('Error saving service'),
    deleteFailed: i18n.t('Error deleting service'),
  },
  columns: defaultColumns(table, 'description'),
  fields: [
    choiceFor(table, 'service_id', {
      useOptions: () => subjectOptions(table, useServices()),
      none: i18n.t('None'),
    }),
  ],
});

export function HomeServices(): ReactNode {
  return <LinkedRows table={table} collection={cards} subjects={useServices()} />;
}
