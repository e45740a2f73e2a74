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

/** A page's text is in the file that its number gives. A number that no page has is null there. */
export const pagesPerFile = 4;

/**
 * Each publish uses the same names, so that a withdrawn page's words are overwritten and do not stay
 * in a host's cache. A file belongs with any list that has its digest.
 */
export interface IndexFile<Content> {
  digest: string;
  content: Content;
}

/** Pages are listed in the order in which equal matches are shown. */
export interface List {
  titles: string[];
  /** Each page's place in `resultKinds`. */
  ranks: number[];
  /** What the other files call each page. It seldom changes when pages come and go. */
  numbers: number[];
  /** Words of a question that do not say what is wanted. */
  fillers: string[];
  /** The first term of each file of words. */
  firstTerms: string[];
  /** The first term of each file of spellings. */
  firstSpellings: string[];
  digests: Record<'words' | 'spellings' | 'texts', string[]>;
}

/** A term, and the pages that have it, packed. */
export type Word = [term: string, pages: string];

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
export const often = 3;

/** A number is written in the characters from "#" to "z". Those from "O" on say that more follow. */
const [firstDigit, base] = [35, 44];

/**
 * Each entry is twice a page's number, plus one if the term is frequent there, in ascending order.
 * The gaps between pages are written, since they are short.
 */
export function packPages(entries: number[]): string {
  const codes: number[] = [];
  let last = 0;
  for (const entry of entries) {
    let gap = entry - last;
    for (; gap >= base; gap = Math.floor(gap / base)) codes.push(firstDigit + base + (gap % base));
    codes.push(firstDigit + gap);
    last = entry - (entry % 2);
  }
  return String.fromCharCode(...codes);
}

export function unpackPages(packed: string): number[] {
  const entries: number[] = [];
  let [entry, unit] = [0, 1];
  for (let place = 0; place < packed.length; place++) {
    const digit = packed.charCodeAt(place) - firstDigit;
    entry += (digit % base) * unit;
    unit *= base;
    if (digit >= base) continue;
    entries.push(entry);
    entry -= entry % 2;
    unit = 1;
  }
  return entries;
}
