// Searches the published index as the admin searches its own, fetching only the files that it needs.
import { range } from 'es-toolkit';
import type MiniSearch from 'minisearch';
import type { MatchInfo } from 'minisearch';
import { hitOf } from '../../text/search-hit.ts';
import type { Stretch } from '../../text/search-marks.ts';
import {
  mayBeMistyped,
  resultsOf,
  shortestStart,
  swapsOf,
  triesFor,
  withoutArticle,
  type Ranked,
  type Try,
} from '../../text/search-tries.ts';
import { termsOf } from '../../text/search-words.ts';
import {
  listFile,
  resultKinds,
  textsFile,
  wordsFile,
  type IndexFile,
  type List,
  type PageText,
  type ResultKind,
  type Word,
} from './format.ts';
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

/** Fetches a file of the index by its name, and rejects if it cannot. */
type Read = <Content>(name: string) => Promise<IndexFile<Content>>;

type Listed = Ranked & { number: number };

/** The number of the file that holds a term or a page, given what each file starts with. */
function fileWith<Key>(firsts: Key[], key: Key): number {
  return firsts.findLastIndex((first) => first <= key);
}

async function openEdition(read: Read): Promise<Finder> {
  const { edition, content: list } = await read<List>(listFile);
  const indexWith = partialIndexes(list);
  const titleIndex = indexWith([]);
  const pages = list.titles.map((title, number): Listed => ({
    title,
    number,
    rank: list.ranks[number] ?? 0,
  }));

  function fetchedOnce<Item>(nameOf: (file: number) => string): (file: number) => Promise<Item[]> {
    const files: Promise<Item[]>[] = [];
    return (file) =>
      (files[file] ??= read<Item[]>(nameOf(file)).then((fetched) => {
        if (fetched.edition !== edition) throw new RangeError(fetched.edition);
        return fetched.content;
      }));
  }
  const [wordsAt, textsAt] = [fetchedOnce<Word>(wordsFile), fetchedOnce<PageText>(textsFile)];

  function filesStarting(start: string): number[] {
    return range(fileWith(list.firstTerms, start), fileWith(list.firstTerms, `${start}\uffff`) + 1);
  }

  function filesFor(term: string): number[] {
    return term.length < shortestStart ? [fileWith(list.firstTerms, term)] : filesStarting(term);
  }

  async function indexOf(files: number[]): Promise<MiniSearch> {
    const wanted = [...new Set(files)].filter((file) => file >= 0);
    return indexWith((await Promise.all(wanted.map(wordsAt))).flat());
  }

  async function indexFor(attempt: Try): Promise<MiniSearch> {
    const words = attempt.readings.flat();
    if (attempt.isTitlesOnly || words.length === 0) return titleIndex;
    const files = words.flatMap(termsOf).flatMap(filesFor);
    const index = await indexOf(files);
    // One unknown word is compared with all that have its first letter. More would cost too many
    // bytes, so any other is compared with the titles and with its neighbours in the alphabet.
    const unknown = words.find((word) => mayBeMistyped(index, word, attempt));
    const stem = unknown && withoutArticle(unknown);
    if (!stem) return index;
    const swapped = swapsOf(stem).flatMap(filesFor);
    return indexOf([...files, ...filesStarting(stem.charAt(0)), ...swapped]);
  }

  async function resultOf(page: Listed, match: MatchInfo, typed: string): Promise<Result[]> {
    const file = fileWith(list.firstPages, page.number);
    const written = (await textsAt(file))[page.number - (list.firstPages[file] ?? 0)];
    if (!written) return [];
    const { path, picture, passages } = written;
    const texts = passages.map((text) => ({ text }));
    const { title, snippet } = hitOf({ title: page.title, texts }, match, typed);
    return [{ path, picture, kind: resultKinds[page.rank], title, excerpt: snippet }];
  }

  return async (typed, count) => {
    const found = new Map<Listed, MatchInfo>();
    for (const attempt of triesFor(typed, () => found.size)) {
      const index = await indexFor(attempt);
      for (const { entry, match } of resultsOf(index, attempt, (id) => pages[Number(id)]))
        if (!found.has(entry)) found.set(entry, match);
    }
    const shown = [...found].slice(0, count).map(([page, match]) => resultOf(page, match, typed));
    return { results: (await Promise.all(shown)).flat(), total: found.size };
  };
}

/** A search that fails starts once more from the list, since the site may have been published anew. */
export function createFinder(read: Read): Finder {
  let opened: Promise<Finder> | undefined;
  const search: Finder = async (typed, count) => {
    const used = (opened ??= openEdition(read));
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
