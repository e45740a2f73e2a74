import { galleryPhoto } from '../catalogue-fields.ts';
import type { ContentType } from '../definition.ts';

export const pageGallery = {
  table: 'page_gallery',
  name: /*i18n*/ { id: 'Page photo' },
  audience: 'visitors',
  title: 'caption',
  bucket: 'pages',
  parent: { link: 'page_id', as: 'gallery' },
  fields: {
    ...galleryPhoto,
    page_id: {
      kind: 'link',
      label: /*i18n*/ { id: 'Page' },
      to: 'pages',
      required: true,
      onDelete: 'delete',
    },
  },
} as const satisfies ContentType;
