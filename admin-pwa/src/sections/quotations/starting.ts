// What the form of a new quotation, or of a new revision, starts with.
import type { Fields, Row } from '@joinery/shared/content/rows';
import type { Language } from '@joinery/shared/i18n/i18n';
import type { Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import {
  customerOf,
  newReference,
  type Customer,
  type Quotation,
} from '@joinery/shared/sales/quotations/quotation';
import { revisionsOf } from '@joinery/shared/sales/quotations/revisions';
import { addDays } from '@joinery/shared/text/dates';
import { newToken } from '@joinery/shared/text/hexadecimal';
import { pick } from 'es-toolkit';
import { today } from '../../features/quotations/state.tsx';

export type Defaults = Row<'quotation_defaults'> | undefined;

/** These stand until the owner sets defaults. */
export const usual = { vat_rate: 1000, deposit_rate: 5000, validity_days: 30 };

/** The lead time and terms in a language. Arabic falls back on the English. */
export function defaultWords(defaults: Defaults, language: Language): Record<string, string> {
  const { lead_time, arabic_lead_time, terms, arabic_terms } = defaults ?? {};
  return language === 'ar'
    ? { lead_time: arabic_lead_time ?? lead_time ?? '', terms: arabic_terms ?? terms ?? '' }
    : { lead_time: lead_time ?? '', terms: terms ?? '' };
}

function validUntil(defaults: Defaults): string {
  return addDays(today(), defaults?.validity_days ?? usual.validity_days);
}

export function customerFor(quotation: Quotation | undefined, enquiry?: Enquiry): Customer {
  const { name = '', phone = '', email = '' } = enquiry ?? {};
  return customerOf(quotation ?? {}) ?? { name, phone, email, address: '' };
}

export function firstRevision(enquiry: Enquiry, defaults: Defaults): Fields {
  const language = enquiry.language === 'ar' ? 'ar' : 'en';
  return {
    enquiry_id: enquiry.id,
    reference: newReference(),
    revision: 1,
    token: newToken(),
    title: enquiry.product,
    customer: customerFor(undefined, enquiry),
    language,
    currency: defaults?.currency ?? 'BHD',
    vat_rate: defaults?.vat_rate ?? usual.vat_rate,
    deposit_rate: defaults?.deposit_rate ?? usual.deposit_rate,
    valid_until: validUntil(defaults),
    ...defaultWords(defaults, language),
  };
}

/** What a customer is offered, apart from who they are and how long the offer stands. */
export const offerColumns = [
  'title',
  'language',
  'currency',
  'lines',
  'discount_rate',
  'vat_rate',
  'deposit_rate',
  'lead_time',
  'terms',
] as const;

/** What tells a quotation's next revision from the others. */
export function nextIdentity(quotation: Quotation, all: Quotation[]): Fields {
  const [newest = quotation] = revisionsOf(quotation, all);
  return { revision: newest.revision + 1, token: newToken() };
}

export function nextRevision(quotation: Quotation, all: Quotation[], defaults: Defaults): Fields {
  return {
    ...pick(quotation, [...offerColumns, 'enquiry_id', 'reference', 'customer']),
    ...nextIdentity(quotation, all),
    valid_until: validUntil(defaults),
  };
}
