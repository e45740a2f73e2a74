import { snapshotWith } from '@joinery/shared/content/test-snapshot';
import { outlineOf } from '@joinery/shared/site/pages/site';
import { expect, test } from 'vitest';
import { noteOn, settleRedirect } from './settle-redirect.ts';

const siteUrl = 'https://joinery.test';
const redirects = [
  { from_path: '/old/*', to_path: '/about' },
  { from_path: '/via', to_path: '/old/oak' },
  { from_path: '/?p=1', to_path: '/about' },
  { from_path: '/lost/*', to_path: '/nowhere' },
];
const site = outlineOf(snapshotWith({ redirects }), siteUrl);

test.each([
  ['/blog/*', '/blog', undefined],
  ['/?p=2', '/', undefined],
  ['/old/deeper/*', '/via', undefined],
  ['/OLD/*', '/contact', 'This address already has a redirect.'],
  ['/index.php?p=1', '/contact', 'This address already has a redirect.'],
  ['/old/oak/*', '/via', 'This would lead round in a circle, back to the old address.'],
  ['/?p=2', '/?p=2', 'This would lead round in a circle, back to the old address.'],
  ['/new/*', '/new/oak', 'No page is published at this address.'],
])('a redirect from %s to %s gets the error %s', (from_path, to_path, error) => {
  expect(settleRedirect(site, siteUrl, { from_path, to_path }, redirects).error).toBe(error);
});

test('only the rule that leads to no page is marked as not in use', () => {
  const unused = redirects.filter((row) => noteOn(site, row) !== '');
  expect(unused).toEqual([redirects[3]]);
});
