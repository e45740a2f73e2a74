import { searchable } from '@joinery/shared/text/searchable';
import { Button, Group, Text, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useDeferredValue, useState, type ReactNode } from 'react';

/** A page at a time is what keeps a list of thousands smooth. */
const pageSize = 50;

interface SearchedPages<Item> {
  /** On every page. */
  found: Item[];
  shown: Item[];
  isSearching: boolean;
  search: ReactNode;
  pages: ReactNode;
}

export function useSearchedPages<Item>(
  items: Item[],
  plural: string,
  wordsOf: (item: Item) => string,
): SearchedPages<Item> {
  const [typed, setTyped] = useState('');
  const [wantedPage, setPage] = useState(0);
  const wanted = searchable(useDeferredValue(typed)).split(/\s+/).filter(Boolean);
  const matches = (words: string): boolean => wanted.every((word) => words.includes(word));
  const found =
    wanted.length === 0 ? items : items.filter((item) => matches(searchable(wordsOf(item))));

  const lastPage = Math.max(0, Math.ceil(found.length / pageSize) - 1);
  const page = Math.min(wantedPage, lastPage);
  const shown = found.slice(page * pageSize, (page + 1) * pageSize);

  const search = (
    <TextInput
      type="search"
      aria-label={`Search ${plural}`}
      placeholder={`Search ${plural}`}
      leftSection={<IconSearch size={18} />}
      dir="auto"
      maxLength={200}
      value={typed}
      onChange={({ target }) => {
        setTyped(target.value);
        setPage(0);
      }}
    />
  );
  const pages = lastPage > 0 && (
    <Group justify="center" gap="xs">
      <Button variant="default" disabled={page === 0} onClick={() => setPage(page - 1)}>
        Previous
      </Button>
      <Text>{`${page * pageSize + 1}–${page * pageSize + shown.length} of ${found.length.toLocaleString('en')}`}</Text>
      <Button variant="default" disabled={page === lastPage} onClick={() => setPage(page + 1)}>
        Next
      </Button>
    </Group>
  );
  return { found, shown, isSearching: wanted.length > 0, search, pages };
}
