import type { Path } from '../../../routes/paths.ts';
import type { SitemapEntry } from '../../sitemap.ts';

export interface Question {
  question: string;
  answer: string;
}

/** A named piece of a page's copy, which a row of `page_content` can replace. */
export interface Piece {
  /** What the editor calls it. */
  label: string;
  /** `list` is one item a line; an item may be "Title: text". */
  kind: 'text' | 'list' | 'html';
  text: string;
}

/** A fixed page, and what it says until someone edits it. */
export interface PageDefinition<Key extends string = string> {
  /** Its `page_name` in `pages`, and its `page_slug` in `page_content`. */
  name: string;
  path: Path;
  /** Its name in menus and breadcrumbs. */
  label: string;
  sitemap: Pick<SitemapEntry, 'frequency' | 'priority'>;
  hero: { headline: string; subheadline?: string; description?: string };
  seo: { title: string; description: string; keywords?: string };
  pieces: Record<Key, Piece>;
  faq?: Question[];
}

export function definePage<Key extends string>(
  page: Omit<PageDefinition<Key>, 'name'>,
): PageDefinition<Key> {
  return { ...page, name: page.path.slice(1) || 'home' };
}

export function text(label: string, words: string): Piece {
  return { label, kind: 'text', text: words };
}

export function list(label: string, items: string[]): Piece {
  return { label, kind: 'list', text: items.join('\n') };
}

export function html(label: string, markup: string): Piece {
  return { label, kind: 'html', text: markup };
}

/** The invitation at the foot of a page. */
export function closing(
  title: string,
  words: string,
): Record<'closing_title' | 'closing_text', Piece> {
  return {
    closing_title: text('Closing heading', title),
    closing_text: text('Closing text', words),
  };
}

/** Older sites wrote a piece's name with hyphens or with underscores. */
export function pieceKey(identifier: string): string {
  return identifier.replaceAll('-', '_');
}
