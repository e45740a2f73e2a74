import { byServiceOrder } from '@joinery/shared/content/order';
import { i18n } from '@joinery/shared/i18n/i18n';
import { collection } from '../../editor/collection.tsx';
import { defaultColumns } from '../../editor/columns.tsx';

export const HomeServices = collection('home_services', {
  wording: {
    add: i18n.t('Add New Service'),
    edit: i18n.t('Edit Service'),
    empty: i18n.t('No services found'),
    reordered: i18n.t('Order of services'),
    saveFailed: i18n.t('Error saving service'),
    deleteFailed: i18n.t('Error deleting service'),
  },
  order: byServiceOrder,
  columns: defaultColumns('home_services', 'description'),
});
