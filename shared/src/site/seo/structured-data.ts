// JSON-LD. It says only what the page shows, and never gives a rating.
import type * as Schema from 'schema-dts';
import type { Link } from '../../html/safe-href.ts';
import { typedMoney } from '../../text/money.ts';
import type { CatalogueEntry } from '../catalogue/entry.ts';
import { waysToPayOf } from '../company/facts.ts';
import { openingHoursData } from '../company/hours-data.ts';
import type { SiteContext } from '../pages/context.ts';
import type { Question } from '../pages/copy/definition.ts';
import type { Head } from './head.ts';

export type Thing = Exclude<Schema.Thing, string>;

const listedProductLimit = 20;
const questionLimit = 10;
/** The middle of the default address's town. It is too rough to give as the workshop's own place. */
const nuwaidrat = { latitude: 26.13, longitude: 50.6 };

export function organisation({ company, urlOf }: SiteContext): Schema.Organization {
  return { '@type': 'Organization', name: company.name, url: urlOf('/') };
}

export function about({ canonical, description, socialImage }: Head): {
  url: string;
  description: string;
  image?: string;
} {
  return { url: canonical, description, image: socialImage?.url };
}

export function businessData({ company, siteUrl, urlOf, i18n }: SiteContext, head: Head): Thing {
  const { position, crNumber } = company;
  const address = company.address.join(', ');
  const midpoint = position ?? (/nuwaidrat/i.test(address) ? nuwaidrat : { address });
  return {
    '@type': 'LocalBusiness',
    '@id': `${siteUrl}/#business`,
    name: company.name,
    description: company.tagline,
    url: urlOf('/'),
    image: head.socialImage?.url,
    foundingDate: String(company.foundingYear),
    identifier: crNumber && {
      '@type': 'PropertyValue',
      name: i18n.t('CR Number'),
      value: crNumber,
    },
    vatID: company.vatNumber,
    telephone: company.phone?.label,
    email: company.email?.label,
    address: {
      '@type': 'PostalAddress',
      streetAddress: company.shownAddress.join(', '),
      addressCountry: 'BH',
    },
    geo: position && { '@type': 'GeoCoordinates', ...position },
    ...openingHoursData(company),
    areaServed: {
      '@type': 'GeoCircle',
      geoMidpoint: { '@type': 'GeoCoordinates', ...midpoint },
      geoRadius: company.radiusKm * 1000,
    },
    currenciesAccepted: 'BHD',
    paymentAccepted: waysToPayOf(company, i18n).join(', '),
    sameAs: company.socialLinks.map(({ href }) => href),
  };
}

function listItems({ urlOf }: SiteContext, links: Link[], key: 'item' | 'url'): Schema.ListItem[] {
  return links.map(({ label, href }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name: label,
    [key]: urlOf(href),
  }));
}

export function breadcrumbData(context: SiteContext, trail: Link[]): Thing[] {
  if (trail.length === 0) return [];
  return [{ '@type': 'BreadcrumbList', itemListElement: listItems(context, trail, 'item') }];
}

export function productListData(context: SiteContext, products: Link[]): Thing[] {
  if (products.length === 0) return [];
  const listed = products.slice(0, listedProductLimit);
  return [{ '@type': 'ItemList', itemListElement: listItems(context, listed, 'url') }];
}

/** An `Offer` would state an exact price. `lowPrice` is the only "from" price that Google reads. */
function fromPrice({ priceFromFils: fils }: CatalogueEntry): Schema.AggregateOffer | undefined {
  if (!fils) return undefined;
  return { '@type': 'AggregateOffer', lowPrice: Number(typedMoney(fils)), priceCurrency: 'BHD' };
}

/** A service has no property for its lead time, but its offer has. */
function serviceOffer(entry: CatalogueEntry): Schema.Offer | undefined {
  const offer = fromPrice(entry);
  if (!entry.leadTime) return offer;
  const deliveryLeadTime = { '@type': 'QuantitativeValue', value: entry.leadTime } as const;
  return { ...(offer ?? { '@type': 'Offer' }), deliveryLeadTime };
}

export function productData(context: SiteContext, head: Head, product: CatalogueEntry): Thing {
  const { i18n } = context;
  const { name, itemName, materials, leadTime } = product;
  const keywords = head.keywords.join(', ') || undefined;
  return {
    '@type': 'Product',
    name: itemName ?? name,
    category: name,
    keywords,
    ...about(head),
    manufacturer: organisation(context),
    material: materials,
    // Google counts a product's offer with no price as an error, so the lead time is not in one.
    additionalProperty: leadTime
      ? {
          '@type': 'PropertyValue',
          name: i18n.t('Lead time'),
          value: leadTime,
        }
      : undefined,
    offers: fromPrice(product),
  };
}

export function serviceData(
  context: SiteContext,
  head: Head,
  {
    name,
    description = head.description,
    areas = [context.i18n.t('Bahrain')],
    entry,
  }: { name: string; description?: string; areas?: string[]; entry?: CatalogueEntry },
): Thing {
  return {
    '@type': 'Service',
    name,
    ...about(head),
    description,
    areaServed: areas,
    provider: organisation(context),
    offers: entry && serviceOffer(entry),
  };
}

export function articleData(
  context: SiteContext,
  head: Head,
  post: { title: string; author?: string; date?: string; changedAt?: string },
): Thing {
  const { author } = post;
  const isByPerson = author !== undefined && author !== context.company.name;
  return {
    '@type': 'BlogPosting',
    headline: post.title,
    ...about(head),
    datePublished: post.date,
    dateModified: post.changedAt,
    author: isByPerson ? { '@type': 'Person', name: author } : organisation(context),
    publisher: organisation(context),
  };
}

export function questionsData(questions: Question[]): Thing[] {
  if (questions.length === 0) return [];
  const mainEntity = questions
    .slice(0, questionLimit)
    .map(({ question, answer }): Schema.Question => ({
      '@type': 'Question',
      name: question,
      acceptedAnswer: { '@type': 'Answer', text: answer },
    }));
  return [{ '@type': 'FAQPage', mainEntity }];
}

/** Safe inside a script element: with no "<" in it, no stored text can end the element. */
export function jsonLd(thing: Thing): string {
  return JSON.stringify({ '@context': 'https://schema.org', ...thing }).replaceAll('<', '\\u003c');
}
