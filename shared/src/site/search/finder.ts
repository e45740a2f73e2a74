// Searches the published index as the admin searches its own, fetching only the files that it needs.
import type MiniSearch from 'minisearch';
import type { MatchInfo } from 'minisearch';
import { hitOf } from '../../text/search-hit.ts';
import type { Stretch } from '../../text/search-marks.ts';
import {
  hasWord,
  mayBeMistyped,
  resultsOf,
  shortestStart,
  triesFor,
  withoutArticle,
  type Ranked,
  type Try,
} from '../../text/search-tries.ts';
import { termsOf, wordsIn } from '../../text/search-words.ts';
import { searchable } from '../../text/searchable.ts';
import { openEdition, startingWith, type Edition, type Read, type Terms } from './edition.ts';
import { packPages, resultKinds, type PageText, type ResultKind } from './format.ts';
import { partialIndexes } from './partial-index.ts';

export interface Result extends Omit<PageText, 'passages'> {
  kind: ResultKind | undefined;
  title: Stretch[];
  excerpt: Stretch[];
}

/** Gives the best `count` results, and how many there are in all. */
export type Finder = (
  typed: string,
  count: number,
) => Promise<{ results: Result[]; total: number }>;

type Listed = Ranked & { number: number };

/** Each costs bytes. A further mistyped word is compared only with the titles and what is at hand. */
const mostTypos = 2;
/** Each may cost a file, and a typo can be near to dozens of words. */
const mostMeanings = 3;

/** Each costs a file, so beyond the titles only a query's longest words are looked for. */
const mostWords = 4;

function affordable(attempt: Try): Try {
  if (attempt.isTitlesOnly || attempt.isWholeWords) return attempt;
  const readings = attempt.readings.map((words) =>
    words.toSorted((first, second) => second.length - first.length).slice(0, mostWords),
  );
  return { ...attempt, readings };
}

/** "How much is a kitchen" asks for "kitchen", though a post may happen to have all five words. */
function gistOf(asked: string, fillers: string[]): string {
  const isTelling = (part: string): boolean => !fillers.includes(wordsIn(part).join(''));
  return searchable(asked).trim().split(/\s+/).filter(isTelling).join(' ') || asked;
}

function termsFor(word: string): Terms[] {
  return termsOf(word).map((term) =>
    term.length < shortestStart ? [term, term] : startingWith(term),
  );
}

function finderOf(edition: Edition): Finder {
  const { titles, ranks, numbers, fillers } = edition.list;
  const pages = titles.map((title, place): Listed => ({
    title,
    number: numbers[place] ?? 0,
    rank: ranks[place] ?? 0,
  }));
  const pageAt = (place: unknown): Listed | undefined => pages[Number(place)];
  /** What is for sale counts for nearly twice as much as a post. */
  const weightOf = (place: unknown): number => 2 - (pageAt(place)?.rank ?? 0) / resultKinds.length;
  const indexWith = partialIndexes(edition.list);
  const titleIndex = indexWith([]);
  const indexOf = async (words: string[]): Promise<MiniSearch> =>
    indexWith(await edition.words(words.flatMap(termsFor)));

  /** The terms that a mistyped word may mean. They have its first letter, or its first two swapped. */
  async function meanings(word: string, attempt: Try): Promise<string[]> {
    const [first = '', second = ''] = withoutArticle(word);
    const terms = await edition.spellings([first, second + first].map(startingWith));
    // Any page will do, since only the terms are wanted.
    const index = indexWith(terms.map((term) => [term, packPages([0])]));
    const results = resultsOf(index, { ...attempt, readings: [[word]] }, () => pages[0]);
    const nearest = index.search(word, { fuzzy: 1, fields: ['body'] });
    const meant = [...nearest, ...results].flatMap((result) => result.terms);
    return [...new Set(meant)].slice(0, mostMeanings);
  }

  async function indexFor(attempt: Try): Promise<MiniSearch> {
    const words = [...new Set(attempt.readings.flat())];
    if (attempt.isTitlesOnly || words.length === 0) return titleIndex;
    if (attempt.isWholeWords) return indexWordByWord(attempt);
    const index = await indexOf(words);
    const unknown = words.filter((word) => mayBeMistyped(index, word, attempt)).slice(0, mostTypos);
    if (unknown.length === 0) return index;
    const meant = await Promise.all(unknown.map((word) => meanings(word, attempt)));
    return indexOf([...words, ...meant.flat()]);
  }

  /** A word can be split in many ways, so each reading is dropped at its first unknown word. */
  async function indexWordByWord(attempt: Try): Promise<MiniSearch> {
    let [index, { readings }] = [titleIndex, attempt];
    for (let count = 1; readings.some(({ length }) => length >= count); count++) {
      const fetched = await indexOf(readings.flatMap((words) => words.slice(0, count)));
      readings = readings.filter((words) =>
        hasWord(fetched, words.slice(0, count).at(-1) ?? '', attempt),
      );
      index = fetched;
    }
    return index;
  }

  async function resultOf(page: Listed, match: MatchInfo, typed: string): Promise<Result[]> {
    const written = await edition.text(page.number);
    if (!written) return [];
    const { path, picture, passages } = written;
    const texts = passages.map((text) => ({ text }));
    const { title, snippet } = hitOf({ title: page.title, texts }, match, typed);
    return [{ path, picture, kind: resultKinds[page.rank], title, excerpt: snippet }];
  }

  async function matchesFor(typed: string): Promise<Map<Listed, MatchInfo>> {
    const found = new Map<Listed, MatchInfo>();
    for (const whole of triesFor(typed, () => found.size)) {
      const attempt = affordable(whole);
      const index = await indexFor(attempt);
      for (const { entry, match } of resultsOf(index, attempt, pageAt, weightOf))
        if (!found.has(entry)) found.set(entry, match);
    }
    return found;
  }

  return async (asked, count) => {
    const typed = gistOf(asked, fillers);
    const found = await matchesFor(typed);
    const shown = [...found].slice(0, count).map(([page, match]) => resultOf(page, match, typed));
    return { results: (await Promise.all(shown)).flat(), total: found.size };
  };
}

/** A search that fails starts once more from the list, since the site may have been published anew. */
export function createFinder(read: Read): Finder {
  let opened: Promise<Finder> | undefined;
  const search: Finder = async (typed, count) => {
    const used = (opened ??= openEdition(read).then(finderOf));
    try {
      const find = await used;
      return await find(typed, count);
    } catch (error) {
      if (opened === used) opened = undefined;
      throw error;
    }
  };
  return (typed, count) => search(typed, count).catch(() => search(typed, count));
}
