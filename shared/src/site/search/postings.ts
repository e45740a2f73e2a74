// Each term's pages. It lasts from one publish to the next, and reads only the pages that differ.
import { memoize } from 'es-toolkit';
import { termsIn } from '../../text/search-words.ts';
import { often, packPages, unpackPages, type Word } from './format.ts';
import { hashOf } from './layout.ts';

/** Nobody types a longer word, and one could swell the list. */
const longestTerm = 40;

/** No term spans such a space, though a number may span another. */
const afterWord = /(?<=\p{L}[,.]?) /u;

/** It is replaced when its pages change, so that the others can be compared by identity. */
export interface Term {
  text: string;
  hash: number;
  /** Its `Word`, as JSON. */
  word: string;
  /** The lengths of `text` and `word`, which are quicker to read here than in so many strings. */
  textLength: number;
  wordLength: number;
}

/**
 * Takes each page's passages by its number, and gives every term in order. The result does not depend
 * on earlier calls, and is the same array as last time if no term has changed.
 */
export type Postings = (pages: Map<number, string[]>) => Term[];

/** Each term of a page, and how many times it is there. */
function termsOfPage(passages: string[], read: (written: string) => string[]): Map<string, number> {
  const times = new Map<string, number>();
  for (const passage of passages)
    for (const written of passage.split(afterWord))
      for (const term of read(written))
        if (term.length <= longestTerm) times.set(term, (times.get(term) ?? 0) + 1);
  return times;
}

/** The number that stands for a page among a term's pages. */
function entryOf(page: number, times: number | undefined): number | undefined {
  return times && 2 * page + Number(times >= often);
}

function termOf(part: string, entries: number[]): Term {
  // A part of a long text would keep the whole of it in memory, so it is copied.
  const text = structuredClone(part);
  const word = JSON.stringify([text, packPages(entries)] satisfies Word);
  return { text, hash: hashOf(text), word, textLength: text.length, wordLength: word.length };
}

/** Where a term is, or would go. */
function placeOf(terms: Term[], text: string): number {
  let [low, high] = [0, terms.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((terms[middle]?.text ?? '') < text) low = middle + 1;
    else high = middle;
  }
  return low;
}

function entriesOf(terms: Term[], text: string): number[] {
  const term = terms[placeOf(terms, text)];
  const [, packed]: Word = term?.text === text ? JSON.parse(term.word) : ['', ''];
  return unpackPages(packed);
}

function withEntries(earlier: Term[], touched: Map<string, number[]>): Term[] {
  const terms = [...earlier];
  // In this order, the terms of a new index are each added at its end.
  for (const text of [...touched.keys()].toSorted()) {
    const [place, entries = []] = [placeOf(terms, text), touched.get(text)];
    const now = entries.length > 0 ? [termOf(text, entries)] : [];
    terms.splice(place, Number(terms[place]?.text === text), ...now);
  }
  return terms;
}

export function newPostings(): Postings {
  let terms: Term[] = [];
  let indexed = new Map<number, string[]>();

  return (pages) => {
    let numbers = [...new Set([...indexed.keys(), ...pages.keys()])].filter(
      (number) => indexed.get(number) !== pages.get(number),
    );
    // Starting again is quicker than taking most of the pages out.
    if (numbers.length > pages.size / 2)
      [indexed, terms, numbers] = [new Map(), [], [...pages.keys()]];
    const read = memoize((written: string) => termsIn(written));
    const touched = new Map<string, number[]>();

    function change(text: string, from: number | undefined, to: number | undefined): void {
      if (from === to) return;
      const entries = touched.get(text) ?? entriesOf(terms, text);
      if (from !== undefined) entries.splice(entries.indexOf(from), 1);
      if (to !== undefined) {
        if (to > (entries.at(-1) ?? -1)) entries.push(to);
        else
          entries.splice(
            entries.findIndex((entry) => entry > to),
            0,
            to,
          );
      }
      touched.set(text, entries);
    }

    for (const page of numbers.toSorted((first, second) => first - second)) {
      const before = termsOfPage(indexed.get(page) ?? [], read);
      const after = termsOfPage(pages.get(page) ?? [], read);
      for (const [text, times] of after)
        change(text, entryOf(page, before.get(text)), entryOf(page, times));
      for (const [text, times] of before)
        if (!after.has(text)) change(text, entryOf(page, times), undefined);
    }
    indexed = pages;

    if (touched.size > 0) terms = withEntries(terms, touched);
    return terms;
  };
}
