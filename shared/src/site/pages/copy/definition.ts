import { i18n, type Message } from '../../../i18n/i18n.ts';
import type { Path } from '../../../routes/paths.ts';
import type { SitemapEntry } from '../../sitemap.ts';

/** A plain string is never translated. It is a size, or a name that the owner typed. */
export type Words = Message | string;

/** A piece is written as parts, and each starts a new line. A table's first row is its headings. */
export type Part = Words | { table: Words[][] };

export interface Question<Text = string> {
  question: Text;
  answer: Text;
}

/** A named piece of a page's copy, which a row of `page_content` can replace. */
export interface Piece<Body = string> {
  /** What the editor calls it. */
  label: string;
  /** `list` is one item a line; an item may be "Title: text". */
  kind: 'text' | 'list' | 'html';
  text: Body;
}

/** A fixed page, and what it says until someone edits it. */
export interface PageDefinition<Key extends string = string, Text = string, Body = string> {
  /** Its `page_name` in `pages`, and its `page_slug` in `page_content`. */
  name: string;
  path: Path;
  /** Its name in menus and breadcrumbs. */
  label: Text;
  sitemap: Pick<SitemapEntry, 'frequency' | 'priority'>;
  hero: { headline: Text; subheadline?: Text; description?: Text };
  seo: { title: Text; description: Text; keywords?: Text };
  pieces: Record<Key, Piece<Body>>;
  faq?: Question<Text>[];
}

/** A page's definition before `copyIn` has put it into a language. */
export type WrittenPage<Key extends string = string> = PageDefinition<Key, Words, Part[]>;
export type WrittenPiece = Piece<Part[]>;

export function definePage<Key extends string>(
  page: Omit<WrittenPage<Key>, 'name'>,
): WrittenPage<Key> {
  return { ...page, name: page.path.slice(1) || 'home' };
}

export function text(label: string, words: Words): WrittenPiece {
  return { label, kind: 'text', text: [words] };
}

export function list(label: string, items: Words[]): WrittenPiece {
  return { label, kind: 'list', text: items };
}

export function html(label: string, ...parts: Part[]): WrittenPiece {
  return { label, kind: 'html', text: parts };
}

/** The invitation to get in touch at the foot of a page. */
export function closing(
  title: Words,
  words: Words,
): Record<'closing_title' | 'closing_text', WrittenPiece> {
  return {
    closing_title: text(i18n.t('Closing heading'), title),
    closing_text: text(i18n.t('Closing text'), words),
  };
}
