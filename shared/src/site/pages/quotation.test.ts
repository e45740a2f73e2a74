import { expect, test } from 'vitest';
import { addressOf } from '../../content/address-of.ts';
import { snapshotWith } from '../../content/test-snapshot.ts';
import { outlineOf, routeAt } from './site.ts';

const siteWith = (content) => outlineOf(snapshotWith(content), 'https://joinery.test');
const pageOf = (site) => routeAt(site, '/quotation').build();

test('the customer’s page is kept from search engines', () => {
  const site = siteWith({});
  expect(pageOf(site)).toMatchObject({ head: { isIndexed: false }, onward: undefined });
  expect(site.sitemap.map(({ path }) => path)).not.toContain('/quotation');
});

test('an owner’s page at its address moves, and visitors are sent on to it', () => {
  const row = { page_name: 'quotation', title: 'Ask for a price' };
  const site = siteWith({
    pages: [row],
    page_content: [{ page_slug: 'quotation', section_identifier: 'body', content_value: 'Sizes' }],
  });
  const moved = addressOf('pages', row);
  expect(pageOf(site)).toMatchObject({ kind: 'quotation', onward: moved });
  expect(routeAt(site, moved).build().body).toContain('Sizes');
  expect(site.sitemap.map(({ path }) => path)).toContain(moved);
});

test.each([
  ['/contact', '/contact'],
  ['/nowhere', undefined],
  ['/Quotation', undefined],
])('a redirect from its address to %s leaves the page in place', (to_path, onward) => {
  const site = siteWith({ redirects: [{ from_path: '/quotation', to_path }] });
  expect(pageOf(site)).toMatchObject({ kind: 'quotation', onward });
});
