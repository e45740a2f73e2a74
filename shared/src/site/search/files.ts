// Writes the index that `format.ts` describes.
import { memoize } from 'es-toolkit';
import { v3 } from 'uuid';
import { inLanguage } from '../../routes/in-language.ts';
import { termsIn, wordsIn } from '../../text/search-words.ts';
import { searchable } from '../../text/searchable.ts';
import type { SiteContext } from '../pages/context.ts';
import type { SiteFile } from '../pages/page.ts';
import { findablePages, type FindablePage } from './findable.ts';
import {
  indexFolder,
  listFile,
  packPage,
  resultKinds,
  spellingsFile,
  textsFile,
  wordsFile,
  type List,
  type PageText,
  type Word,
} from './format.ts';

/** In characters. Smaller files would save a search bytes, but a host takes only so many. */
const fileSizes = { words: 10_000, spellings: 10_000, texts: 14_000 };

/** Never shown. A search leaves out these words, unless it has no others. */
const fillers = /*i18n*/ {
  id: 'a an and any are best buy can cheap cost do does for have how i in is looking make me much my near need of or please price prices quote sell the to want what where with you your',
};

/** Nobody types a longer word, and one could swell the list. */
const longestTerm = 40;

/** No term spans such a space, though a number may span another. */
const afterWord = /(?<=\p{L}[,.]?) /u;

/** A term's pages so far. The last is `page`, which is `gap` after the one before. */
interface Tally {
  word: Word;
  page: number;
  gap: number;
  times: number;
}

function count(tally: Tally, page: number): void {
  if (tally.times > 0 && tally.page === page) tally.word.pop();
  else Object.assign(tally, { page, gap: page - tally.page, times: 0 });
  tally.word.push(packPage(tally.gap, ++tally.times));
}

function wordsOf(pages: FindablePage[]): Word[] {
  const words = new Map<string, Tally>();
  const tallyOf = memoize((term: string): Tally => ({ word: [term], page: 0, gap: 0, times: 0 }), {
    cache: words,
  });
  // Every publish reads every word, so each spelling is taken apart only once.
  const talliesOf = memoize((written: string) => termsIn(written).map((term) => tallyOf(term)));
  for (const [page, { passages }] of pages.entries()) {
    for (const written of passages.flatMap((passage) => passage.split(afterWord)))
      for (const tally of talliesOf(written)) count(tally, page);
  }
  return Array.from(words.values(), ({ word }) => word)
    .filter(([term]) => term.length <= longestTerm)
    .toSorted(([first], [second]) => (first < second ? -1 : 1));
}

/** Runs of items that fit in a size. An item that is larger has a run to itself. */
function inFiles<Item>(items: Item[], size: number): { start: number; items: Item[] }[] {
  const starts: number[] = [];
  let room = 0;
  for (const [place, item] of items.entries()) {
    const { length } = JSON.stringify(item);
    if (length > room) {
      starts.push(place);
      room = size;
    }
    room -= length;
  }
  return starts.map((start, number) => ({ start, items: items.slice(start, starts[number + 1]) }));
}

export function searchFiles(context: SiteContext): SiteFile[] {
  const pages = findablePages(context);
  const allWords = wordsOf(pages);
  const words = inFiles(allWords, fileSizes.words);
  const spellings = inFiles(
    allWords.map(([term]) => term),
    fileSizes.spellings,
  );
  const texts = inFiles(
    pages.map(({ path, picture, passages }): PageText => ({
      path: inLanguage(path, context.language),
      picture,
      passages,
    })),
    fileSizes.texts,
  );
  const list: List = {
    titles: pages.map(({ title }) => title),
    ranks: pages.map(({ kind }) => resultKinds.indexOf(kind)),
    fillers: wordsIn(searchable(context.i18n.t(fillers))),
    firstTerms: words.map(({ items }) => items[0]?.[0] ?? ''),
    firstSpellings: spellings.map(({ items }) => items[0] ?? ''),
    firstPages: texts.map(({ start }) => start),
  };
  // Files that were made with the same list can be read together.
  const edition = v3(JSON.stringify(list), v3.URL);
  const file = (name: string, content: unknown): SiteFile => ({
    path: `${indexFolder(context.language)}${name}`,
    text: JSON.stringify({ edition, content }),
  });
  return [
    file(listFile, list),
    ...words.map(({ items }, number) => file(wordsFile(number), items)),
    ...spellings.map(({ items }, number) => file(spellingsFile(number), items)),
    ...texts.map(({ items }, number) => file(textsFile(number), items)),
  ];
}
