// Finds the page that an old address most likely meant. A doubtful match is no suggestion, since a
// wrong redirect is worse than a page that says "not found" and offers a search.
import { maxBy, memoize, sumBy } from 'es-toolkit';
import { partsOf, readableAddress } from '../../routes/address.ts';
import { paths } from '../../routes/paths.ts';
import { termsOf, wordsIn } from '../../text/search-words.ts';
import type { NamedPage, PageKind } from './named-pages.ts';
import { idleWords, listPaths, usualFolders, usualSlugs } from './usual-names.ts';

/** One of a page's names, as the stems of its words. */
interface Name {
  page: NamedPage;
  words: string[];
}

/** How much of two names must be the same, and by how much the best must beat the next page. */
const likeEnough = 0.72;
const clearLead = 0.08;

const pageEnding = /\.([sx]?html?|php|aspx?|jsp|cfm)$/;
const fileEnding = /\.[a-z][a-z\d]{1,4}$/;
/** These follow a page's own address. */
const tail = /(\/(page\/\d+|comment-page-\d+|feed|amp|embed|index|default|\d{1,7}))+$/;

/** The plural "boxes" has the terms "boxe" and "box", and "tables" has "table". */
function stemOf(word: string): string {
  const [plain = '', ...shorter] = termsOf(word);
  if (idleWords.has(plain)) return '';
  if (/\p{sc=Arabic}/u.test(plain))
    return plain.replace(/^و?ال(?=..)/, '').replace(/(?<=...)نا$/, '');
  return (shorter.at(-1) ?? plain).replace(/(?<=...)e$/, '');
}

function segmentsOf(address: string): string[] {
  const path = readableAddress(partsOf(address).path).toLowerCase();
  return path
    .replace(/\/\*?$/, '')
    .replace(pageEnding, '')
    .replace(tail, '')
    .split('/')
    .filter((segment, index) => segment && !(index === 1 && /^(en|ar|index\.php)$/.test(segment)));
}

function file(index: Map<string, Name[]>, key: string, name: Name): void {
  const names = index.get(key);
  if (names) names.push(name);
  else index.set(key, [name]);
}

function kindOf(folders: string[]): PageKind | undefined {
  return usualFolders.find(([pattern]) => folders.some((folder) => pattern.test(folder)))?.[1];
}

/** Undefined if several pages are as likely. A post about a thing gives way to the thing's page. */
function onlyPage(names: Name[], kind: PageKind | undefined): NamedPage | undefined {
  const pages = [...new Set(names.map(({ page }) => page))];
  return [
    pages.filter((page) => page.kind === kind),
    pages.filter((page) => page.kind === 'page'),
    pages.filter((page) => page.kind === 'product' || page.kind === 'service'),
    pages,
  ].find((some) => some.length === 1)?.[0];
}

