// A ranked search that forgives typos. Every word of the query must be found in an entry.
import MiniSearch, { type Query, type SearchResult } from 'minisearch';
import { marked, matchesIn, snippetOf, type Stretch } from './search-marks.ts';
import { readingsOf, respacingsOf, termsIn, termsOf, wordsIn } from './search-words.ts';

export interface Entry {
  id: string;
  title: string;
  /** Among titles that match equally well, the lowest rank comes first. */
  rank: number;
  /** Plain text. A snippet is taken from one of these, and from the earliest that is best. */
  texts: { text: string }[];
}

export interface Hit<Found extends Entry> {
  entry: Found;
  title: Stretch[];
  /** Where the words were found. Undefined if the title has them all. */
  source: Found['texts'][number] | undefined;
  /** The first word in `source` that the title lacks, as it is written there. */
  passage?: string | undefined;
  snippet: Stretch[];
}

export interface SearchIndex<Found extends Entry> {
  /** Adds an entry, or replaces the one with its id. */
  put: (entry: Found) => void;
  /** None of the entry's words is kept. */
  remove: (id: string) => void;
  search: (typed: string, limit: number) => Hit<Found>[];
}

/** One try at a query. Results are listed in the order of the tries that found them. */
interface Pass {
  fields: ('title' | 'body')[];
  isWholeWords?: true;
  /** The shortest word that may have a typo. */
  typosFrom?: number;
}

const [titles, everywhere]: [Pass['fields'], Pass['fields']] = [['title'], ['title', 'body']];

/** Fewer letters start so many words that finding them all, beyond the titles, would delay typing. */
const shortestStart = 3;

/** MiniSearch counts a swap of two letters as two mistakes, so each swap is tried as a word. */
function swapsOf(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}

export function createSearchIndex<Found extends Entry>(): SearchIndex<Found> {
  const entries = new Map<string, Found>();
  const knownTerms = new Map<string, string[]>();
  function termsOfWord(word: string): string[] {
    let terms = knownTerms.get(word);
    if (!terms) knownTerms.set(word, (terms = termsOf(word)));
    return terms;
  }
  const index = new MiniSearch<Found>({
    fields: everywhere,
    extractField: ({ id, title, texts }, field) =>
      field === 'body' ? texts.map(({ text }) => text).join('\n') : field === 'id' ? id : title,
    tokenize: (text) => termsIn(text, termsOfWord),
    processTerm: (term) => term,
    searchOptions: { tokenize: (term) => [term], boost: { title: 4 } },
  });

  function queryFor(word: string, isLast: boolean, pass: Pass): Query {
    const { fields, isWholeWords, typosFrom = Infinity } = pass;
    const terms = termsOf(word);
    const queries: Query[] = [...terms];
    // A short word is half typed only at the end: in "a door", "a" is not the start of "ash".
    const shortest = isLast && fields === titles ? 1 : shortestStart;
    const starts = [...new Set([word, word.replace(/^ال(?=..)/, '')])];
    if (!isWholeWords)
      queries.push({ queries: starts.filter(({ length }) => length >= shortest), prefix: true });
    const mayBeMistyped =
      word.length >= typosFrom &&
      !/\d/.test(word) &&
      index.search({ queries: terms }, { fields }).length === 0;
    if (mayBeMistyped)
      queries.push(
        { queries: terms, fuzzy: (term) => (term.length >= 8 ? 2 : Number(term.length > 2)) },
        { queries: terms.flatMap(swapsOf), prefix: (term) => term.length > 3 },
      );
    return { combineWith: 'OR', queries };
  }

  function resultsOf(readings: string[][], pass: Pass): (SearchResult & { entry: Found })[] {
    const queries = readings.map((words): Query => ({
      combineWith: 'AND',
      queries: words.map((word, place) => queryFor(word, place === words.length - 1, pass)),
    }));
    const results = index.search({ queries }, { fields: pass.fields }).flatMap((result) => {
      const entry = entries.get(String(result.id));
      return entry ? Object.assign(result, { entry }) : [];
    });
    if (pass.fields !== titles) return results;
    return results.toSorted(
      ({ entry: first }, { entry: second }) =>
        first.rank - second.rank || first.title.length - second.title.length,
    );
  }

  /** The first text with `wanted` different matches, or else the one with the most. */
  function bestText(entry: Found, terms: Set<string>, wanted: number): Hit<Found>['source'] {
    let [best, most]: [Hit<Found>['source'], number] = [undefined, 0];
    for (const source of entry.texts) {
      const matches = matchesIn(source.text, terms, termsOfWord);
      const count = new Set(matches.map((span) => span.terms.at(-1))).size;
      if (count > most) [best, most] = [source, count];
      if (most >= Math.max(wanted, 1)) break;
    }
    return best;
  }

  function hitOf(entry: Found, { match }: SearchResult, wordCount: number): Hit<Found> {
    const terms = new Set(Object.keys(match));
    const inTitle = matchesIn(entry.title, terms, termsOfWord);
    const titled = [...terms].filter((term) => match[term]?.includes('title'));
    const lacking = new Set(
      [...terms].filter((term) => !titled.some((own) => term.startsWith(own))),
    );
    const source =
      lacking.size > 0 ? bestText(entry, lacking, wordCount - inTitle.length) : undefined;
    const text = (source ?? entry.texts[0])?.text ?? '';
    const [sought] = source ? matchesIn(text, lacking, termsOfWord) : [];
    return {
      entry,
      title: marked(entry.title, inTitle),
      source,
      passage: sought && text.slice(sought.start, sought.end),
      snippet: snippetOf(text, matchesIn(text, terms, termsOfWord), sought?.start),
    };
  }

  function remove(id: string): void {
    const entry = entries.get(id);
    if (!entry) return;
    index.remove(entry);
    entries.delete(id);
    knownTerms.clear();
  }

  return {
    remove,
    put(entry) {
      remove(entry.id);
      entries.set(entry.id, entry);
      index.add(entry);
    },
    search(typed, limit) {
      const readings = readingsOf(typed).map(wordsIn);
      const [words = []] = readings;
      if (words.length === 0) return [];
      const hits = new Map<Found, Hit<Found>>();
      function tryWith(pass: Pass, read = readings): void {
        if (hits.size === limit || read.length === 0) return;
        for (const result of resultsOf(read, pass))
          if (hits.size < limit && !hits.has(result.entry))
            hits.set(result.entry, hitOf(result.entry, result, words.length));
      }
      tryWith({ fields: titles, isWholeWords: true });
      tryWith({ fields: titles });
      const hasTitle = hits.size > 0;
      tryWith({ fields: everywhere });
      // The results for "oak" stay while "oak do" is on its way to "oak door".
      if (hits.size === 0 && words.length > 1 && /^\p{L}{1,2}$/u.test(words.at(-1) ?? ''))
        tryWith({ fields: everywhere }, [words.slice(0, -1)]);
      const hasText = hits.size > 0;
      const respaced = respacingsOf(words);
      if (!hasTitle) tryWith({ fields: titles, isWholeWords: true }, respaced);
      if (!hasText) tryWith({ fields: everywhere, isWholeWords: true }, respaced);
      const isLost = hits.size === 0;
      // A visitor's enquiry may have the same typo, which must not hide the product that was meant.
      if (!hasTitle) tryWith({ fields: titles, typosFrom: isLost ? 3 : 5 });
      if (isLost) tryWith({ fields: everywhere, typosFrom: 3 });
      return [...hits.values()];
    },
  };
}
