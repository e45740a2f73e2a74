import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** Rendering one page at a time keeps a list of thousands smooth. */
const pageSize = 50;

/** Pages are counted from 0. */
export function pageHolding(index: number): number {
  return Math.max(0, Math.floor(index / pageSize));
}

function nearestPage(wanted: number, count: number): number {
  return Math.max(0, Math.min(wanted, pageHolding(count - 1)));
}

/** The items on that page, or on the last if there are fewer pages. */
export function pageOf<Item>(items: Item[], page: number): Item[] {
  const first = nearestPage(page, items.length) * pageSize;
  return items.slice(first, first + pageSize);
}

interface PagerProps {
  page: number;
  /** How many items there are on all pages. */
  count: number;
  onTurn: (page: number) => void;
}

export function Pager({ page: wanted, count, onTurn }: PagerProps): ReactNode {
  const [page, lastPage] = [nearestPage(wanted, count), pageHolding(count - 1)];
  if (lastPage === 0) return null;
  return (
    <Group justify="center" gap="xs">
      <Button variant="default" disabled={page === 0} onClick={() => onTurn(page - 1)}>
        {i18n.t('Previous')}
      </Button>
      <Text>
        {i18n.t('{first, number}–{last, number} of {count, number}', {
          first: page * pageSize + 1,
          last: Math.min(count, (page + 1) * pageSize),
          count,
        })}
      </Text>
      <Button variant="default" disabled={page === lastPage} onClick={() => onTurn(page + 1)}>
        {i18n.t('Next')}
      </Button>
    </Group>
  );
}
