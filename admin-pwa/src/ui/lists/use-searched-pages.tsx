import { matcherFor } from '@joinery/shared/text/search';
import { useState, type ReactNode } from 'react';
import { pageHolding, pageOf, Pager } from './pager.tsx';
import { SearchBox } from './search-box.tsx';
import { useSearchIndex } from './use-search-index.ts';

interface SearchedPages<Item> {
  /** The matches on all pages. */
  found: Item[];
  shown: Item[];
  isSearching: boolean;
  search: ReactNode;
  pages: ReactNode;
  /** Shows the page that holds the match at this index. */
  turnTo: (index: number) => void;
}

export function useSearchedPages<Item extends object>(
  items: Item[],
  searchLabel: string,
  wordsOf: (item: Item) => string,
): SearchedPages<Item> {
  const [typed, setTyped] = useState('');
  const [page, setPage] = useState(0);
  const indexOf = useSearchIndex(items, wordsOf);
  const matches = matcherFor(typed);
  const found = matches ? items.filter((item) => matches(indexOf(item))) : items;
  const shown = pageOf(found, page);

  const search = (
    <SearchBox
      label={searchLabel}
      onSearch={(text) => {
        setTyped(text);
        setPage(0);
      }}
    />
  );
  const pages = <Pager page={page} count={found.length} onTurn={setPage} />;
  const turnTo = (index: number): void => setPage(pageHolding(index));
  return { found, shown, isSearching: matches !== undefined, search, pages, turnTo };
}
