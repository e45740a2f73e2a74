// What the enquiry form, its script and its function must agree on.
import { fillIn } from '../../text/fill-in.ts';
import type { FormWords } from './form-words.ts';

/** This field is hidden from people, so a submission that fills it in is probably from a bot. */
export const honeypotField = 'website';
export const filesField = 'attachments';
/** A path on our own site, with no query. */
export const sourcePagePattern = /^\/(?!\/)[\w./%~-]*$/;

/** What an enquiry's `details` can hold. All but `about` are questions that the form asks. */
export const detailLabels = {
  /** The title of the project or post that led to the form, or the words of a search. */
  about: /*i18n*/ { id: 'Asked about' },
  fire_rating: /*i18n*/ { id: 'Fire rating' },
  door_count: /*i18n*/ { id: 'Number of doors' },
  quantity: /*i18n*/ { id: 'Quantity' },
  space: /*i18n*/ { id: 'Kind of space' },
  size: /*i18n*/ { id: 'Size' },
  load: /*i18n*/ { id: 'Load' },
  delivery_city: /*i18n*/ { id: 'Delivery city' },
  needed_by: /*i18n*/ { id: 'Needed by' },
};

export type Question = Exclude<keyof typeof detailLabels, 'about'>;

/** The kinds of enquiry that have optional questions of their own. */
export const everyTrade = ['shipping', 'doors', 'fit-outs'] as const;
export type Trade = (typeof everyTrade)[number];

/** Each question, in the form's order, with the trades that ask it. */
export const questions: { name: Question; askedBy: readonly Trade[] }[] = [
  { name: 'fire_rating', askedBy: ['doors'] },
  { name: 'door_count', askedBy: ['doors'] },
  { name: 'quantity', askedBy: ['shipping'] },
  { name: 'space', askedBy: ['fit-outs'] },
  { name: 'size', askedBy: everyTrade },
  { name: 'load', askedBy: ['shipping'] },
  { name: 'delivery_city', askedBy: everyTrade },
  { name: 'needed_by', askedBy: ['fit-outs'] },
];

/**
 * CSS can read a link's anchor, though not its query. So the anchor names the trade, and says whether
 * the link has an `about`, and the form has its final shape before its script arrives.
 */
export function formAnchor(trade?: Trade, hasAbout = false): string {
  return ['enquiry', trade, hasAbout && 'about'].filter(Boolean).join('-');
}

export function subjectFor(product: string | null, words: FormWords): string {
  return product ? fillIn(words.subjectWithProduct, { product }) : words.subject;
}
