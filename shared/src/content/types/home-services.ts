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
  parent: { link: 'service_id', as: 'home' },
  // What these follow is made by `serviceSubjects`, from all three of a service's tables.
  fields: {
    title: {
      kind: 'text',
      label: /*i18n*/ { id: 'Title' },
      max: 200,
      translated: true,
      required: 'in-form',
      follows: 'category_name',
    },
    description: {
      kind: 'lines',
      label: /*i18n*/ { id: 'Description' },
      max: 2000,
      translated: true,
      required: 'in-form',
      follows: 'summary',
    },
    image_url: { ...picture.image_url, follows: 'category_image_url' },
    alt_text: { ...picture.alt_text, follows: 'alt_text' },
    link: {
      kind: 'url',
      label: /*i18n*/ { id: 'Link' },
      hint: /*i18n*/ { id: 'Where the card leads, such as /products.' },
      max: addressLimit,
      follows: 'path',
    },
    service_id: {
      kind: 'link',
      label: /*i18n*/ { id: 'Maintenance service' },
      hint: /*i18n*/ {
        id: 'The card shows that service’s current name, words and picture, unless you change them here.',
      },
      to: 'maintenance_categories',
      onDelete: 'delete',
    },
    ...pictureAliases,
    ...dragged,
    ...created,
  },
} as const satisfies ContentType;
