// A ranked search that forgives typos, over entries that are all in memory.
import { mapKeys } from 'es-toolkit';
import MiniSearch from 'minisearch';
import { hitOf, type Hit, type Written } from './search-hit.ts';
import { indexOptions, resultsOf, triesFor, type Ranked } from './search-tries.ts';
import { rememberingTerms, termsIn } from './search-words.ts';

export type { Hit };

export interface Entry extends Ranked, Written {
  id: string;
}

export interface SearchIndex<Found extends Entry> {
  /** Adds an entry, or replaces the one with its id. */
  put: (entry: Found) => void;
  /** None of the entry's words is kept. */
  remove: (id: string) => void;
  search: (typed: string, limit: number) => Hit<Found>[];
}

/**
 * Each result has an object with its terms as keys. V8 takes a key such as "973" for an array's
 * index, and makes room for all before it, so a term that starts with a digit is kept behind a sign.
 */
const asKey = (term: string): string => (/^\d/.test(term) ? `#${term}` : term);
const termOfKey = (_fields: string[], key: string): string => key.replace(/^#/, '');

export function createSearchIndex<Found extends Entry>(): SearchIndex<Found> {
  const entries = new Map<string, Found>();
  let termsOfWord = rememberingTerms();
  const index = new MiniSearch<Found>({
    ...indexOptions,
    processTerm: asKey,
    extractField: ({ id, title, texts }, field) =>
      field === 'body' ? texts.map(({ text }) => text).join('\n') : field === 'id' ? id : title,
    tokenize: (text) => termsIn(text, termsOfWord),
  });

  function remove(id: string): void {
    const entry = entries.get(id);
    if (!entry) return;
    index.remove(entry);
    entries.delete(id);
    termsOfWord = rememberingTerms();
  }

  return {
    remove,
    put(entry) {
      remove(entry.id);
      entries.set(entry.id, entry);
      index.add(entry);
    },
    search(typed, limit) {
      const hits = new Map<Found, Hit<Found>>();
      for (const attempt of triesFor(typed, () => hits.size)) {
        if (hits.size === limit) break;
        for (const { entry, match } of resultsOf(index, attempt, (id) => entries.get(id)))
          if (hits.size < limit && !hits.has(entry))
            hits.set(entry, hitOf(entry, mapKeys(match, termOfKey), typed, termsOfWord));
      }
      return [...hits.values()];
    },
  };
}
