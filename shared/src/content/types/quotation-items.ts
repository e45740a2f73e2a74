import { created } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const quotationItems = {
  table: 'quotation_items',
  name: /*i18n*/ { id: 'Saved item' },
  audience: 'admins',
  area: 'customers',
  section: 'saved-items',
  title: 'description',
  fields: {
    description: {
      kind: 'lines',
      label: /*i18n*/ { id: 'Description' },
      max: 5000,
      required: true,
    },
    arabic_description: {
      kind: 'lines',
      label: /*i18n*/ { id: 'Description (Arabic)' },
      max: 5000,
    },
    unit: { kind: 'text', label: /*i18n*/ { id: 'Unit' }, max: 30 },
    arabic_unit: { kind: 'text', label: /*i18n*/ { id: 'Unit (Arabic)' }, max: 30 },
    /** In the currency's minor units. */
    price: { kind: 'number', name: /*i18n*/ { id: 'Price' }, min: 0 },
    currency: {
      kind: 'choice',
      name: /*i18n*/ { id: 'Currency' },
      values: ['BHD', 'SAR'],
      required: true,
    },
    ...created,
  },
} as const satisfies ContentType;
