import { expect, test } from 'vitest';
import { fromBahrain } from './dates.ts';

test.each([
  ['2027-03-20T01:00', '2027-03-19T22:00:00+00:00'],
  ['2027-03-20T09:00:30', '2027-03-20T06:00:30+00:00'],
  ['2027-02-30T09:00', undefined],
  ['0027-03-20T09:00', undefined],
  ['2027-03-20', undefined],
])('%s on Bahrain’s clock is %s', (typed, stored) => {
  expect(fromBahrain(typed)).toBe(stored);
});
