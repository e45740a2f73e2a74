import { i18n } from '@joinery/shared/i18n/i18n';
import { useState, type ReactNode } from 'react';
import { pageHolding, pageOf, Pager } from './pager.tsx';
import { SearchBox } from './search-box.tsx';
import { useMatches, type Matches } from './use-matches.ts';

/** `found` has the matches on all pages. */
interface SearchedPages<Item> extends Matches<Item> {
  shown: Item[];
  /** What to say if the search has found nothing, so far or at all. */
  noMatch: string;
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
  const matches = useMatches(items, wordsOf, typed);
  const { found, isPartial } = matches;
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
  const noMatch = isPartial ? i18n.t('Searching...') : i18n.t('Nothing matches that search');
  return { ...matches, shown, noMatch, search, pages, turnTo };
}
