import { i18n } from '@joinery/shared/i18n/i18n';
import { matcherFor } from '@joinery/shared/text/search';
import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { SearchBox } from './search-box.tsx';
import { useSearchIndex } from './use-search-index.ts';

/** Rendering one page at a time keeps a list of thousands smooth. */
const pageSize = 50;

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
  const [wantedPage, setPage] = useState(0);
  const indexOf = useSearchIndex(items, wordsOf);
  const matches = matcherFor(typed);
  const found = matches ? items.filter((item) => matches(indexOf(item))) : items;

  const lastPage = Math.max(0, Math.ceil(found.length / pageSize) - 1);
  const page = Math.min(wantedPage, lastPage);
  const shown = found.slice(page * pageSize, (page + 1) * pageSize);

  const search = (
    <SearchBox
      label={searchLabel}
      onSearch={(text) => {
        setTyped(text);
        setPage(0);
      }}
    />
  );
  const pages = lastPage > 0 && (
    <Group justify="center" gap="xs">
      <Button variant="default" disabled={page === 0} onClick={() => setPage(page - 1)}>
        {i18n.t('Previous')}
      </Button>
      <Text>
        {i18n.t('{first, number}–{last, number} of {count, number}', {
          first: page * pageSize + 1,
          last: page * pageSize + shown.length,
          count: found.length,
        })}
      </Text>
      <Button variant="default" disabled={page === lastPage} onClick={() => setPage(page + 1)}>
        {i18n.t('Next')}
      </Button>
    </Group>
  );
  const turnTo = (index: number): void => setPage(Math.floor(index / pageSize));
  return { found, shown, isSearching: matches !== undefined, search, pages, turnTo };
}
