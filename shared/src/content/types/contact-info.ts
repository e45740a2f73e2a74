import { paths } from '../../routes/paths.ts';
import { created } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const contactInfo = {
  table: 'contact_info',
  name: /*i18n*/ { id: 'Contact information' },
  audience: 'visitors',
  area: 'business',
  section: 'contact-info',
  shownAt: paths.contact,
  naturalKey: [],
  fields: {
    address: { kind: 'lines', label: /*i18n*/ { id: 'Address' }, max: 1000, translated: true },
    phone: {
      kind: 'phone',
      label: /*i18n*/ { id: 'Phone Number' },
      max: 50,
      placeholder: '+973 XXXX XXXX',
      isUnsearched: true,
    },
    email: { kind: 'email', label: /*i18n*/ { id: 'Email Address' }, max: 254 },
    map_position: {
      kind: 'text',
      label: /*i18n*/ { id: 'Map Position' },
      hint: /*i18n*/ {
        id: 'Paste coordinates, or a link from Google Maps or OpenStreetMap. The map and directions lead here.',
      },
      max: 2000,
    },
    map_url: {
      kind: 'map',
      label: /*i18n*/ { id: 'Map Embed URL' },
      name: /*i18n*/ { id: 'Map' },
      hint: /*i18n*/ {
        id: 'In Google Maps, choose Share, then Embed a map, and paste all of it here.',
      },
      max: 4000,
    },
    business_hours_json: { kind: 'json', label: /*i18n*/ { id: 'Business Hours' }, max: 5000 },
    ...created,
  },
} as const satisfies ContentType;
