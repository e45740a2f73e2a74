// How a query is put to an index: strictly at first, and more forgivingly while little is found.
// Every word of the query must be found in an entry.
import type MiniSearch from 'minisearch';
import type { Query, SearchOptions, SearchResult } from 'minisearch';
import { joiningsOf, readingsOf, splittingsOf, termsOf, wordsIn } from './search-words.ts';

export interface Ranked {
  title: string;
  /** Among titles that match equally well, the lowest rank comes first. */
  rank: number;
}

/** One try at a query. Results are listed in the order of the tries that found them. */
export interface Try {
  /** The words, in each of the ways to read the query. */
  readings: string[][];
  isTitlesOnly?: true;
  isWholeWords?: true;
  /** The shortest word that may have a typo. */
  typosFrom?: number;
}

export const fields = ['title', 'body'];

/** A query's words are already terms when they reach the index. */
export const indexOptions: {
  fields: string[];
  processTerm: (term: string) => string;
  searchOptions: SearchOptions;
} = {
  fields,
  processTerm: (term) => term,
  searchOptions: { tokenize: (term) => [term], boost: { title: 4 } },
};

/** Fewer letters start so many words that finding them all, beyond the titles, would delay typing. */
export const shortestStart = 3;

export function withoutArticle(word: string): string {
  return word.replace(/^ال(?=..)/, '');
}

/** MiniSearch counts a swap of two letters as two mistakes, so each swap is tried as a word. */
function swapsOf(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}

/** Each try depends on how many entries the earlier ones have `found`. */
export function* triesFor(typed: string, found: () => number): Generator<Try> {
  const readings = readingsOf(typed).map(wordsIn);
  const [words = []] = readings;
  if (words.length === 0) return;
  const withJoined = [...readings, ...joiningsOf(words)];
  yield { readings: withJoined, isTitlesOnly: true, isWholeWords: true };
  yield { readings: withJoined, isTitlesOnly: true };
  const hasTitle = found() > 0;
  yield { readings: withJoined };
  // The results for "oak" stay while "oak do" is on its way to "oak door".
  if (found() === 0 && words.length > 1 && /^\p{L}{1,2}$/u.test(words.at(-1) ?? ''))
    yield { readings: [words.slice(0, -1)] };
  const hasText = found() > 0;
  const split = splittingsOf(words);
  if (!hasTitle) yield { readings: split, isTitlesOnly: true, isWholeWords: true };
  if (!hasText) yield { readings: split, isWholeWords: true };
  const isLost = found() === 0;
  // A text may have the same typo, which must not hide the product that was meant.
  if (!hasTitle) yield { readings, isTitlesOnly: true, typosFrom: isLost ? 3 : 5 };
  if (isLost) yield { readings, typosFrom: 3 };
}

function optionsOf({ isTitlesOnly }: Try): SearchOptions {
  return { fields: isTitlesOnly ? ['title'] : fields };
}

/** The entries that match every query. Given no weight, they get no score, which saves most of the cost. */
function idsMatching(index: MiniSearch, queries: Query[], attempt: Try): Set<unknown> {
  let kept: Set<unknown> | undefined;
  // The last word is still being typed, so it is the likeliest to match nothing.
  for (const query of queries.toReversed()) {
    const [earlier, ids] = [kept, new Set<unknown>()];
    const boostDocument = (id: unknown): number => {
      if (!earlier || earlier.has(id)) ids.add(id);
      return 0;
    };
    index.search(query, { ...optionsOf(attempt), boostDocument });
    kept = ids;
    if (kept.size === 0) break;
  }
  return kept ?? new Set();
}

export function hasWord(index: MiniSearch, word: string, attempt: Try): boolean {
  return idsMatching(index, [{ queries: termsOf(word) }], attempt).size > 0;
}

/** Whether this try looks for other spellings of a word, which it does if no entry has the word. */
export function mayBeMistyped(index: MiniSearch, word: string, attempt: Try): boolean {
  const isLongEnough = word.length >= (attempt.typosFrom ?? Infinity);
  return isLongEnough && !/\d/.test(word) && !hasWord(index, word, attempt);
}

function queryFor(index: MiniSearch, word: string, isLast: boolean, attempt: Try): Query {
  const terms = termsOf(word);
  const queries: Query[] = [...terms];
  // A short word is half typed only at the end: in "a door", "a" is not the start of "ash".
  const shortest = isLast && attempt.isTitlesOnly ? 1 : shortestStart;
  const starts = [...new Set([word, withoutArticle(word)])];
  if (!attempt.isWholeWords)
    queries.push({ queries: starts.filter(({ length }) => length >= shortest), prefix: true });
  if (mayBeMistyped(index, word, attempt))
    queries.push(
      { queries: terms, fuzzy: (term) => (term.length >= 8 ? 2 : Number(term.length > 2)) },
      { queries: terms.flatMap(swapsOf), prefix: (term) => term.length > 3 },
    );
  return { combineWith: 'OR', queries };
}

/** What one try finds, best first. */
export function resultsOf<Found extends Ranked>(
  index: MiniSearch,
  attempt: Try,
  entryWithId: (id: string) => Found | undefined,
  weightOf: (id: unknown) => number = () => 1,
): (SearchResult & { entry: Found })[] {
  const queries = attempt.readings.flatMap((words): Query[] => {
    const wanted = words.map((word, at) => queryFor(index, word, at === words.length - 1, attempt));
    // MiniSearch would score every entry that has any word, and only then keep those that have all.
    const ids = wanted.length > 1 ? idsMatching(index, wanted, attempt) : undefined;
    const boostDocument = (id: unknown): number => (!ids || ids.has(id) ? weightOf(id) : 0);
    return ids?.size === 0 ? [] : [{ combineWith: 'AND', queries: wanted, boostDocument }];
  });
  const results = index.search({ queries }, optionsOf(attempt)).flatMap((result) => {
    const entry = entryWithId(String(result.id));
    return entry ? Object.assign(result, { entry }) : [];
  });
  if (!attempt.isTitlesOnly) return results;
  return results.toSorted(
    ({ entry: first }, { entry: second }) =>
      first.rank - second.rank || first.title.length - second.title.length,
  );
}
