import { expect, test } from 'vitest';
import { tally } from './tally.ts';

test('months are Bahrain’s, and only the last twelve count', () => {
  const { months, products } = tally(
    [
      { submitted_at: '2026-02-28T22:00:00Z', product: 'Doors' },
      { submitted_at: '2025-04-01T10:00:00Z', product: 'Doors' },
      { submitted_at: '2025-04-02T10:00:00Z', product: null },
      { submitted_at: '2025-03-31T10:00:00Z', product: 'Beds' },
    ],
    '2026-03-31',
  );
  expect(months.filter(({ total }) => total > 0)).toEqual([
    { label: 'Apr 2025', total: 2 },
    { label: 'Mar 2026', total: 1 },
  ]);
  expect(products).toEqual([
    { label: 'Doors', total: 2 },
    { label: 'Other or general', total: 1 },
  ]);
});
