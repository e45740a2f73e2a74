import { galleryCategory, galleryPhoto } from '../catalogue-fields.ts';
import type { ContentType } from '../definition.ts';

export const projectGallery = {
  table: 'project_gallery',
  name: /*i18n*/ { id: 'Project photo' },
  audience: 'visitors',
  section: 'product-gallery',
  title: 'caption',
  bucket: 'projects',
  parent: { link: 'project_id', as: 'gallery' },
  fields: {
    ...galleryPhoto,
    project_id: { ...galleryCategory, label: /*i18n*/ { id: 'Project' }, to: 'projects' },
  },
} as const satisfies ContentType;
