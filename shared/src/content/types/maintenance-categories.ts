import { paths } from '../../routes/paths.ts';
import { categoryName, categoryPage, leadTimeAndPrice } from '../catalogue-fields.ts';
import type { ContentType } from '../definition.ts';

export const maintenanceCategories = {
  table: 'maintenance_categories',
  name: /*i18n*/ { id: 'Service' },
  audience: 'visitors',
  section: 'maintenance-categories',
  title: 'category_name',
  bucket: 'maintenance-services',
  address: { prefix: `${paths.maintenance}/`, slug: 'category_slug' },
  fields: {
    ...categoryName,
    service_name: {
      kind: 'text',
      label: /*i18n*/ { id: 'Service Name' },
      max: 200,
      translated: true,
    },
    ...categoryPage,
    ...leadTimeAndPrice,
  },
} as const satisfies ContentType;
