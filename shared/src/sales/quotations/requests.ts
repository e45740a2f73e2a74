// What the `quotation` function takes. Each action is `POST quotation/<action>`. A refusal is
// `{ success: false, error }`, with a sentence in the language that `x-language` names.
import * as z from 'zod/mini';
import type { Language } from '../../i18n/i18n.ts';
import type { Paper } from './paper.ts';
import type { QuotationState } from './revisions.ts';

const byToken = z.object({ token: z.string() });

export const quotationRequests = {
  /** For owners and sales. Mails a sent revision's link to the address in its copy of the customer. */
  mail: z.object({ id: z.guid() }),

  // These need no session.
  look: byToken,
  accept: z.extend(byToken, { name: z.string() }),
  decline: z.extend(byToken, { reason: z.optional(z.string()) }),
};

/** The answer to `mail`. A repeat within a day arrives once. */
export const mailedSchema = z.object({ success: z.literal(true), to: z.string() });

/** A sent revision, as its customer may see it. Every text is in its language. */
export interface Found {
  state: Exclude<QuotationState, 'draft'>;
  language: Language;
  /** Why it cannot be answered, or null if it can. */
  notice: { title: string; text: string } | null;
  paper: Paper;
}

/** The answer to `look`, `accept` and `decline`. A wrong token, a draft and a deleted one are alike. */
export type Reading = Found | { state: 'unknown' };
