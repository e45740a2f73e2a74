import { parentOf } from '../../content/links.ts';
import { dateKey } from '../../content/snapshot.ts';
import { asObjects } from '../../content/stored-json.ts';
import { businessData } from '../seo/structured-data.ts';
import type { SiteContext } from './context.ts';
import { homeCopy } from './copy/home.ts';
import { editedPage, type FixedPage, type Item } from './edited-page.ts';
import { latestPostSources, postCards, productCards, serviceCards } from './home-cards.ts';
import type { PostCard, ServiceCard } from './home-cards.ts';
import { withData, type Card, type Closing, type Route, type Titled } from './page.ts';
import { projectCards, projectCardSources, type ProjectShelf } from './project-cards.ts';
import { reviewsFor, reviewSources, type Review } from './reviews.ts';

export interface HomePage extends FixedPage {
  kind: 'home';
  facts: Item[];
  projects: ProjectShelf | undefined;
  reviews: Review[];
  services: Titled<ServiceCard>;
  products: Titled<Card>;
  steps: Titled<Item>;
  posts: Titled<PostCard>;
  closing: Closing;
}

export function homeRoute(context: SiteContext): Route<HomePage> {
  const page = editedPage(context, homeCopy);
  const grids = ['home_services', 'home_products', 'home_blog_cards'] as const;
  const cards = grids.flatMap((table) =>
    context.content[table].flatMap((row) => {
      const subject = parentOf(table, row);
      return [dateKey(table, row), ...(subject ? [dateKey(subject.table, subject)] : [])];
    }),
  );

  function grid<Entry>(
    column: 'services' | 'products' | 'blog',
    cardsOf: (from: SiteContext, items: Record<string, unknown>[]) => Entry[],
  ): Titled<Entry> {
    const stored = page.section(column);
    const title = page.text(`${column}_title`, stored['section_title']);
    return { title, items: cardsOf(context, asObjects(stored['items'])) };
  }

  return {
    path: homeCopy.path,
    listing: page.listing([
      ...cards,
      ...projectCardSources(context),
      ...reviewSources(context),
      ...latestPostSources(context),
    ]),
    build: () => ({
      ...withData(page.common(), (head) => [businessData(context, head)]),
      kind: 'home',
      facts: page.list('facts'),
      projects: projectCards(context),
      reviews: reviewsFor(context),
      services: grid('services', serviceCards),
      products: grid('products', productCards),
      steps: { title: page.text('steps_title'), items: page.list('steps') },
      posts: grid('blog', postCards),
      closing: page.closing(),
    }),
  };
}
