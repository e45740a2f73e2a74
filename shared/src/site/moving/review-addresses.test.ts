import { expect, test } from 'vitest';
import { snapshotWith } from '../../content/test-snapshot.ts';
import { outlineOf } from '../pages/site.ts';
import { namedPages } from './named-pages.ts';
import { planMoves } from './plan-moves.ts';
import { reviewAddresses } from './review-addresses.ts';

const siteUrl = 'https://new.test';
const redirects = [
  { from_path: '/team', to_path: '/about' },
  { from_path: '/stale', to_path: '/gone' },
];
const snapshot = snapshotWith({ redirects });
const site = outlineOf(snapshot, siteUrl);
const pages = namedPages(site, new Map(Object.entries(snapshot.tables)));
const newSite = { site, siteUrl, pages, stored: redirects.map((row) => row.from_path) };

const reviewOf = (...lines) =>
  reviewAddresses(
    lines.map((line) => line.split(' > ')).map(([from, to]) => ({ from, to })),
    newSite,
  );

test.each([
  ['http://www.new.test/', { from: '/', finding: 'served' }],
  ['/About/?lang=en', { finding: 'served' }],
  ['/team/', { finding: 'served', to: '/about' }],
  [
    '/shop/?orderby=price',
    { from: '/shop', finding: 'matched', to: '/products', hasEndSlash: true },
  ],
  ['/index.php?p=12', { from: '/?p=12', finding: 'missing' }],
  ['/item.php?id=12', { finding: 'left-out' }],
  ['/stale', { finding: 'left-out', fault: expect.stringContaining('Edit that one') }],
  ['/a > https://new.test/team', { finding: 'matched', to: '/about' }],
  ['/a > /', { finding: 'matched', to: '/' }],
  ['/a > /contact-us/', { to: '/contact', fault: expect.stringContaining('/contact-us/') }],
  ['/a > /a', { finding: 'missing' }],
])('%s is reviewed', (line, expected) => {
  expect(reviewOf(line).addresses).toMatchObject([expected]);
});

test('spellings of one address are one, and the name that most have is the old site’s', () => {
  const lines = ['old.test/باب', `http://www.old.test${encodeURI('/باب/').toLowerCase()} > /about`];
  expect(reviewOf(...lines, 'https://other.test/about-us')).toMatchObject({
    oldHost: 'old.test',
    addresses: [{ to: '/about' }, { finding: 'left-out', fault: 'It is on another site.' }],
  });
});

test('a folder of unmatched addresses is offered one rule, which is saved only if accepted', () => {
  const folder = (name) => [1, 2, 3, 4, 5].map((number) => `/${name}/item-${number}x`);
  const { addresses } = reviewOf('/about-us', ...folder('shop'), ...folder('wp-content'));
  expect(addresses.filter(({ covers }) => covers)).toMatchObject([{ from: '/shop/*', covers: 5 }]);
  expect(planMoves(addresses, {}, newSite)).toMatchObject({
    redirects: [{ from: '/about-us', to: '/about' }],
    stillMissing: 10,
  });
  const choices = {
    '/shop/*': { isAccepted: true },
    '/about-us': { to: '/deleted-since', isAccepted: true },
  };
  expect(planMoves(addresses, choices, newSite)).toMatchObject({
    redirects: [{ from: '/shop/*', to: '/products' }],
    stillMissing: 6,
  });
});
