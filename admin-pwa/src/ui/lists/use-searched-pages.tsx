import { i18n } from '@joinery/shared/i18n/i18n';
import { useState, type ReactNode } from 'react';
import { presentVisit } from '../router.tsx';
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

interface Place {
  typed: string;
  page: number;
}

/** Where each list was left, by its visit and its label, so that Back returns there. */
const places = new Map<string, Place>();

function usePlace(label: string): [Place, (place: Place) => void] {
  const [place, setPlace] = useState(() => {
    const { arrival, key } = presentVisit();
    return (arrival === 'history' && key && places.get(key + label)) || { typed: '', page: 0 };
  });
  function move(next: Place): void {
    places.set(presentVisit().key + label, next);
    setPlace(next);
  }
  return [place, move];
}

export function useSearchedPages<Item extends object>(
  items: Item[],
  searchLabel: string,
  wordsOf: (item: Item) => string,
): SearchedPages<Item> {
  const [{ typed, page }, move] = usePlace(searchLabel);
  const setPage = (wanted: number): void => move({ typed, page: wanted });
  const matches = useMatches(items, wordsOf, typed);
  const { found, isPartial } = matches;
  const shown = pageOf(found, page);

  const search = (
    <SearchBox
      label={searchLabel}
      initial={typed}
      onSearch={(text) => move({ typed: text, page: 0 })}
    />
  );
  const pages = <Pager page={page} count={found.length} onTurn={setPage} />;
  const turnTo = (index: number): void => setPage(pageHolding(index));
  const noMatch = isPartial ? i18n.t('Searching...') : i18n.t('Nothing matches that search');
  return { ...matches, shown, noMatch, search, pages, turnTo };
}
