import type { Company } from '../company/company.ts';
import { mapAddress, mapSearching } from '../company/map.ts';
import { safeHref, type Href } from '../html/safe-href.ts';
import { businessData } from '../search/structured-data.ts';
import { firstText } from '../text/stored-text.ts';
import type { SiteContext } from './context.ts';
import { contactCopy } from './copy/contact.ts';
import { editedPage, type FixedPage, type Item } from './edited-page.ts';
import { withData, type Closing, type Route } from './page.ts';

export interface ContactPage extends FixedPage {
  kind: 'contact';
  company: Company;
  form: { title: string; note: string; action: string };
  facts: Item[];
  map: { embed: Href | undefined; directions: Href | undefined };
  closing: Closing;
}

function mapOf({ content, company, warn }: SiteContext): ContactPage['map'] {
  const stored = firstText(content.contact_info[0]?.map_url);
  const embed = stored === undefined ? undefined : mapAddress(stored);
  if (stored !== undefined && !embed)
    warn('The map is not a Google Maps or OpenStreetMap embed, so one of the address is shown');
  const query = new URLSearchParams({ api: '1', query: company.address.join(', ') });
  return {
    embed: embed ?? mapSearching(company.address),
    directions: safeHref(`https://www.google.com/maps/search/?${query.toString()}`),
  };
}

export function contactRoute(context: SiteContext): Route<ContactPage> {
  const page = editedPage(context, contactCopy);
  return {
    path: contactCopy.path,
    listing: page.listing(context.content.contact_info.map(({ id }) => `contact_info/${id}`)),
    build: () => ({
      ...withData(page.common(), (head) => [businessData(context, head)]),
      kind: 'contact',
      company: context.company,
      form: {
        title: page.text('form_title'),
        note: page.text('form_note'),
        action: `${context.apiUrl}/functions/v1/send-contact-email`,
      },
      facts: page.list('facts'),
      map: mapOf(context),
      closing: page.closing(),
    }),
  };
}
