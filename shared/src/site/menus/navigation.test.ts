import { expect, test } from 'vitest';
import { snapshotWith } from '../../content/test-snapshot.ts';
import { outlineOf } from '../pages/site.ts';
import { menuItemId } from './defaults.ts';

function siteWith(content) {
  return outlineOf(snapshotWith(content), 'https://joinery.test');
}

const withItems = (rows, content) => siteWith({ ...content, menu_items: rows }).chrome.navigation;
const outline = (items) =>
  items.map(({ label, links }) => (links ? [label, outline(links)] : label));
const override = (menu, path, values) => ({ id: menuItemId(menu, path), menu, ...values });

test('with no rows, the menus are the defaults, and find their products through redirects', () => {
  const { header, drawer, footer, popular, legal } = withItems([], {
    product_categories: [
      { category_name: 'Closets', category_slug: 'closets' },
      { category_name: 'Tables', category_slug: 'dining-table-with-chairs' },
    ],
    redirects: [
      { from_path: '/product/wardrobes', to_path: '/product/closets' },
      { from_path: '/product/bedroom-furniture', to_path: '/product/closets' },
    ],
  });
  const trades = [
    'Fire-Rated Doors',
    ['Pallets and Packaging', ['Wooden Pallets', 'Custom Packaging']],
    'Fit Outs',
  ];
  const products = ['Product Designs', ['All Products', 'Closets', 'Tables']];
  expect(outline(header)).toEqual(['Home', 'Product Designs', ...trades, 'About', 'Contact']);
  expect(outline(drawer)).toEqual([
    'Home',
    products,
    ...trades,
    'Building Maintenance',
    'About',
    'Contact',
  ]);
  expect(outline(footer)).toEqual([
    'Home',
    'About',
    'Products',
    'Building Maintenance',
    'Blog',
    'Contact',
  ]);
  expect(popular).toEqual([{ label: 'Closets', href: '/product/closets' }]);
  expect(outline(legal)).toEqual(['Privacy Policy', 'Terms of Service']);
});

test.each([
  ['/blog', { label: 'Blog', href: '/blog' }],
  ['https://joinery.test/Blog/', { label: 'Blog', href: '/blog' }],
  ['osmo.example/teak', { label: 'osmo.example/teak', href: 'https://osmo.example/teak' }],
  ['sam@example.com', { label: 'sam@example.com', href: 'mailto:sam@example.com' }],
  ['javascript:alert(1)', undefined],
  ['/nowhere', undefined],
  [' ', undefined],
])('a row with only the link %s', (link, added) => {
  const { header, drawer } = withItems([{ menu: 'header', link }]);
  expect([header[7], drawer[8]]).toEqual([added, added]);
});

test('a row takes the place that it is given among defaults that have none', () => {
  const { footer } = withItems([
    { menu: 'footer', link: '/terms', label: 'Last' },
    { menu: 'footer', link: '/privacy', label: 'Second', position: 2 },
  ]);
  expect(outline(footer).join()).toBe(
    'Home,Second,About,Products,Building Maintenance,Blog,Contact,Last',
  );
});

test('an item can be left out of the header, or brought into it', () => {
  const { header, drawer } = withItems([
    override('header', '/about', { shown_in: 'drawer' }),
    override('header', '/building-maintenance-services', { shown_in: 'both' }),
  ]);
  expect(outline(header).slice(-2)).toEqual(['Building Maintenance', 'Contact']);
  expect(drawer).toEqual(withItems([]).drawer);
});

test('an item can be left out of the drawer', () => {
  const { header, drawer } = withItems([override('header', '/about', { shown_in: 'header' })]);
  expect(header).toEqual(withItems([]).header);
  expect(outline(drawer).slice(-2)).toEqual(['Building Maintenance', 'Contact']);
});

test('with its list hidden, a dropdown becomes a link to its page, or goes if it has none', () => {
  const { products, pallets } = siteWith({}).menus.lists;
  const hidden = [...products, ...pallets].map(({ id, menu }) => ({ id, menu, is_hidden: true }));
  expect(outline(withItems(hidden).drawer).slice(1, 4)).toEqual([
    'Product Designs',
    'Fire-Rated Doors',
    'Fit Outs',
  ]);
});
