// A MiniSearch index of every title, and of only those other words that have been fetched.
import MiniSearch, { type AsPlainObject } from 'minisearch';
import { fields, indexOptions } from '../../text/search-tries.ts';
import { rememberingTerms, termsIn } from '../../text/search-words.ts';
import { often, unpackPages, type List, type Word } from './format.ts';

type Terms = Map<string, AsPlainObject['index'][number][1]>;

const [title, body] = [fields.indexOf('title'), fields.indexOf('body')];

export function partialIndexes({ titles, numbers }: List): (words: Word[]) => MiniSearch {
  const termsOfWord = rememberingTerms();
  const places = new Map(numbers.map((number, place) => [number, place]));
  const inTitles: Terms = new Map();
  for (const [page, text] of titles.entries()) {
    for (const term of termsIn(text, termsOfWord)) {
      const pages = inTitles.get(term)?.[title] ?? {};
      inTitles.set(term, { [title]: Object.assign(pages, { [page]: 1 }) });
    }
  }
  // The lengths of the texts are not published, so all count as equal.
  const lengths = fields.map(() => 1);
  const pages = {
    serializationVersion: 2,
    documentCount: titles.length,
    nextId: titles.length,
    documentIds: Object.fromEntries(titles.map((_, page) => [page, page])),
    fieldIds: { title, body },
    fieldLength: Object.fromEntries(titles.map((_, page) => [page, lengths])),
    averageFieldLength: lengths,
    storedFields: {},
  };

  return (words) => {
    const terms = new Map(inTitles);
    for (const [term, packed] of words) {
      const times: Record<number, number> = {};
      for (const entry of unpackPages(packed))
        times[places.get(entry >> 1) ?? 0] = entry % 2 ? often : 1;
      terms.set(term, { ...inTitles.get(term), [body]: times });
    }
    return MiniSearch.loadJS({ ...pages, index: [...terms] }, indexOptions);
  };
}
