import { byIdentity } from '@joinery/shared/content/by-identity';
import { matcherFor, searchIndexOf } from '@joinery/shared/text/search';
import { rememberingTerms } from '@joinery/shared/text/search-words';
import { useEffect, useReducer, useState } from 'react';
import { inSlices } from './in-slices.ts';

/** How many new texts a render may read. A shorter list is always searched whole. */
const readAtOnce = 150;

/** How often the matches are redrawn while more are being found. */
const redrawMs = 100;

/** Until something is typed, drawing the list comes first. */
const settleMs = 120;

/** A list whose items and `wordsOf` outlive its screen is read only the first time that it opens. */
const indexesBy = byIdentity((_wordsOf: object) => new WeakMap<object, string>());

export interface Matches<Item> {
  found: Item[];
  isSearching: boolean;
  /** The end of the list has yet to be searched, so `found` holds only the first matches. */
  isPartial: boolean;
}

/**
 * The items that match what is typed. Their texts are read in advance and in order, a few at a time,
 * since thousands at once would hold up typing. `wordsOf` must depend only on its item.
 */
export function useMatches<Item extends object>(
  items: Item[],
  wordsOf: (item: Item) => string,
  typed: string,
): Matches<Item> {
  // A list that is made anew has new items, but mostly the same texts.
  const [{ byItem, byText, termsOf }] = useState(() => ({
    byItem: indexesBy(wordsOf),
    byText: new Map<string, string>(),
    termsOf: rememberingTerms(),
  }));
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  function read(item: Item): string {
    const text = wordsOf(item);
    const index = byText.get(text) ?? searchIndexOf(text, termsOf);
    byText.set(text, index);
    byItem.set(item, index);
    return index;
  }

  const matches = matcherFor(typed);
  const found = matches ? [] : items;
  const limit = byText.size + readAtOnce;
  const isPartial =
    matches !== undefined &&
    items.some((item) => {
      const index = byItem.get(item) ?? (byText.size < limit ? read(item) : undefined);
      if (index !== undefined && matches(index)) found.push(item);
      return index === undefined;
    });

  useEffect(() => {
    const redrawAt = performance.now() + redrawMs;
    return inSlices(
      items.filter((item) => !byItem.has(item)).map((item) => () => read(item)),
      (isLast) => isPartial && (isLast || performance.now() > redrawAt) && redraw(),
      matches ? 0 : settleMs,
    );
  });
  return { found, isSearching: matches !== undefined, isPartial };
}
