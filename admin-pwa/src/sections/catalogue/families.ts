// Products and maintenance services are edited by the same screens. Each family is the definitions
// of its tables, and the wording that differs between the two.
import type { GalleryTable } from '@joinery/shared/content/content-types';
import { byCategoryName } from '@joinery/shared/content/order';
import { shownText } from '@joinery/shared/content/record-name';
import {
  homeProducts,
  homeServices,
  maintenanceCategories,
  maintenanceCategoryDetails,
  maintenanceGallery,
  productCategories,
  productCategoryDetails,
  productGallery,
} from '@joinery/shared/content/types/index';
import { i18n } from '@joinery/shared/i18n/i18n';
import { useRows } from '../../data/store/use-store.ts';
import type { Option } from '../../editor/fields/choice.tsx';

export const products = {
  categories: productCategories,
  details: productCategoryDetails,
  gallery: productGallery,
  home: homeProducts,
  screen: 'products',
  itemColumn: 'product_name',
  entryWording: {
    add: i18n.t('Add a product'),
    empty: i18n.t('No products yet. Add the first, with a few photos of it.'),
  },
  categoriesWording: {
    empty: i18n.t('No product categories found'),
    loadFailed: (reason: string) =>
      i18n.t('Error loading product categories: {reason}', { reason }),
    saveFailed: i18n.t('Error saving product category'),
    deleteFailed: i18n.t('Error deleting product category'),
  },
  detailsWording: {
    empty: i18n.t('No product details found'),
    saveFailed: i18n.t('Error saving product details'),
    deleteFailed: i18n.t('Error deleting product details'),
  },
};

export const maintenance = {
  categories: maintenanceCategories,
  details: maintenanceCategoryDetails,
  gallery: maintenanceGallery,
  home: homeServices,
  screen: 'services',
  itemColumn: 'service_name',
  entryWording: {
    add: i18n.t('Add a service'),
    empty: i18n.t('No maintenance services yet. Add the first, with a few photos of it.'),
  },
  categoriesWording: {
    empty: i18n.t('No maintenance categories found'),
    loadFailed: (reason: string) =>
      i18n.t('Error loading maintenance categories: {reason}', { reason }),
    saveFailed: i18n.t('Error saving maintenance category'),
    deleteFailed: i18n.t('Error deleting maintenance category'),
  },
  detailsWording: {
    empty: i18n.t('No maintenance details found'),
    saveFailed: i18n.t('Error saving maintenance details'),
    deleteFailed: i18n.t('Error deleting maintenance details'),
  },
};

export type Family = typeof products | typeof maintenance;

/** The gallery that the Gallery screen is showing, and its parent if one has been chosen. */
export interface GalleryProps {
  table: GalleryTable;
  categoryId: string | undefined;
}

/** The family's categories in order of name, as a select's options. Undefined while loading. */
export function useCategoryOptions({ categories }: Family): Option[] | undefined {
  return useRows(categories.table)
    ?.toSorted(byCategoryName)
    .map((row) => ({ value: row.id, label: shownText(row, categories.title) }));
}
