import { searchIndexOf } from '@joinery/shared/text/search';
import { useEffect, useState } from 'react';
import { inSlices } from './in-slices.ts';

/**
 * Returns a function that gives an item's searchable text. The texts are computed once, in advance
 * and a few at a time, because thousands at once would delay the first keystroke. `wordsOf` must
 * depend only on its item.
 */
export function useSearchIndex<Item extends object>(
  items: Item[],
  wordsOf: (item: Item) => string,
): (item: Item) => string {
  const [indexes] = useState(() => new WeakMap<Item, string>());

  function indexOf(item: Item): string {
    const known = indexes.get(item);
    if (known !== undefined) return known;
    const index = searchIndexOf(wordsOf(item));
    indexes.set(item, index);
    return index;
  }

  useEffect(() => {
    const waiting = items.filter((item) => !indexes.has(item));
    return inSlices(waiting.map((item) => () => indexOf(item)));
  });
  return indexOf;
}
