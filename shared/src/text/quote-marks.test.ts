import { expect, test } from 'vitest';
import { withoutQuoteMarks } from './quote-marks.ts';

test.each([
  [' "Well made." ', 'Well made.'],
  ['“Well made”.', 'Well made.'],
  ['”عمل متقن“', 'عمل متقن'],
  ['« Bien fait »', 'Bien fait'],
  ["'It's solid'", "It's solid"],
  ['"They said "Friday" and meant it"', 'They said "Friday" and meant it'],
  ['"Quick" and "tidy"', '"Quick" and "tidy"'],
  ['A top of 2"', 'A top of 2"'],
  ['""', '""'],
])('%s is shown as %s', (typed, shown) => {
  expect(withoutQuoteMarks(typed)).toBe(shown);
});
