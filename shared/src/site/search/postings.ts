// Each term's pages. It lasts from one publish to the next, and reads only the pages that differ.
import { memoize } from 'es-toolkit';
import { termsIn } from '../../text/search-words.ts';
import { often, packPages, unpackPages, type Word } from './format.ts';
import { hashOf } from './layout.ts';

/** Nobody types a longer word, and one could swell the list. */
const longestTerm = 40;

/** No term spans such a space, though a number may span another. */
const afterWord = /(?<=\p{L}[,.]?) /u;

export interface Term {
  text: string;
  hash: number;
  /** Its `Word`, as JSON. */
  word: string;
}

/**
 * Takes each page's passages by its number, and gives every term in order. The result does not depend
 * on earlier calls, but the next call changes its terms. The array is new only if it has other terms.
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

function newTerm(text: string): Term {
  // A part of a long text would keep the whole of it in memory, so it is copied.
  return { text: structuredClone(text), hash: hashOf(text), word: '' };
}

function entriesOf({ word }: Term): number[] {
  const [, packed]: Word = word ? JSON.parse(word) : ['', ''];
  return unpackPages(packed);
}

export function newPostings(): Postings {
  const terms = new Map<string, Term>();
  let indexed = new Map<number, string[]>();
  let inOrder: Term[] = [];

  return (pages) => {
    let numbers = [...new Set([...indexed.keys(), ...pages.keys()])].filter(
      (number) => indexed.get(number) !== pages.get(number),
    );
    // Starting again is quicker than taking most of the pages out.
    if (numbers.length > pages.size / 2) {
      terms.clear();
      [indexed, inOrder, numbers] = [new Map(), [], [...pages.keys()]];
    }
    const read = memoize((written: string) => termsIn(written));
    const touched = new Map<Term, number[]>();
    const added: Term[] = [];

    function change(text: string, from: number | undefined, to: number | undefined): void {
      if (from === to) return;
      let term = terms.get(text);
      if (!term) {
        added.push((term = newTerm(text)));
        terms.set(term.text, term);
      }
      const entries = touched.get(term) ?? entriesOf(term);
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
      touched.set(term, entries);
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

    const count = terms.size;
    for (const [term, entries] of touched) {
      const word: Word = [term.text, packPages(entries)];
      term.word = JSON.stringify(word);
      if (entries.length === 0) terms.delete(term.text);
    }
    if (terms.size < count) inOrder = inOrder.filter(({ text }) => terms.has(text));
    if (added.length > 0)
      inOrder = inOrder
        .concat(added)
        .toSorted((first, second) => (first.text < second.text ? -1 : 1));
    return inOrder;
  };
}
