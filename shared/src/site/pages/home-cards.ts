// The three grids of the home page: each table's rows, then any items kept in the page's own row.
import { jsonAliases, withAliases, withSpellings } from '../../content/aliases.ts';
import { withSubjects } from '../../content/follow.ts';
import { byServiceOrder, byTileOrder } from '../../content/order.ts';
import type { Content } from '../../content/snapshot.ts';
import type { StoredObject } from '../../content/stored-json.ts';
import { safeHref, type Href } from '../../html/safe-href.ts';
import { i18n } from '../../i18n/i18n.ts';
import type { Picture } from '../../photos/picture.ts';
import { paths, postPath, productPath } from '../../routes/paths.ts';
import { firstText } from '../../text/stored-text.ts';
import { leadPicture, withShown } from '../catalogue/entry.ts';
import type { Catalogue } from '../catalogue/products.ts';
import { serviceSubjects } from '../catalogue/services.ts';
import { remembered } from '../remembered.ts';
import type { SiteContext } from './context.ts';
import { entryCard } from './entry-page.ts';
import type { Card } from './page.ts';
import { newestPosts, postCard, type Post } from './post-cards.ts';

export interface ServiceCard extends Omit<Card, 'href'> {
  href: Href | undefined;
}

export interface PostCard extends Card {
  date: string | undefined;
}

const tilesWhenNoneChosen = 8;
const postsWhenNoneChosen = 3;

function pictureOf(context: SiteContext, item: StoredObject, label: string): Picture | undefined {
  const alt = firstText(item['alt_text']) ?? label;
  return context.picture(item['image_url'], alt);
}

function withoutRepeats<Item extends { label: string }>(rows: Item[], items: Item[]): Item[] {
  return [...rows, ...items.filter((item) => !rows.some((row) => row.label === item.label))];
}

/** Leaves out an item whose product or post has a row already, whatever that row is now called. */
function withoutTwins<Item extends Card>(
  context: SiteContext,
  rows: Item[],
  items: Item[],
): Item[] {
  const shown = new Set<unknown>(
    rows.map(({ href }) => href).filter((href) => href !== paths.blog),
  );
  return withoutRepeats(
    rows,
    items.filter(({ href }) => !shown.has(context.pageAt(href))),
  );
}

function serviceRows(content: Content): Content['home_services'] {
  return withSubjects('home_services', content.home_services, serviceSubjects(content));
}

export const serviceCards = remembered(
  (context: SiteContext, items: StoredObject[]): ServiceCard[] => {
    function card(stored: StoredObject): ServiceCard[] {
      const item = withAliases('home_services', stored);
      const label = firstText(item['title']);
      if (label === undefined) return [];
      const href = context.href(firstText(item['link']));
      const text = firstText(item['description']);
      return [{ label, href, text, picture: pictureOf(context, item, label) }];
    }
    const pairs = withShown(
      serviceRows(context.englishContent).toSorted(byServiceOrder),
      serviceRows(context.content),
    );
    // An item that was left in English still repeats the row that it repeats in English.
    const titles = new Set(pairs.map(([english]) => firstText(english.title)));
    return withoutRepeats(
      pairs.flatMap(([, shown]) => card(shown)),
      items.flatMap(card).filter(({ label }) => !titles.has(label)),
    );
  },
  () => 'all',
);

/** Why the home page leaves a tile out, if it does. Only the admin shows it. */
export function tileLack({ tile, product }: Catalogue['tiles'][number]): string | undefined {
  // A category that has no slug leaves its linked tile's null.
  if (tile.slug === '' || (tile.slug === null && tile.category_id === null))
    return i18n.t('Not on the home page: it has no web address');
  return firstText(tile.image_url, leadPicture(product)[0])
    ? undefined
    : i18n.t('Not on the home page: it has no picture');
}

export const productCards = remembered(
  (context: SiteContext, items: StoredObject[]): Card[] => {
    const { tiles, listed } = context.catalogue;
    const fromTiles = tiles.flatMap(({ tile, product }) => {
      const own = firstText(tile.category_name);
      // A tile that only repeats its product's English name shares its translation.
      const label = own === undefined || own === product.recordedAs ? product.name : own;
      const picture = pictureOf(context, tile, label) ?? entryCard(context, product).picture;
      return tileLack({ tile, product }) ? [] : { label, href: product.path, picture };
    });
    const fromItems = items.flatMap((stored) => {
      const item = withSpellings(jsonAliases.products, stored);
      const slug = firstText(item['category_slug']);
      const label = firstText(item['title'], slug);
      const picture = pictureOf(context, item, label ?? '');
      const href = context.href(
        safeHref(firstText(item['link'], slug && productPath(slug))) ?? paths.products,
      );
      return label && picture && href ? { label, href, picture } : [];
    });
    const chosen = withoutTwins<Card>(context, fromTiles, fromItems);
    if (chosen.length > 0) return chosen;
    return listed.slice(0, tilesWhenNoneChosen).map((product) => entryCard(context, product));
  },
  () => 'all',
);

function latestPosts(context: SiteContext): Post[] {
  return newestPosts(context).slice(0, postsWhenNoneChosen);
}

/** The `dateKey`s of the posts that the home page shows for want of cards. */
export function latestPostSources(context: SiteContext): string[] {
  if (context.content.home_blog_cards.length > 0) return [];
  return latestPosts(context).map(({ id }) => `blogs/${id}`);
}

export const postCards = remembered(
  (context: SiteContext, items: StoredObject[]): PostCard[] => {
    const { blogs, home_blog_cards } = context.content;
    function card(stored: StoredObject): PostCard[] {
      const item = withAliases('home_blog_cards', stored);
      const label = firstText(item['title']);
      if (label === undefined) return [];
      const slug = firstText(item['slug'])?.toLowerCase();
      const post =
        blogs.find(({ id }) => id === item['blog_id']) ?? blogs.find((row) => row.slug === slug);
      const wanted = post
        ? postPath(post.slug)
        : (safeHref(firstText(item['link'])) ?? (slug && postPath(slug)));
      if (wanted && context.leadsToDraft(wanted)) return [];
      const href = context.href(wanted) ?? paths.blog;
      return [
        {
          label,
          href,
          text: firstText(item['description']),
          date: firstText(item['date'], post?.date),
          picture:
            pictureOf(context, item, label) ?? context.picture(post?.featured_image_url, label),
        },
      ];
    }
    const rows = withSubjects('home_blog_cards', home_blog_cards, blogs).toSorted(byTileOrder);
    const chosen = withoutTwins(context, rows.flatMap(card), items.flatMap(card));
    return chosen.length > 0 ? chosen : latestPosts(context).map((post) => postCard(context, post));
  },
  () => 'all',
);
