import type { Path } from '../../routes/paths.ts';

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
  hero: { headline: string; subheadline?: string; description?: string };
  seo: { title: string; description: string; keywords?: string };
  pieces: Record<Key, Piece>;
  faq?: Question[];
}

export function definePage<Key extends string>(page: PageDefinition<Key>): PageDefinition<Key> {
  return page;
}

export function text(label: string, words: string): Piece {
  return { label, kind: 'text', text: words };
}

export function list(label: string, items: string[]): Piece {
  return { label, kind: 'list', text: items.join('\n') };
}
