import { expect, test } from 'vitest';
import { wholeNumber } from './form-fields.ts';

test.each([
  ['١٢', 12],
  ['۱۲', 12],
  ['１２', 12],
  ['\u200f 12 ', 12],
  ['٠', undefined],
  ['١٫٥', undefined],
  ['1000001', undefined],
])('a position typed as %j is %s', (typed, position) => {
  expect(wholeNumber('Position', 1).safeParse(typed).data).toBe(position);
});
