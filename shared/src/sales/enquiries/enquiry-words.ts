// A stored enquiry as the inbox, the mail and the CSV file show it.
import * as z from 'zod/mini';
import { i18n, type I18n } from '../../i18n/i18n.ts';
import type { Enquiry } from './enquiry.ts';
import { detailLabels, sourcePagePattern } from './form.ts';

const statusMessages = {
  new: /*i18n*/ { id: 'New' },
  contacted: /*i18n*/ { id: 'Contacted' },
  quoted: /*i18n*/ { id: 'Quoted' },
  won: /*i18n*/ { id: 'Won' },
  lost: /*i18n*/ { id: 'Lost' },
  spam: /*i18n*/ { id: 'Spam' },
};

export const statusLabels: Record<string, string> = Object.fromEntries(
  Object.entries(statusMessages).map(([status, label]) => [status, i18n.t(label)]),
);

export function statusLabel({ status }: Enquiry, language: I18n = i18n): string {
  const label = new Map(Object.entries(statusMessages)).get(status);
  return label ? language.t(label) : status;
}

const sourceMessages = {
  website: /*i18n*/ { id: 'Website' },
  call: /*i18n*/ { id: 'Phone call' },
  whatsapp: /*i18n*/ { id: 'WhatsApp' },
  'walk-in': /*i18n*/ { id: 'Walk-in' },
  referral: /*i18n*/ { id: 'Referral' },
};

export const sourceLabels: Record<string, string> = Object.fromEntries(
  Object.entries(sourceMessages).map(([source, label]) => [source, i18n.t(label)]),
);

export function sourceLabel({ source }: Pick<Enquiry, 'source'>): string {
  return i18n.t(source ? sourceMessages[source] : /*i18n*/ { id: 'Not recorded' });
}

const languageMessages = { en: /*i18n*/ { id: 'English' }, ar: /*i18n*/ { id: 'Arabic' } };

export function languageLabel(enquiry: Enquiry, language: I18n = i18n): string {
  return language.t(languageMessages[enquiry.language]);
}

const answersSchema = z.record(z.string(), z.string());

/** The address of the page that the visitor came from. An imported row may hold any text there. */
export function sourceUrl({ source_page: page }: Enquiry, siteUrl: string): string | undefined {
  return page && sourcePagePattern.test(page) ? siteUrl + page : undefined;
}

/** What the visitor asked about and each optional question, with its answer if there is one. */
export function detailsOf(
  { details }: Enquiry,
  language: I18n = i18n,
): [label: string, answer: string | undefined][] {
  const answers = answersSchema.safeParse(details).data ?? {};
  return Object.entries(detailLabels).map(([name, label]) => [language.t(label), answers[name]]);
}
