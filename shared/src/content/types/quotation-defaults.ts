import { created } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

/** What a new quotation starts with. Rates are in hundredths of a percent. */
export const quotationDefaults = {
  table: 'quotation_defaults',
  name: /*i18n*/ { id: 'Quotation defaults' },
  audience: 'admins',
  area: 'terms',
  section: 'quotation-defaults',
  naturalKey: [],
  fields: {
    currency: { kind: 'choice', name: /*i18n*/ { id: 'Currency' }, values: ['BHD', 'SAR'] },
    vat_rate: { kind: 'number', name: /*i18n*/ { id: 'VAT' }, min: 0 },
    deposit_rate: { kind: 'number', name: /*i18n*/ { id: 'Deposit' }, min: 0 },
    validity_days: { kind: 'number', name: /*i18n*/ { id: 'Days valid' }, min: 0 },
    lead_time: { kind: 'text', label: /*i18n*/ { id: 'Lead time' }, max: 200 },
    arabic_lead_time: { kind: 'text', label: /*i18n*/ { id: 'Lead time (Arabic)' }, max: 200 },
    terms: { kind: 'lines', label: /*i18n*/ { id: 'Terms' }, max: 10_000 },
    arabic_terms: { kind: 'lines', label: /*i18n*/ { id: 'Terms (Arabic)' }, max: 10_000 },
    review_url: {
      kind: 'url',
      label: /*i18n*/ { id: 'Review link' },
      hint: /*i18n*/ {
        id: 'Where customers can review you, such as on Google Maps. “Ask for a review” sends it.',
      },
      max: 2000,
    },
    ...created,
  },
} as const satisfies ContentType;
