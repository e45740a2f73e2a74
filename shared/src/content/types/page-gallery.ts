import { galleryCategory, galleryPhoto } from '../catalogue-fields.ts';
import type { ContentType } from '../definition.ts';

export const pageGallery = {
  table: 'page_gallery',
  name: /*i18n*/ { id: 'Page photo' },
  audience: 'visitors',
  section: 'product-gallery',
  title: 'caption',
  bucket: 'pages',
  parent: { link: 'page_id', as: 'gallery' },
  fields: {
    ...galleryPhoto,
    page_id: { ...galleryCategory, label: /*i18n*/ { id: 'Page' }, to: 'pages' },
  },
} as const satisfies ContentType;
