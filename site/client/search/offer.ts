import { formAnchor } from '@joinery/shared/sales/enquiries/form';
import { fillIn } from '@joinery/shared/text/fill-in';

/** Puts what was searched for into the links to the quote form and to WhatsApp. */
export function offerToMake(offer: HTMLElement, query: string): void {
  for (const link of offer.querySelectorAll('a')) {
    const { greeting } = link.dataset;
    const values = new URLSearchParams(link.search);
    if (greeting) values.set('text', fillIn(greeting, { query }));
    else {
      values.set('about', query);
      link.hash = formAnchor(undefined, query !== '');
    }
    link.search = values.toString().replaceAll('+', '%20');
  }
}
