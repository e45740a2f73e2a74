import { expect, test } from 'vitest';
import { settleRedirects } from './redirects.ts';

const settle = (rules, live) =>
  settleRedirects(
    rules.map((rule) => ({ from: rule[0], to: rule[1] })),
    new Set(live),
  ).map(({ from, to }) => from + to);

test('a chain becomes one step from each address', () => {
  expect(settle(['ab', 'bc'], 'c')).toEqual(['ac', 'bc']);
});

test('a live page beats a redirect', () => {
  expect(settle(['ab', 'bc', 'ca'], 'a')).toEqual(['ba', 'ca']);
});

test('loops and dead ends are left out', () => {
  expect(settle(['ab', 'ba', 'cd', 'ez'], 'z')).toEqual(['ez']);
});
