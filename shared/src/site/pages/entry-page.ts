// What the page of a product and the page of a maintenance service have in common.
import type { Link } from '../../html/safe-href.ts';
import { plainText, type SafeHtml } from '../../html/safe-html.ts';
import { photoDescription } from '../../photos/gallery-alt.ts';
import type { Picture } from '../../photos/picture.ts';
import { moneyText } from '../../text/money.ts';
import { firstText, shorten } from '../../text/stored-text.ts';
import { leadPicture, type CatalogueEntry } from '../catalogue/entry.ts';
import { automaticDescriptionLimit } from '../seo/automatic-text.ts';
import type { SiteContext } from './context.ts';
import type { Item } from './edited-page.ts';
import { pageFrame, type Card, type PageFrame, type Route } from './page.ts';

export interface GalleryItem {
  picture: Picture | undefined;
  caption: string | undefined;
}

export interface EntryPage extends PageFrame {
  name: string;
  itemName: string | undefined;
  summary: string | undefined;
  /** Those of its timbers and lead time that it has. */
  facts: Item[];
  /** Such as "From BHD 45". */
  price: string | undefined;
  picture: Picture | undefined;
  description: SafeHtml | undefined;
  gallery: GalleryItem[];
  /** The next few of its kind. */
  neighbours: Card[];
}

interface Family {
  parent: Link;
  siblings: CatalogueEntry[];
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

export function entryCard(context: SiteContext, entry: CatalogueEntry): Card {
  return {
    label: entry.name,
    href: entry.path,
    text: entry.itemName === entry.name ? undefined : entry.itemName,
    picture: context.picture(...leadPicture(entry)),
  };
}

export function entryListing(context: SiteContext, entry: CatalogueEntry): Route<never>['listing'] {
  return { frequency: 'monthly', priority: 0.8, changedAt: context.changedAt(entry.sources) };
}

export function entryPage(context: SiteContext, entry: CatalogueEntry, family: Family): EntryPage {
  const { i18n } = context;
  const { name, itemName, path } = entry;
  const [imageUrl, imageAlt] = leadPicture(entry);
  const place = family.siblings.indexOf(entry);
  const following = [
    ...family.siblings.slice(place + 1),
    ...family.siblings.slice(0, Math.max(place, 0)),
  ];
  const words = plainText(entry.description) || family.pitch(name);

  return {
    ...pageFrame(context, {
      path,
      name,
      seoTitle: entry.seoTitle,
      description: entry.seoDescription ?? shorten(words, automaticDescriptionLimit(entry.path)),
      keywords: entry.seoKeywords,
      imageUrl,
      imageAlt,
      trail: [family.parent, { label: name, href: path }],
      subject: name,
    }),
    name,
    itemName,
    summary: entry.seoDescription,
    facts: factsOf(context, entry),
    price: priceOf(context, entry),
    picture: context.picture(imageUrl, imageAlt),
    description: context.html(entry.description),
    gallery: entry.gallery.map((row, index) => ({
      picture: context.picture(
        row.image_url,
        firstText(photoDescription(row), row.alt_text) ??
          i18n.t('{name}, picture {number}', { name, number: index + 1 }),
      ),
      caption: firstText(row.caption),
    })),
    neighbours: following.slice(0, neighbourCount).map((other) => entryCard(context, other)),
  };
}
