import { withAliases } from '../../content/aliases.ts';
import { byIdentity } from '../../content/by-identity.ts';
import { withSubjects } from '../../content/follow.ts';
import { byCategoryName, byTileOrder } from '../../content/order.ts';
import type { Row } from '../../content/rows.ts';
import type { Content } from '../../content/snapshot.ts';
import { drawerLink, productPath } from '../../routes/paths.ts';
import { firstText } from '../../text/stored-text.ts';
import type { SiteContext } from '../pages/context.ts';
import type { Redirect } from '../redirects.ts';
import { steady } from '../remembered.ts';
import {
  galleriesByCategory,
  mergeEntry,
  sourcesOf,
  withShown,
  type CatalogueEntry,
} from './entry.ts';
import { matchCategory } from './match-category.ts';

type Tile = Row<'home_products'>;

export interface Product extends CatalogueEntry {
  details: Row<'product_category_details'> | undefined;
  group: string | undefined;
}

export interface Catalogue {
  /** The categories, by name. */
  listed: Product[];
  /** The home page's tiles, in order, each with the page it leads to. */
  tiles: { tile: Tile; product: Product }[];
  /** Everything with a page: the categories, and each tile that stands for none. */
  all: Product[];
}

function tileOnItsOwn(tile: Tile, slug: string, english: Tile): Product {
  const category = {
    ...tile,
    category_name: tile.category_name ?? '',
    category_slug: slug,
    category_image_url: tile.image_url,
  };
  const blank = {
    seo_title: null,
    seo_description: null,
    seo_keywords: null,
    is_draft: false,
    lead_time: null,
    price_from_fils: null,
  };
  return {
    ...mergeEntry({ ...category, ...blank }, undefined),
    recordedAs: firstText(english.category_name) ?? '',
    path: productPath(slug),
    itemName: undefined,
    details: undefined,
    group: undefined,
    sources: [`home_products/${tile.id}`],
  };
}

const asShown = byIdentity((row: Row<'product_categories'>) =>
  withAliases('product_categories', row),
);

function categoriesOf(content: Content): Row<'product_categories'>[] {
  return content.product_categories.map((row) => asShown(row));
}

function tilesOf(content: Content): Tile[] {
  return withSubjects('home_products', content.home_products, content.product_categories);
}

/** An unlinked tile whose slug is a draft's is left out, because it would reveal that draft. */
export function catalogueOf(context: SiteContext, withheld: ReadonlySet<string>): Catalogue {
  const { content, englishContent } = context;
  const categories = categoriesOf(englishContent).toSorted(byCategoryName);
  const allDetails = new Map(content.product_category_details.map((row) => [row.category_id, row]));
  const galleries = galleriesByCategory(content.product_gallery);
  const matches = withShown(tilesOf(englishContent).toSorted(byTileOrder), tilesOf(content))
    .map(([english, tile]) => ({
      english,
      tile,
      categoryId: matchCategory(english, categories)?.id,
    }))
    .filter(({ tile }) => tile.category_id !== null || !withheld.has(productPath(tile.slug ?? '')));

  // A category's own slug beats any tile's.
  const categorySlugs = new Set(categories.map((category) => category.category_slug));
  const slugOf = (tile: Tile | undefined): string | undefined =>
    tile?.slug && !categorySlugs.has(tile.slug) ? tile.slug : undefined;

  const tilesFor = Map.groupBy(matches, ({ categoryId }) => categoryId);
  const listed = withShown(categories, categoriesOf(content)).map(
    ([english, category]): Product => {
      const details = allDetails.get(category.id);
      const tile = tilesFor.get(category.id)?.[0]?.tile;
      return steady(context, `products/${category.id}`, {
        ...mergeEntry(category, details, galleries.get(category.id)),
        recordedAs: english.category_name.trim(),
        path: productPath(category.category_slug ?? slugOf(tile) ?? category.id),
        itemName: firstText(details?.product_name, category.product_name),
        imageUrl: firstText(category.category_image_url, tile?.image_url),
        details,
        group: firstText(category.group_name),
        sources: sourcesOf('product_categories', category.id),
      });
    },
  );

  const byId = new Map(listed.map((product) => [product.id, product]));
  const tiles = matches.map(({ english, tile, categoryId }) => ({
    tile,
    product: byId.get(categoryId ?? '') ?? tileOnItsOwn(tile, slugOf(tile) ?? tile.id, english),
  }));
  return { listed, tiles, all: [...new Set([...listed, ...tiles.map(({ product }) => product)])] };
}

/** The same slug with "-bahrain" taken off, or put on. Search engines hold both forms. */
function otherForm(path: string): string {
  return path.endsWith('-bahrain') ? path.replace(/-bahrain$/, '') : `${path}-bahrain`;
}

/** Every other address that a product is known by. */
export function productRedirects({ all, tiles }: Catalogue, stored: Redirect[]): Redirect[] {
  const ids = [
    ...all.map(({ id, path }) => ({ from: productPath(id), to: path })),
    ...tiles.map(({ tile, product }) => ({ from: productPath(tile.id), to: product.path })),
  ];
  const slugs = [
    ...all.map(({ path }) => ({ from: path, to: path })),
    ...tiles.flatMap(({ tile, product }) =>
      tile.slug ? { from: productPath(tile.slug), to: product.path } : [],
    ),
    ...stored.filter(({ from }) => from.startsWith(productPath(''))),
  ];
  return [
    ...ids,
    ...slugs,
    ...slugs.map(({ from, to }) => ({ from: otherForm(from), to })),
    drawerLink,
  ];
}
