import { expect, test } from 'vitest';
import { freeSlug, slugFrom, slugLimit, slugPattern } from './slug.ts';

test.each([
  ['Café Décor', 'cafe-decor'],
  ['Tables & Chairs -- ', 'tables-and-chairs'],
  ['TV Cabinets', 'tv-cabinets'],
  ['walk_in closets', 'walk-in-closets'],
  ['🪚', ''],
])('%s gives "%s"', (title, slug) => {
  expect(slugFrom(title)).toBe(slug);
});

test.each(['أبواب خشبية', 'خزائن المطبخ ٢', 'oak '.repeat(50)])(
  '%s gives a valid slug',
  (title) => {
    const slug = freeSlug(title, new Set([slugFrom(title)]));
    expect(slug).toMatch(slugPattern);
    expect(slug.length).toBeLessThanOrEqual(slugLimit);
  },
);

test('a taken slug is numbered', () => {
  expect(freeSlug('Doors', new Set(['doors', 'doors-2']))).toBe('doors-3');
});

test('Arabic keeps its vowel marks and borrowed letters in a slug', () => {
  expect(slugFrom('ڤيلا مُقاوِمَة')).toBe('vyla-muqawimat');
});
