import { category, description } from '../catalogue-fields.ts';
import { created, seo } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const maintenanceCategoryDetails = {
  table: 'maintenance_category_details',
  name: /*i18n*/ { id: 'Maintenance details' },
  audience: 'visitors',
  section: 'maintenance-details',
  bucket: 'maintenance-services',
  parent: { link: 'category_id', as: 'details' },
  naturalKey: ['category_id'],
  fields: {
    category_id: { ...category, to: 'maintenance_categories' },
    description,
    ...seo,
    ...created,
  },
} as const satisfies ContentType;
