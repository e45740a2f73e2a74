// One publish's index, read a few files at a time. Each file is fetched once.
import { range } from 'es-toolkit';
import {
  listFile,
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

/** Each rejects if the site has been published again with another list. */
export interface Edition {
  list: List;
  /** These give whole files, and so the terms' neighbours too. */
  words: (terms: Terms[]) => Promise<Word[]>;
  spellings: (terms: Terms[]) => Promise<string[]>;
  text: (page: number) => Promise<PageText | undefined>;
}

/** The number of the file that holds a term or a page, given what each file starts with. */
function fileWith<Key>(firsts: Key[], key: Key): number {
  return firsts.findLastIndex((first) => first <= key);
}

export async function openEdition(read: Read): Promise<Edition> {
  const { edition, content: list } = await read<List>(listFile);

  function byNumber<Item>(nameOf: (file: number) => string): (file: number) => Promise<Item[]> {
    const files: Promise<Item[]>[] = [];
    return (file) =>
      (files[file] ??= read<Item[]>(nameOf(file)).then((fetched) => {
        if (fetched.edition !== edition) throw new RangeError(fetched.edition);
        return fetched.content;
      }));
  }

  function byTerm<Item>(
    nameOf: (file: number) => string,
    firsts: string[],
  ): (terms: Terms[]) => Promise<Item[]> {
    const itemsIn = byNumber<Item>(nameOf);
    return async (terms) => {
      const files = terms.flatMap(([from, to]) =>
        range(Math.max(0, fileWith(firsts, from)), fileWith(firsts, to) + 1),
      );
      return (await Promise.all([...new Set(files)].map(itemsIn))).flat();
    };
  }

  const textsIn = byNumber<PageText>(textsFile);
  return {
    list,
    words: byTerm(wordsFile, list.firstTerms),
    spellings: byTerm(spellingsFile, list.firstSpellings),
    async text(page) {
      const file = fileWith(list.firstPages, page);
      return (await textsIn(file))[page - (list.firstPages[file] ?? 0)];
    },
  };
}
