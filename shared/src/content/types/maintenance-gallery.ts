import { galleryCategory, galleryPhoto } from '../catalogue-fields.ts';
import type { ContentType } from '../definition.ts';

export const maintenanceGallery = {
  table: 'maintenance_gallery',
  name: /*i18n*/ { id: 'Gallery photo' },
  audience: 'visitors',
  section: 'product-gallery',
  title: 'caption',
  bucket: 'product-gallery',
  parent: { link: 'category_id', as: 'gallery' },
  fields: {
    ...galleryPhoto,
    category_id: { ...galleryCategory, to: 'maintenance_categories' },
  },
} as const satisfies ContentType;
