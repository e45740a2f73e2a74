import { menuItemId } from '@joinery/shared/site/menus/defaults';
import { expect, test } from 'vitest';
import { having, importerForFile } from './importer.ts';

const { importFiles } = await importerForFile();

test('menu items keep their links and stay hidden, and a bad one stops no other', async () => {
  const id = menuItemId('header', '/about');
  const files = {
    'product_categories.json': [{ id: 7, category_name: 'Lecterns' }],
    'menu_items.json': [
      { id, menu: 'header', is_hidden: true },
      { id: 2, menu: 'Products', product_id: 7 },
      { id: 3, menu: 'sidebar', link: '/blog' },
      { id: 4, menu: 'footer', product_id: 7, link: '/blog' },
    ],
  };
  const { tables, notes } = await importFiles(files);
  expect(tables.menu_items.toSorted((a, b) => a.menu.localeCompare(b.menu))).toMatchObject([
    { id, is_hidden: true },
    { menu: 'products', product_id: tables.product_categories[0].id },
  ]);
  expect(notes.filter((note) => note.includes('skipped'))).toEqual([
    having('it has no menu'),
    having('one_target'),
  ]);
  expect((await importFiles(files)).tables.menu_items).toHaveLength(2);
});
