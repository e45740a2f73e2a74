import { commaList, firstText, lines } from '../../text/stored-text.ts';
import { groupKey, groupsOf, type Group } from '../catalogue/groups.ts';
import type { Product } from '../catalogue/products.ts';
import { remembered } from '../remembered.ts';
import { productData, productListData } from '../seo/structured-data.ts';
import type { SiteContext } from './context.ts';
import { wordsIn } from './copy/in-language.ts';
import { productsCopy } from './copy/listings.ts';
import { editedPage, type FixedPage } from './edited-page.ts';
import { entryCard, entryListing, entryPage, type EntryPage } from './entry-page.ts';
import { withData, type Card, type Route } from './page.ts';

type ProductCard = Card & { keywords: string; group: string | undefined };

export interface ProductsPage extends FixedPage {
  kind: 'products';
  /** `keywords` are what the filter box looks in, besides the card's own words. */
  products: ProductCard[];
  /** The same cards under headings. It is empty if no product has a group. */
  groups: Group<ProductCard>[];
}

export interface Topics {
  title: string;
  columns: string[][];
  tags: string[];
}

export interface ProductPage extends EntryPage {
  kind: 'product';
  topics: Topics | undefined;
}

function topicsOf({ name, details }: Product): Topics | undefined {
  const title = firstText(details?.seo_block_title);
  const columns = [lines(details?.seo_block_first), lines(details?.seo_block_second)].filter(
    (column) => column.length > 0,
  );
  const tags = commaList(details?.seo_block_tags);
  if (title === undefined && columns.length === 0 && tags.length === 0) return undefined;
  return { title: title ?? name, columns, tags };
}

function grouped({ i18n }: SiteContext, cards: ProductCard[]): Group<ProductCard>[] {
  const groups = groupsOf(cards, ({ group }) => group);
  const others = cards.filter(({ group }) => groupKey(group) === '');
  return groups.length > 0 && others.length > 0
    ? [...groups, { name: i18n.t('More Designs'), items: others }]
    : groups;
}

const productCard = remembered(
  (context: SiteContext, product: Product): ProductCard => {
    const { seoKeywords, details, group, materials } = product;
    const keywords = commaList([seoKeywords, details?.seo_block_tags, group, materials].join());
    return { ...entryCard(context, product), group, keywords: keywords.join(' ') };
  },
  ({ path }) => path,
);

function listRoute(context: SiteContext): Route<ProductsPage> {
  const { listed } = context.catalogue;
  const page = editedPage(context, productsCopy);
  return {
    path: productsCopy.path,
    listing: page.listing(listed.flatMap((product) => product.sources)),
    build() {
      const products = listed.map((product) => productCard(context, product));
      const frame = withData(page.common(), () => productListData(context, products));
      return { ...frame, kind: 'products', products, groups: grouped(context, products) };
    },
  };
}

const productRoute = remembered(
  (context: SiteContext, product: Product): Route<ProductPage> => {
    const { i18n, company } = context;
    const family = {
      kind: 'product' as const,
      parent: { label: wordsIn(i18n, productsCopy.label), href: productsCopy.path },
      pitch: (name: string) =>
        i18n.t('{name}: made to measure in Bahrain by {company}. Ask for a quote.', {
          name,
          company: company.name,
        }),
    };
    return {
      path: product.path,
      listing: entryListing(context, product, family),
      build: () => ({
        ...withData(entryPage(context, product, family), (head) => [
          productData(context, head, product),
        ]),
        kind: 'product',
        topics: topicsOf(product),
      }),
    };
  },
  ({ path }) => path,
);

export function productRoutes(context: SiteContext): Route<ProductsPage | ProductPage>[] {
  return [
    listRoute(context),
    ...context.catalogue.all.map((product) => productRoute(context, product)),
  ];
}
