// The pages that a visitor can find, and the words of each. They come from the published snapshot,
// which holds no draft.
import type { Row } from '../../content/rows.ts';
import { plainLines } from '../../html/safe-html.ts';
import { objectPosition } from '../../photos/focus.ts';
import type { Picture } from '../../photos/picture.ts';
import { postPath } from '../../routes/paths.ts';
import { commaList, firstText, lines } from '../../text/stored-text.ts';
import { leadPicture, type CatalogueEntry } from '../catalogue/entry.ts';
import type { Product } from '../catalogue/products.ts';
import { servicesIn } from '../catalogue/services.ts';
import type { SiteContext } from '../pages/context.ts';
import { tradePages } from '../pages/copy/fixed-pages.ts';
import type { TradeDefinition } from '../pages/copy/trade.ts';
import { editedPage } from '../pages/edited-page.ts';
import { newestPosts } from '../pages/post-cards.ts';
import { leadPhoto, type Project } from '../pages/project-portfolio.ts';
import { remembered } from '../remembered.ts';
import type { PageText, ResultKind, Thumbnail } from './format.ts';

export interface FindablePage extends PageText {
  /** Its row's, or a trade's name. It outlasts a new title or address. */
  id: string;
  kind: ResultKind;
  title: string;
}

type Stored = string | null | undefined;

/** A shorter line, such as a heading, is joined to the next, so that an excerpt has its fill. */
const shortestPassage = 120;

function inPassages(texts: string[]): string[] {
  const passages: string[] = [];
  for (const text of texts) {
    const isShort = (passages.at(-1)?.length ?? Infinity) < shortestPassage;
    passages.push(isShort ? `${passages.pop()} ${text}` : text);
  }
  return passages;
}

const prose = (stored: Stored): string[] => (stored ? inPassages(plainLines(stored)) : []);
const plain = (...stored: Stored[]): string[] => stored.flatMap((text) => firstText(text) ?? []);
const listed = (...stored: Stored[]): string[] => plain(plain(...stored).join(' · '));

function thumbnail(picture: Picture | undefined): Thumbnail | undefined {
  return (
    picture && {
      src: picture.src,
      // The narrowest is first.
      avif: picture.avifSrcset?.split(' ')[0],
      position: objectPosition(picture.focus),
    }
  );
}

const tradePage = remembered((context: SiteContext, trade: TradeDefinition): FindablePage => {
  const page = editedPage(context, trade);
  const { hero, faq, head } = page.common();
  const items = (key: string): string[] => listed(...lines(page.text(key)));
  return {
    id: trade.name,
    kind: 'trade',
    title: page.link.label,
    path: trade.path,
    picture: thumbnail(hero.picture),
    passages: [
      ...plain(hero.description, hero.subheadline, hero.headline),
      ...trade.blocks.flatMap(({ key, look }) =>
        look === 'prose' ? prose(page.text(key)) : items(key),
      ),
      ...items('facts'),
      ...faq.map(({ question, answer }) => `${question} ${answer}`),
      ...listed(...trade.blocks.map(({ key }) => page.text(`${key}_title`))),
      ...listed(...head.keywords),
    ],
  };
});

const entryPage = remembered(
  (
    context: SiteContext,
    kind: ResultKind,
    entry: CatalogueEntry & Partial<Pick<Product, 'group' | 'details'>>,
  ): FindablePage => {
    const { details } = entry;
    return {
      id: entry.id,
      kind,
      title: entry.name,
      path: entry.path,
      picture: thumbnail(context.picture(...leadPicture(entry))),
      passages: [
        ...prose(entry.description),
        ...plain(entry.seoDescription),
        ...listed(entry.itemName, entry.group, entry.materials),
        ...plain(...entry.gallery.map(({ caption }) => caption)),
        ...listed(...lines(details?.seo_block_first), ...lines(details?.seo_block_second)),
        ...listed(...commaList(details?.seo_block_tags), ...commaList(entry.seoKeywords)),
      ],
    };
  },
  (_kind, { path }) => path,
);

const projectPage = remembered(
  (context: SiteContext, project: Project): FindablePage => {
    const { title, path, row, categories, gallery } = project;
    return {
      id: row.id,
      kind: 'project',
      title,
      path,
      picture: thumbnail(context.picture(...leadPhoto(project))),
      passages: [
        ...prose(row.story),
        ...listed(
          row.place,
          row.year?.toString(),
          row.timbers,
          ...categories.map(({ label }) => label),
        ),
        ...plain(...gallery.map(({ caption }) => caption)),
        ...listed(...commaList(row.seo_keywords)),
      ],
    };
  },
  ({ path }) => path,
);

const postPage = remembered(
  (context: SiteContext, post: Row<'blogs'>): FindablePage => {
    return {
      id: post.id,
      kind: 'post',
      title: post.title,
      path: postPath(post.slug),
      picture: thumbnail(context.picture(firstText(post.featured_image_url, post.image_url), '')),
      passages: [
        ...plain(post.excerpt),
        ...[...new Set([post.content, post.body_content])].flatMap(prose),
        ...listed(...commaList(post.seo_keywords)),
      ],
    };
  },
  ({ id }) => id,
);

export function findablePages(context: SiteContext): FindablePage[] {
  const { catalogue, portfolio } = context;
  return [
    ...tradePages.map((trade) => tradePage(context, trade)),
    ...catalogue.all.map((product) => entryPage(context, 'product', product)),
    ...servicesIn(context).map((service) => entryPage(context, 'service', service)),
    ...portfolio.projects.map((project) => projectPage(context, project)),
    ...newestPosts(context).map((post) => postPage(context, post)),
  ];
}
