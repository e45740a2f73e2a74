// Writes the index that `format.ts` describes.
import { v3 } from 'uuid';
import { rememberingTerms, spansIn } from '../../text/search-words.ts';
import type { SiteContext } from '../pages/context.ts';
import type { SiteFile } from '../pages/page.ts';
import { findablePages, type FindablePage } from './findable.ts';
import {
  indexFolder,
  listFile,
  packPage,
  resultKinds,
  textsFile,
  wordsFile,
  type List,
  type PageText,
  type Word,
} from './format.ts';

/** In characters. Smaller files would save a search bytes, but a host takes only so many. */
const fileSizes = { words: 10_000, texts: 14_000 };

/** Nobody types a longer word, and one could swell the list. */
const longestTerm = 40;

function wordsOf(pages: FindablePage[]): Word[] {
  const termsOfWord = rememberingTerms();
  const words = new Map<string, { word: Word; page: number; gap: number; times: number }>();
  for (const [page, { passages }] of pages.entries()) {
    for (const { terms } of spansIn(passages.join('\n'), termsOfWord)) {
      for (const term of terms) {
        let seen = words.get(term);
        if (!seen) words.set(term, (seen = { word: [term], page: 0, gap: 0, times: 0 }));
        if (seen.times > 0 && seen.page === page) seen.word.pop();
        else [seen.gap, seen.page, seen.times] = [page - seen.page, page, 0];
        seen.word.push(packPage(seen.gap, ++seen.times));
      }
    }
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
  const words = inFiles(wordsOf(pages), fileSizes.words);
  const texts = inFiles(
    pages.map(({ path, picture, passages }): PageText => ({ path, picture, passages })),
    fileSizes.texts,
  );
  const list: List = {
    titles: pages.map(({ title }) => title),
    ranks: pages.map(({ kind }) => resultKinds.indexOf(kind)),
    firstTerms: words.map(({ items }) => items[0]?.[0] ?? ''),
    firstPages: texts.map(({ start }) => start),
  };
  // Files that were made with the same list can be read together.
  const edition = v3(JSON.stringify(list), v3.URL);
  const file = (name: string, content: unknown): SiteFile => ({
    path: `${indexFolder(context.i18n.locale)}${name}`,
    text: JSON.stringify({ edition, content }),
  });
  return [
    file(listFile, list),
    ...words.map(({ items }, number) => file(wordsFile(number), items)),
    ...texts.map(({ items }, number) => file(textsFile(number), items)),
  ];
}
