import { snapshotWith } from '@joinery/shared/content/test-snapshot';
import { outlineOf } from '@joinery/shared/site/pages/site';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { SiteDocument } from '../site-document.tsx';

function siteWith(rows, company_name = 'Example Joinery', projects = []) {
  const content = { menu_items: rows, site_settings: [{ company_name }], projects };
  return outlineOf(snapshotWith(content), 'https://joinery.test');
}

function homeWith(rows, name, projects) {
  const { routes, chrome } = siteWith(rows, name, projects);
  return renderToStaticMarkup(createElement(SiteDocument, { page: routes[0].build(), chrome }));
}

const additions = (...menus) => menus.map((menu) => ({ menu, link: '/blog' }));

test.each([
  [[], '>'],
  [['products'], ' class="from-tablet">'],
  [['header'], ' class="from-tablet">'],
  [['services'], ' class="from-laptop">'],
  [['products', 'services'], ' class="from-laptop">'],
  [['products', 'services', 'header'], ' class="from-desktop">'],
  [['services', 'header', 'header'], ' class="from-wide">'],
  [Array(9).fill('header'), ' class="behind-button">'],
])('an item added to each of %j leaves the menu the room that it needs', (menus, ending) => {
  expect(homeWith(additions(...menus))).toContain(`<nav aria-label="Main"${ending}`);
});

test('the default menu with Projects still shows on a tablet', () => {
  const html = homeWith([], undefined, [{ id: 'stair', title: 'A stair', slug: 'stair' }]);
  expect(html).toContain('"Main" class="from-tablet"');
});

test('a long name does not keep a short menu behind its button', () => {
  const name = 'Lecterns, pulpits and reading stands '.repeat(3);
  expect(homeWith(additions('products'), name)).toContain('"Main" class="from-laptop"');
});

test('each dropdown controls its own list', () => {
  const html = homeWith(additions('products', 'services'));
  const controlled = html.match(/(?<=aria-controls=")dropdown[^"]*/g);
  expect(new Set(controlled).size).toBe(3);
  expect(html.match(/(?<=<ul id=")dropdown[^"]*/g)).toEqual(controlled);
});

test('with every item hidden there is no menu, and no button for one', () => {
  const entries = Object.values(siteWith([]).menus.lists).flat();
  const parts = /<nav|<dialog|Open menu/;
  expect(homeWith([])).toMatch(parts);
  expect(homeWith(entries.map(({ id, menu }) => ({ id, menu, is_hidden: true })))).not.toMatch(
    parts,
  );
});
