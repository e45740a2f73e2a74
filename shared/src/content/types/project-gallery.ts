import { galleryPhoto } from '../catalogue-fields.ts';
import type { ContentType } from '../definition.ts';

export const projectGallery = {
  table: 'project_gallery',
  name: /*i18n*/ { id: 'Project photo' },
  audience: 'visitors',
  title: 'caption',
  bucket: 'projects',
  parent: { link: 'project_id', as: 'gallery' },
  fields: {
    ...galleryPhoto,
    project_id: {
      kind: 'link',
      label: /*i18n*/ { id: 'Project' },
      to: 'projects',
      required: true,
      onDelete: 'delete',
    },
  },
} as const satisfies ContentType;
