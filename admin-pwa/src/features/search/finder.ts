import { createSearchIndex, type Hit } from '@joinery/shared/text/search-index';
import { isEqual } from 'es-toolkit';
import type { Thing, UnreadThing } from './thing.ts';

export interface Result extends Hit<Thing> {
  address: string;
}

export interface Finder {
  /** Removes what has gone at once, and returns the steps that index what is new or has changed. */
  update: (things: UnreadThing[]) => (() => void)[];
  search: (typed: string) => Result[];
}

export const mostResults = 30;

export function createFinder(): Finder {
  const index = createSearchIndex<Thing>();
  const indexed = new Map<string, unknown>();
  return {
    update(things) {
      const present = new Set(things.map(({ id }) => id));
      for (const id of indexed.keys()) {
        if (present.has(id)) continue;
        index.remove(id);
        indexed.delete(id);
      }
      return things
        .filter(({ id, madeFrom }) => !indexed.has(id) || !isEqual(indexed.get(id), madeFrom))
        .map(({ id, rank, madeFrom, read }) => () => {
          index.put({ id, rank, ...read() });
          indexed.set(id, madeFrom);
        });
    },
    search: (typed) =>
      index.search(typed, mostResults).map((hit) => ({
        ...hit,
        address: hit.source?.addressOf(hit.passage) ?? hit.entry.address,
      })),
  };
}
