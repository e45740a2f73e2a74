import { paths } from '../../routes/paths.ts';
import { addressLimit, created, dragged, picture, pictureAliases } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const homeServices = {
  table: 'home_services',
  name: /*i18n*/ { id: 'Home service' },
  audience: 'visitors',
  section: 'home-services',
  title: 'title',
  bucket: 'home-services',
  shownAt: paths.home,
  fields: {
    title: { kind: 'text', label: /*i18n*/ { id: 'Title' }, max: 200, required: 'in-form' },
    description: {
      kind: 'lines',
      label: /*i18n*/ { id: 'Description' },
      max: 2000,
      required: 'in-form',
    },
    ...picture,
    link: {
      kind: 'url',
      label: /*i18n*/ { id: 'Link' },
      hint: /*i18n*/ { id: 'Where the card leads, such as /products.' },
      max: addressLimit,
    },
    ...pictureAliases,
    ...dragged,
    ...created,
  },
} as const satisfies ContentType;
