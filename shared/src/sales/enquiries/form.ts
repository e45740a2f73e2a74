// What the contact form, its script and its function must agree on.
import { fillIn } from '../../text/fill-in.ts';
import type { FormWords } from './form-words.ts';

/** This field is hidden from people, so a submission that fills it in is probably from a bot. */
export const honeypotField = 'website';
export const filesField = 'attachments';

export const detailLabels = {
  quantity: /*i18n*/ { id: 'Quantity' },
  size: /*i18n*/ { id: 'Size' },
  load: /*i18n*/ { id: 'Load' },
  delivery_city: /*i18n*/ { id: 'Delivery city' },
  fire_rating: /*i18n*/ { id: 'Fire rating' },
  door_count: /*i18n*/ { id: 'Number of doors' },
};

/** A kind of enquiry that has optional questions of its own. */
export type Trade = 'shipping' | 'doors';

export function formAnchor(trade?: Trade): string {
  return trade ? `enquiry-${trade}` : 'enquiry';
}

export function subjectFor(product: string | null, words: FormWords): string {
  return product ? fillIn(words.subjectWithProduct, { product }) : words.subject;
}
