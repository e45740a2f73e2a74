import { byServiceOrder } from '@joinery/shared/content/order';
import { collection } from '../../editor/collection.tsx';
import { defaultColumns } from '../../editor/columns.tsx';

export const HomeServices = collection('home_services', {
  order: byServiceOrder,
  columns: defaultColumns('home_services', 'description'),
});
