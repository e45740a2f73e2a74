import { paths } from '../../routes/paths.ts';
import { addressLimit, created, dragged } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const menuItems = {
  table: 'menu_items',
  name: /*i18n*/ { id: 'Menu item' },
  audience: 'visitors',
  section: 'menus',
  title: 'label',
  shownAt: paths.home,
  fields: {
    menu: {
      kind: 'choice',
      label: /*i18n*/ { id: 'Menu' },
      values: ['header', 'products', 'pallets', 'services', 'footer', 'popular', 'legal'],
      required: true,
    },
    product_id: {
      kind: 'link',
      label: /*i18n*/ { id: 'Product' },
      to: 'product_categories',
      onDelete: 'delete',
    },
    service_id: {
      kind: 'link',
      label: /*i18n*/ { id: 'Service' },
      to: 'maintenance_categories',
      onDelete: 'delete',
    },
    page_id: { kind: 'link', label: /*i18n*/ { id: 'Page' }, to: 'pages', onDelete: 'delete' },
    link: {
      kind: 'url',
      label: /*i18n*/ { id: 'Link' },
      hint: /*i18n*/ { id: 'A website, an email address or a phone number' },
      max: addressLimit,
    },
    label: { kind: 'text', label: /*i18n*/ { id: 'Name in the menu' }, max: 60, translated: true },
    shown_in: {
      kind: 'choice',
      label: /*i18n*/ { id: 'Shown in' },
      values: ['both', 'header', 'drawer'],
    },
    is_hidden: { kind: 'switch', name: /*i18n*/ { id: 'Hidden' } },
    ...dragged,
    ...created,
  },
} as const satisfies ContentType;
