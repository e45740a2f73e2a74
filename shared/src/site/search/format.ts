// The files of the site's search index. A search fetches the list, then the few files of words that
// its query needs, then the texts of the results that it shows.
import type { Path } from '../../routes/paths.ts';

/** In the order in which they are listed, among titles that match equally well. */
export const resultKinds = ['trade', 'product', 'service', 'project', 'post'] as const;
export type ResultKind = (typeof resultKinds)[number];

/** In characters. */
export const queryLimit = 100;

/** Each result costs a file of texts. */
export const resultsAtOnce = 8;

/** The folder is reserved, so no page or redirect can hide it. */
export function indexFolder(language: string): Path {
  return `/publish-site/search/${language}/`;
}

export const listFile = 'list.json';
export const wordsFile = (number: number): string => `words-${number}.json`;
/** The terms without their pages, in which to look for what a mistyped word meant. */
export const spellingsFile = (number: number): string => `spellings-${number}.json`;
export const textsFile = (number: number): string => `texts-${number}.json`;

/**
 * Each publish uses the same names, so that a withdrawn page's words are overwritten and do not stay
 * in a host's cache. The edition tells a reader when two files are from different publishes.
 */
export interface IndexFile<Content> {
  edition: string;
  content: Content;
}

/** A page is known by its place in `titles`. */
export interface List {
  titles: string[];
  /** Each page's place in `resultKinds`. */
  ranks: number[];
  /** Words of a question that do not say what is wanted. */
  fillers: string[];
  /** The first term of each file of words. */
  firstTerms: string[];
  /** The first term of each file of spellings. */
  firstSpellings: string[];
  /** The first page of each file of texts. */
  firstPages: number[];
}

/** A term, and the pages that have it, packed. */
export type Word = [term: string, ...pages: number[]];

export interface Thumbnail {
  src: string;
  avif: string | undefined;
  /** A CSS `object-position`. */
  position: string | undefined;
}

export interface PageText {
  path: Path;
  picture: Thumbnail | undefined;
  /** Plain text. */
  passages: string[];
}

/** How often a page must have a term for it to count as one of the page's subjects. */
const often = 3;

/** Gaps between pages are short numbers, which compress well. An odd number marks a frequent term. */
export function packPage(gap: number, times: number): number {
  return 2 * gap + Number(times >= often);
}

/** About how many times each page has the term. */
export function unpackPages(packed: number[]): Record<number, number> {
  const times: Record<number, number> = {};
  let page = 0;
  for (const number of packed) times[(page += number >> 1)] = number % 2 ? often : 1;
  return times;
}
