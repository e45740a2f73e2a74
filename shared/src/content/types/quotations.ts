import { created } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

/** In hundredths of a percent. */
const rate = { kind: 'number', min: 0, required: true } as const;
const details = { kind: 'json', max: 10_000, isUnsearched: true } as const;

/** One row is one revision. */
export const quotations = {
  table: 'quotations',
  name: /*i18n*/ { id: 'Quotation' },
  audience: 'admins',
  area: 'customers',
  section: 'quotations',
  title: 'reference',
  fields: {
    enquiry_id: {
      kind: 'link',
      to: 'contact_form_submissions',
      onDelete: 'delete',
      required: true,
    },
    reference: { kind: 'text', max: 30, required: true },
    revision: { kind: 'number', min: 1, required: true },
    token: { kind: 'text', max: 48, required: true, isUnsearched: true },
    title: { kind: 'text', name: /*i18n*/ { id: 'Title' }, max: 200 },
    language: {
      kind: 'choice',
      name: /*i18n*/ { id: 'Language' },
      values: ['en', 'ar'],
      required: true,
    },
    currency: {
      kind: 'choice',
      name: /*i18n*/ { id: 'Currency' },
      values: ['BHD', 'SAR'],
      required: true,
    },
    lines: { kind: 'json', name: /*i18n*/ { id: 'Lines' }, max: 500_000, required: true },
    company: details,
    customer: details,
    discount_rate: { ...rate, name: /*i18n*/ { id: 'Discount' } },
    vat_rate: { ...rate, name: /*i18n*/ { id: 'VAT' } },
    deposit_rate: { ...rate, name: /*i18n*/ { id: 'Deposit' } },
    valid_until: { kind: 'date', name: /*i18n*/ { id: 'Valid until' } },
    lead_time: { kind: 'text', name: /*i18n*/ { id: 'Lead time' }, max: 200 },
    terms: { kind: 'lines', name: /*i18n*/ { id: 'Terms' }, max: 10_000, isUnsearched: true },
    sent_at: { kind: 'moment', name: /*i18n*/ { id: 'Sent' } },
    withdrawn_at: { kind: 'moment', name: /*i18n*/ { id: 'Withdrawn' } },
    answer: { kind: 'choice', name: /*i18n*/ { id: 'Answer' }, values: ['accepted', 'declined'] },
    answered_at: { kind: 'moment' },
    answered_by: { kind: 'text', max: 200 },
    answer_note: { kind: 'lines', max: 2000 },
    ...created,
  },
} as const satisfies ContentType;
