// Writes the index that `format.ts` describes.
import { mapValues, range } from 'es-toolkit';
import { byIdentity } from '../../content/by-identity.ts';
import { inLanguage } from '../../routes/in-language.ts';
import { wordsIn } from '../../text/search-words.ts';
import { searchable } from '../../text/searchable.ts';
import type { SiteContext } from '../pages/context.ts';
import type { SiteFile } from '../pages/page.ts';
import { remembered } from '../remembered.ts';
import { findablePages, type FindablePage } from './findable.ts';
import {
  indexFolder,
  listFile,
  pagesPerFile,
  resultKinds,
  spellingsFile,
  textsFile,
  wordsFile,
  type List,
  type PageText,
} from './format.ts';
import { hashOf, inRuns, numbered, numbersFor } from './layout.ts';
import { newPostings, type Term } from './postings.ts';

/** In characters. Smaller files would save a search bytes, but a host takes only so many. */
const fileSizes = { words: 6000, spellings: 7000 };

/** Never shown. A search leaves out these words, unless it has no others. */
const fillers = /*i18n*/ {
  id: 'a an and any are best buy can cheap cost do does for have how i in is looking make me much my near need of or please price prices quote sell the to want what where with you your',
};

interface Part {
  digest: string;
  file: SiteFile;
}

/** The text is made whenever it is read, since holding it would be a second copy of every page's words. */
function partOf({ language }: SiteContext, name: string, content: () => string): Part {
  const digest = (hashOf(content()) % 36 ** 5).toString(36);
  const file: SiteFile = {
    path: `${indexFolder(language)}${name}`,
    get text() {
      return `{"digest":"${digest}","content":${content()}}`;
    },
  };
  return { digest, file };
}

const wordsPart = remembered((context: SiteContext, file: number, run: Term[]) =>
  partOf(context, wordsFile(file), () => `[${run.map(({ word }) => word).join()}]`),
);

const spellingsPart = remembered((context: SiteContext, file: number, run: Term[]) =>
  partOf(context, spellingsFile(file), () => JSON.stringify(run.map(({ text }) => text))),
);

const runsOf = byIdentity((terms: Term[]) => ({
  words: inRuns(terms, fileSizes.words, ({ wordLength }) => wordLength),
  spellings: inRuns(terms, fileSizes.spellings, ({ textLength }) => textLength),
}));

const textsPart = remembered(
  (context: SiteContext, name: string, pages: (FindablePage | undefined)[]) => {
    const texts = pages.map((page): PageText | undefined => {
      if (!page) return undefined;
      const { path, picture, passages } = page;
      return { path: inLanguage(path, context.language), picture, passages };
    });
    return partOf(context, name, () => JSON.stringify(texts));
  },
);

/** It reads nothing, so the same one lasts for as long as the memory. */
const postingsIn = remembered((_context: SiteContext) => newPostings());

const indexOf = remembered(
  (context: SiteContext, pages: FindablePage[]): SiteFile[] => {
    const numbers = numbered(pages);
    const byNumber = new Map(Array.from(numbers, ([page, number]) => [number, page]));
    const terms = postingsIn(context)(
      new Map(Array.from(numbers, ([{ passages }, number]) => [number, passages])),
    );
    const { words, spellings } = runsOf(terms);
    const parts = {
      words: words.map((run, file) => wordsPart(context, file, run)),
      spellings: spellings.map((run, file) => spellingsPart(context, file, run)),
      texts: range(0, numbersFor(pages.length), pagesPerFile).map((first, file) => {
        const held = range(first, first + pagesPerFile).map((number) => byNumber.get(number));
        return textsPart(context, textsFile(file), held);
      }),
    };
    const list: List = {
      titles: pages.map(({ title }) => title),
      ranks: pages.map(({ kind }) => resultKinds.indexOf(kind)),
      numbers: pages.map((page) => numbers.get(page) ?? 0),
      fillers: wordsIn(searchable(context.i18n.t(fillers))),
      firstTerms: words.map(([first]) => first?.text ?? ''),
      firstSpellings: spellings.map(([first]) => first?.text ?? ''),
      digests: mapValues(parts, (some) => some.map(({ digest }) => digest)),
    };
    return [
      partOf(context, listFile, () => JSON.stringify(list)),
      ...Object.values(parts).flat(),
    ].map(({ file }) => file);
  },
  () => 'all',
);

export function searchFiles(context: SiteContext): SiteFile[] {
  return indexOf(context, findablePages(context));
}
