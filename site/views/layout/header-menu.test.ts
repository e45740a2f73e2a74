import { publicTables } from '@joinery/shared/content/content-types';
import { blankRow } from '@joinery/shared/content/rows';
import { outlineOf } from '@joinery/shared/site/pages/site';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { SiteDocument } from '../site-document.tsx';

function siteWith(rows) {
  const tables = Object.fromEntries(publicTables.map((table) => [table, []]));
  tables.menu_items = rows.map((row, id) => ({ ...blankRow('menu_items'), id: `${id}`, ...row }));
  return outlineOf({ changeDates: {}, withheld: [], tables }, 'https://joinery.test');
}

function homeWith(rows) {
  const { routes, chrome } = siteWith(rows);
  return renderToStaticMarkup(createElement(SiteDocument, { page: routes[0].build(), chrome }));
}

const additions = (...menus) => menus.map((menu) => ({ menu, link: '/blog' }));

test.each([
  [[], '>'],
  [['products'], ' class="from-tablet">'],
  [['products', 'header'], ' class="from-laptop">'],
  [['products', 'services'], ' class="from-desktop">'],
  [['products', 'services', 'header'], ' class="behind-button">'],
])('an item added to each of %j leaves the menu the room that it needs', (menus, ending) => {
  expect(homeWith(additions(...menus))).toContain(`<nav aria-label="Main"${ending}`);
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
