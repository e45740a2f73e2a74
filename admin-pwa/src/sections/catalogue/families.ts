// Products and maintenance services are edited by the same code, with these two descriptions.
import { i18n } from '@joinery/shared/i18n/i18n';
import { paths, productPrefix } from '@joinery/shared/routes/paths';

export const products = {
  label: i18n.t('Products'),
  categories: 'product_categories',
  details: 'product_category_details',
  gallery: 'product_gallery',
  path: productPrefix,
  itemColumn: 'product_name',
} as const;

export const maintenance = {
  label: i18n.t('Maintenance'),
  categories: 'maintenance_categories',
  details: 'maintenance_category_details',
  gallery: 'maintenance_gallery',
  path: `${paths.maintenance}/`,
  itemColumn: 'service_name',
} as const;

export type Family = typeof products | typeof maintenance;
