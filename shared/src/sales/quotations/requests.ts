// What the `quotation` function takes. Each action is `POST quotation/<action>`. A refusal is
// `{ success: false, error }`, with a sentence in the language that `x-language` names.
import * as z from 'zod/mini';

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
