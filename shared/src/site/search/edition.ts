// One publish's index, read a few files at a time. Each file is fetched once.
import { range } from 'es-toolkit';
import {
  listFile,
  pagesPerFile,
  spellingsFile,
  textsFile,
  wordsFile,
  type IndexFile,
  type List,
  type PageText,
  type Word,
} from './format.ts';

/** Fetches a file of the index by its name, and rejects if it cannot. */
export type Read = <Content>(name: string) => Promise<IndexFile<Content>>;

/** Every term from the first to the second. */
export type Terms = [from: string, to: string];

export function startingWith(start: string): Terms {
  return [start, `${start}\uffff`];
}

/** Each rejects if a file that it needs has been published again since the list was fetched. */
export interface Edition {
  list: List;
  /** These give whole files, and so the terms' neighbours too. */
  words: (terms: Terms[]) => Promise<Word[]>;
  spellings: (terms: Terms[]) => Promise<string[]>;
  text: (page: number) => Promise<PageText | undefined>;
}

/** The number of the file that holds a term, given what each file starts with. */
function fileWith(firsts: string[], term: string): number {
  return firsts.findLastIndex((first) => first <= term);
}

export async function openEdition(read: Read): Promise<Edition> {
  const { content: list } = await read<List>(listFile);

  function byNumber<Item>(
    nameOf: (file: number) => string,
    digests: string[],
  ): (file: number) => Promise<Item[]> {
    const files: Promise<Item[]>[] = [];
    return (file) =>
      (files[file] ??= read<Item[]>(nameOf(file)).then((fetched) => {
        if (fetched.digest !== digests[file]) throw new RangeError(nameOf(file));
        return fetched.content;
      }));
  }

  function byTerm<Item>(
    nameOf: (file: number) => string,
    digests: string[],
    firsts: string[],
  ): (terms: Terms[]) => Promise<Item[]> {
    const itemsIn = byNumber<Item>(nameOf, digests);
    return async (terms) => {
      const files = terms.flatMap(([from, to]) =>
        range(Math.max(0, fileWith(firsts, from)), fileWith(firsts, to) + 1),
      );
      return (await Promise.all([...new Set(files)].map(itemsIn))).flat();
    };
  }

  const textsIn = byNumber<PageText | null>(textsFile, list.digests.texts);
  return {
    list,
    words: byTerm(wordsFile, list.digests.words, list.firstTerms),
    spellings: byTerm(spellingsFile, list.digests.spellings, list.firstSpellings),
    async text(page) {
      return (await textsIn(Math.floor(page / pagesPerFile)))[page % pagesPerFile] ?? undefined;
    },
  };
}
