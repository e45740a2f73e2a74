// Each term's pages. It lasts from one publish to the next, and reads only the pages that differ.
import { memoize } from 'es-toolkit';
import { termsIn } from '../../text/search-words.ts';
import { often, packPages, type Word } from './format.ts';
import { hashOf, type Piece } from './layout.ts';

/** Nobody types a longer word, and one could swell the list. */
const longestTerm = 40;

/** No term spans such a space, though a number may span another. */
const afterWord = /(?<=\p{L}[,.]?) /u;

export interface Term {
  /** As `packPages` takes them. */
  pages: number[];
  /** As it is written in a file of words, and in one of spellings. */
  word: Piece;
  spelling: Piece;
}

/** Gives every term in order, for each page's passages by its number. Only they affect the result. */
export type Postings = (pages: Map<number, string[]>) => Term[];

/** Each term of a page, and whether it is frequent there. */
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

function newTerm(term: string): Term {
  // A part of a long text would keep the whole of it in memory, so the term is copied.
  const json = JSON.stringify(term);
  const spelling = { term: String(JSON.parse(json)), hash: hashOf(term), json };
  return { pages: [], spelling, word: spelling };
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
    const touched = new Set<Term>();
    const added: Term[] = [];

    function change(text: string, from: number | undefined, to: number | undefined): void {
      if (from === to) return;
      let term = terms.get(text);
      if (!term) {
        added.push((term = newTerm(text)));
        terms.set(term.spelling.term, term);
      }
      const entries = term.pages;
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
      touched.add(term);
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
    for (const term of touched) {
      const word: Word = [term.spelling.term, packPages(term.pages)];
      term.word = { ...term.spelling, json: JSON.stringify(word) };
      if (term.pages.length === 0) terms.delete(term.spelling.term);
    }
    if (terms.size < count) inOrder = inOrder.filter((term) => term.pages.length > 0);
    if (added.length > 0)
      inOrder = inOrder
        .concat(added)
        .toSorted((first, second) => (first.spelling.term < second.spelling.term ? -1 : 1));
    return inOrder;
  };
}