/** Returns a function that gives the path of the page to suggest for an old path, if there is one. */
export function pageSuggester(pages: NamedPage[]): (address: string) => string | undefined {
  const stem = memoize(stemOf);
  const wordsOf = (text: string): string[] => [
    ...new Set(
      wordsIn(text.replaceAll('%20', ' '))
        .map((word) => stem(word))
        .filter(Boolean),
    ),
  ];
  /** The same for any order of the words, and for "fit-outs" and "fitouts". */
  const keysOf = (words: string[]): string[] => [words.toSorted().join(' '), words.join('')];

  const byKey = new Map<string, Name[]>();
  const byWord = new Map<string, Name[]>();
  for (const page of pages.filter(({ path }) => path !== paths.home)) {
    const slug = readableAddress(page.path).split('/').at(-1) ?? '';
    const texts = [slug, page.name, page.arabicName, ...(usualSlugs[page.path]?.split(' ') ?? [])];
    for (const words of new Map(texts.map(wordsOf).map((own) => [own.join(), own])).values()) {
      const name = { page, words };
      for (const key of keysOf(words)) file(byKey, key, name);
      for (const word of words) file(byWord, word, name);
    }
  }
  /** A word that few pages have says more. */
  const weightOf = memoize((word: string) =>
    Math.log(1 + pages.length / (byWord.get(word)?.length ?? 1)),
  );
  const weigh = (words: string[]): number => sumBy(words, (word) => weightOf(word));
  const nameWeight = memoize(({ words }: Name) => weigh(words));

  function same(segment: string, kind: PageKind | undefined): NamedPage | undefined {
    // WordPress numbers a slug that is taken, and other systems begin one with an id.
    return [segment, segment.replace(/-\d$|^\d+-/, '')]
      .flatMap((text) => keysOf(wordsOf(text)))
      .map((key) => (key === '' ? undefined : onlyPage(byKey.get(key) ?? [], kind)))
      .find(Boolean);
  }

  function alike(words: string[], kind: PageKind | undefined): NamedPage | undefined {
    const shared = new Map<Name, number>();
    for (const word of words) {
      const weight = weightOf(word);
      for (const name of byWord.get(word) ?? []) shared.set(name, (shared.get(name) ?? 0) + weight);
    }
    const own = weigh(words);
    const scored: { page: NamedPage; score: number }[] = [];
    for (const [name, weight] of shared) {
      const score = (2 * weight) / (own + nameWeight(name));
      const isOfKind = kind === undefined || name.page.kind === kind;
      if (score >= likeEnough - clearLead && isOfKind && name.words.length > 1)
        scored.push({ page: name.page, score });
    }
    const best = maxBy(scored, ({ score }) => score);
    if (!best || best.score < likeEnough || words.length < 2) return undefined;
    const isClear = scored.every(
      ({ page, score }) => page === best.page || score <= best.score - clearLead,
    );
    return isClear ? best.page : undefined;
  }

  /** A shop's "oak-sliding-wardrobe" is one of the "Wardrobes". Its "wardrobe-handle" is not. */
  function family(words: string[], kind: PageKind | undefined): NamedPage | undefined {
    if (kind !== 'product' && kind !== 'service') return undefined;
    const names = (byWord.get(words.at(-1) ?? '') ?? []).filter(
      (name) => name.page.kind === kind && name.words.every((word) => words.includes(word)),
    );
    const longest = Math.max(...names.map((name) => name.words.length));
    return onlyPage(
      names.filter((name) => name.words.length === longest),
      kind,
    );
  }

  /** Under /services/, "carpentry" is "Carpentry Repairs", if no other service has that word. */
  function shortened(words: string[], kind: PageKind | undefined): NamedPage | undefined {
    if (kind !== 'product' && kind !== 'service') return undefined;
    const telling = words.filter((word) => word !== stem(kind));
    const names = (byWord.get(telling[0] ?? '') ?? []).filter(
      (name) => name.page.kind === kind && telling.every((word) => name.words.includes(word)),
    );
    return onlyPage(names, kind);
  }

  function listOf(kind: PageKind | undefined): string | undefined {
    return pages.find(({ path }) => kind && path === listPaths[kind])?.path;
  }

  return (address) => {
    // A folder such as /2021/* has no page of its own name.
    if (/^\/(19|20)\d\d(\/\d\d){0,2}(\/page\/\d+|\/\*)?$/.test(address)) return listOf('post');
    const segments = segmentsOf(address);
    const last = segments.at(-1);
    // What has only a number, such as /product/123, is one page and not the list of them.
    const isNumbered = /(?<!\/page)\/\d+$/.test(address) && segments.length === 1;
    if (last === undefined || fileEnding.test(last) || isNumbered || partsOf(address).query)
      return undefined;
    const folders = segments.slice(0, -1);
    const kind = kindOf(folders);
    const words = wordsOf(last);
    const parent = folders.length > 1 && kind === 'product' ? folders.at(-1) : undefined;
    const page =
      same(last, kind) ??
      alike(words, kind) ??
      family(words, kind) ??
      shortened(words, kind) ??
      [same(parent ?? '', kind)].find((found) => found?.kind === 'product');
    return page?.path ?? (folders.length === 0 ? listOf(kindOf(segments)) : undefined);
  };
}
