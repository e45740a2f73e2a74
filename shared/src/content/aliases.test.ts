import { expect, test } from 'vitest';
import { jsonAliases, withAliases, withSpellings } from './aliases.ts';

test('a column wins over its other spelling, unless it is empty', () => {
  const card = { description: 'Oak', excerpt: 'Ash', image_url: ' ', image: 'teak.jpg' };
  expect(withAliases('home_blog_cards', card)).toMatchObject({
    description: 'Oak',
    image_url: 'teak.jpg',
  });
});

test('a moment stands in for a date as its day in Bahrain', () => {
  const card = { date: null, published_at: '2026-03-09T22:30:00Z' };
  expect(withAliases('home_blog_cards', card).date).toBe('2026-03-10');
});

test('a hero’s line that was emptied under its other name is empty, not missing', () => {
  const hero = withSpellings(jsonAliases.hero, { subtitle: '' });
  expect(hero).toEqual({ subtitle: '', subheadline: '' });
});
