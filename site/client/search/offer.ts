import { formAnchor } from '@joinery/shared/sales/enquiries/form';
import { fillIn } from '@joinery/shared/text/fill-in';
import { greetWith } from '../whatsapp.ts';

/** Puts what was searched for into the links to the quote form and to WhatsApp. */
export function offerToMake(offer: HTMLElement, query: string): void {
  for (const link of offer.querySelectorAll('a')) {
    const { greeting } = link.dataset;
    if (greeting) {
      greetWith(link, fillIn(greeting, { query }));
      continue;
    }
    const values = new URLSearchParams(link.search);
    values.set('about', query);
    link.hash = formAnchor(undefined, query !== '');
    link.search = values.toString().replaceAll('+', '%20');
  }
}
