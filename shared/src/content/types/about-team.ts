import { paths } from '../../routes/paths.ts';
import { altText, created, picture } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const aboutTeam = {
  table: 'about_team',
  name: /*i18n*/ { id: 'Team member' },
  audience: 'visitors',
  section: 'about-team',
  title: 'name',
  bucket: 'about-team',
  shownAt: paths.about,
  fields: {
    name: {
      kind: 'text',
      label: /*i18n*/ { id: 'Name' },
      max: 200,
      translated: true,
      required: true,
    },
    role: { kind: 'text', label: /*i18n*/ { id: 'Role' }, max: 200, translated: true },
    bio: { kind: 'lines', label: /*i18n*/ { id: 'Bio' }, max: 5000, translated: true },
    image_url: { ...picture.image_url, label: /*i18n*/ { id: 'Photo' } },
    alt_text: altText,
    position: {
      kind: 'number',
      label: /*i18n*/ { id: 'Display Order' },
      name: /*i18n*/ { id: 'Order' },
      min: -1_000_000,
    },
    ...created,
  },
} as const satisfies ContentType;
