import { sortBy, uniqBy } from 'es-toolkit';
import { mapAddress, mapPageOf, mapSearching } from '../../html/map.ts';
import type { Href } from '../../html/safe-href.ts';
import { english } from '../../i18n/i18n.ts';
import type { Trade } from '../../sales/enquiries/form.ts';
import { firstText } from '../../text/stored-text.ts';
import { positionText } from '../../text/typed-position.ts';
import type { CatalogueEntry } from '../catalogue/entry.ts';
import { servicesIn } from '../catalogue/services.ts';
import type { Company } from '../company/company.ts';
import { businessData } from '../seo/structured-data.ts';
import type { SiteContext } from './context.ts';
import { contactCopy } from './copy/contact.ts';
import type { Words } from './copy/definition.ts';
import { tradePages } from './copy/fixed-pages.ts';
import { wordsIn } from './copy/in-language.ts';
import { maintenanceCopy } from './copy/listings.ts';
import { editedPage, type FixedPage, type Item } from './edited-page.ts';
import { enquiryForm, type EnquiryForm } from './enquiry-form.ts';
import { trades, withData, type Closing, type Route } from './page.ts';

/** What an enquiry can be about, each named as its page's quote button names it. */
interface ChoiceGroup {
  label: string;
  /** `name` is stored with the enquiry, so it is English. `label` is shown. */
  choices: { name: string; label: string; trade?: Trade | undefined }[];
}

export interface ContactPage extends FixedPage {
  kind: 'contact';
  company: Company;
  form: EnquiryForm & { title: string; note: string; products: ChoiceGroup[] };
  facts: Item[];
  map: { embed: Href | undefined; directions: Href | undefined };
  closing: Closing;
}

function mapOf({ content, company, warn }: SiteContext): ContactPage['map'] {
  const stored = firstText(content.contact_info[0]?.map_url);
  const embed = stored === undefined ? undefined : mapAddress(stored);
  if (stored !== undefined && !embed)
    warn('The map is not a Google Maps or OpenStreetMap embed, so one of the address is shown');
  const place = company.position ? [positionText(company.position)] : company.address;
  return {
    embed: embed ?? mapSearching(place),
    directions: mapPageOf(place.join(', ')),
  };
}

function productsOf(context: SiteContext): ChoiceGroup[] {
  const { catalogue, i18n } = context;
  const choice = (words: Words): { name: string; label: string } => ({
    name: wordsIn(english, words),
    label: wordsIn(i18n, words),
  });
  const named = (entries: CatalogueEntry[]): ChoiceGroup['choices'] =>
    entries.map(({ recordedAs, name }) => ({ name: recordedAs, label: name }));
  const distinct = (choices: ChoiceGroup['choices']): ChoiceGroup['choices'] =>
    uniqBy(choices, ({ name }) => name);
  const services = named(servicesIn(context));
  return [
    {
      label: i18n.t('For businesses'),
      choices: tradePages.map(({ label, path }) => ({ ...choice(label), trade: trades[path] })),
    },
    {
      label: i18n.t('Furniture and joinery'),
      choices: distinct(sortBy(named(catalogue.all), ['label'])),
    },
    {
      label: i18n.t('Maintenance'),
      choices: distinct([choice(maintenanceCopy.label), ...services]),
    },
  ].filter(({ choices }) => choices.length > 0);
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
        ...enquiryForm(context),
        title: page.text('form_title'),
        note: page.text('form_note'),
        products: productsOf(context),
      },
      facts: page.list('facts'),
      map: mapOf(context),
      closing: page.closing(),
    }),
  };
}
