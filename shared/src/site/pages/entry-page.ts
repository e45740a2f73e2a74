// What the page of a product and the page of a maintenance service have in common.
import type { Link } from '../../html/safe-href.ts';
import { plainText, type SafeHtml } from '../../html/safe-html.ts';
import { moneyText } from '../../text/money.ts';
import { shorten } from '../../text/stored-text.ts';
import { leadPicture, type CatalogueEntry } from '../catalogue/entry.ts';
import { servicesIn } from '../catalogue/services.ts';
import { remembered } from '../remembered.ts';
import { automaticDescriptionLimit } from '../seo/automatic-text.ts';
import { searchText } from '../seo/head.ts';
import type { SiteContext } from './context.ts';
import type { Item } from './edited-page.ts';
import { galleryOf, photosOf, type GalleryItem } from './gallery.ts';
import { pageFrame, type Card, type PageFrame, type Route } from './page.ts';
import { relatedSources, relatedTo, type Related } from './related.ts';

export interface EntryPage extends PageFrame, Related {
  name: string;
  itemName: string | undefined;
  summary: string | undefined;
  /** Those of its timbers and lead time that it has. */
  facts: Item[];
  /** Such as "From BHD 45". */
  price: string | undefined;
  description: SafeHtml | undefined;
  /** Its main picture, and then its gallery. */
  photos: GalleryItem[];
  hasGallery: boolean;
  /** The next few of its kind. */
  neighbours: Card[];
}

interface Family {
  kind: 'product' | 'service';
  parent: Link;
  /** The search description of an entry that has no text of its own. */
  pitch: (name: string) => string;
}

const neighbourCount = 4;

function factsOf({ i18n }: SiteContext, entry: CatalogueEntry): Item[] {
  const { materials, leadTime } = entry;
  return [
    { title: i18n.t('Timbers and finishes'), text: materials },
    { title: i18n.t('Lead time'), text: leadTime },
  ].flatMap(({ title, text }) => (text ? { title, text } : []));
}

function priceOf(
  { i18n }: SiteContext,
  { priceFromFils: fils }: CatalogueEntry,
): string | undefined {
  return fils ? i18n.t('From {price}', { price: moneyText(fils, i18n.locale) }) : undefined;
}

export const entryCard = remembered(
  (context: SiteContext, entry: CatalogueEntry): Card => {
    return {
      label: entry.name,
      href: entry.path,
      text: entry.itemName === entry.name ? undefined : entry.itemName,
      picture: context.picture(...leadPicture(entry)),
    };
  },
  ({ path }) => path,
);

const neighboursOf = remembered(
  (context: SiteContext, path: string, kind: Family['kind']): Card[] => {
    const siblings = kind === 'product' ? context.catalogue.listed : servicesIn(context);
    const place = siblings.findIndex((sibling) => sibling.path === path);
    const following = [...siblings.slice(place + 1), ...siblings.slice(0, Math.max(place, 0))];
    return following.slice(0, neighbourCount).map((other) => entryCard(context, other));
  },
);

export function entryListing(
  context: SiteContext,
  entry: CatalogueEntry,
  { kind }: Family,
): Route<never>['listing'] {
  const sources = [...entry.sources, ...relatedSources(context, { kind, id: entry.id })];
  return { frequency: 'monthly', priority: 0.8, changedAt: context.changedAt(sources) };
}

export function entryPage(context: SiteContext, entry: CatalogueEntry, family: Family): EntryPage {
  const { name, itemName, path } = entry;
  const [imageUrl, imageAlt] = leadPicture(entry);
  const words = plainText(entry.description) || family.pitch(name);

  return {
    ...pageFrame(context, {
      path,
      name,
      seoTitle: entry.seoTitle,
      description: searchText(
        context,
        entry.seoDescription,
        shorten(words, automaticDescriptionLimit(path)),
      ),
      keywords: entry.seoKeywords,
      imageUrl,
      imageAlt,
      trail: [family.parent, { label: name, href: path }],
      subject: entry.recordedAs,
    }),
    name,
    itemName,
    summary: entry.seoDescription,
    facts: factsOf(context, entry),
    price: priceOf(context, entry),
    description: context.html(entry.description),
    photos: photosOf(context.picture(imageUrl, imageAlt), galleryOf(context, entry.gallery, name)),
    hasGallery: entry.gallery.length > 0,
    ...relatedTo(context, { kind: family.kind, id: entry.id }),
    neighbours: neighboursOf(context, path, family.kind),
  };
}
