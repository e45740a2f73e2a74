// The menus, through the device's own operations and the real database.
import { publicTables } from '@joinery/shared/content/content-types';
import { outlineOf } from '@joinery/shared/site/pages/site';
import { beforeEach, expect, test } from 'vitest';
import { isInMenu, menuChanges } from '../../admin-pwa/src/data/store/in-menu.ts';
import { itemChange, menusIn } from '../../admin-pwa/src/data/store/menus.ts';
import { backendForFile, insert } from '../support/backend.ts';
import { mutation, pusher } from '../support/mutations.ts';
import { parseSnapshot } from '../support/parse-snapshot.ts';

const { admin, visitor } = await backendForFile();
const { statuses } = pusher(admin);
const siteUrl = 'https://joinery.test';

const rowsOf = async (table) => (await admin.from(table).select().throwOnError()).data;
const snapshot = async () => (await visitor.rpc('site_snapshot').throwOnError()).data;
const published = async () => outlineOf(parseSnapshot(await snapshot()), siteUrl).chrome.navigation;
const labels = (items) => items.map(({ label }) => label);
const under = (items, label) => labels(items.find((item) => item.label === label).links);

/** The menus as a device that has just pulled would have them. */
async function pulled() {
  const content = new Map();
  for (const table of publicTables) content.set(table, await rowsOf(table));
  return menusIn(content, siteUrl);
}

async function send(...changes) {
  for (const { operations } of changes)
    expect(await statuses(mutation(operations))).toEqual(['applied']);
}

async function added(table, name, values) {
  const row = { category_name: name, category_slug: name.toLowerCase(), ...values };
  return { table, name, id: (await insert(admin, table, row)).id };
}

beforeEach(async () => {
  for (const table of ['menu_items', 'product_categories', 'maintenance_categories', 'pages'])
    await admin.from(table).delete().not('id', 'is', null).throwOnError();
});

test.each([
  ['product_categories', 'Product Designs', 'All Products'],
  ['maintenance_categories', 'Building Maintenance', 'All Services'],
])('two devices put a row of %s in the menu once, for every screen', async (table, group, all) => {
  const before = await published();
  const subject = await added(table, 'Lecterns');
  const seen = await pulled();
  expect(isInMenu(seen, subject.id)).toBe(false);
  await send(...menuChanges(seen, subject, true), ...menuChanges(seen, subject, true));

  expect(await rowsOf('menu_items')).toHaveLength(1);
  const { header, drawer } = await published();
  expect(under(header, group)).toEqual([all, 'Lecterns']);
  expect(under(drawer, group)).toEqual([all, 'Lecterns']);

  const later = await pulled();
  expect(menuChanges(later, subject, true)).toEqual([]);
  await send(...menuChanges(later, subject, false), ...menuChanges(later, subject, false));
  expect(await published()).toEqual(before);
});

test('a default product is in the menu until it is taken out, and the footer keeps it', async () => {
  const subject = await added('product_categories', 'Wardrobes');
  const before = await published();
  expect(isInMenu(await pulled(), subject.id)).toBe(true);
  await send(...menuChanges(await pulled(), subject, false));
  const { drawer, popular } = await published();
  expect(under(drawer, 'Product Designs')).toEqual(['All Products']);
  expect(labels(popular)).toEqual(['Wardrobes']);
  await send(...menuChanges(await pulled(), subject, true));
  expect(await published()).toEqual(before);
});

test('a product goes in the main menu itself while its dropdown is hidden', async () => {
  const subject = await added('product_categories', 'Wardrobes');
  await send({ operations: [itemChange((await pulled()).lists.header[1], { is_hidden: true })] });
  expect(isInMenu(await pulled(), subject.id)).toBe(false);
  await send(...menuChanges(await pulled(), subject, true));
  expect((await published()).header.at(-1)).toEqual({
    label: 'Wardrobes',
    href: '/product/wardrobes',
  });
});

test('devices that hide, rename and move one default item offline do not conflict', async () => {
  const { header, footer } = (await pulled()).lists;
  const [about, contact] = header.slice(-2);
  const changes = [
    [footer[0], { position: 1 }],
    [contact, { position: 1 }],
    [about, { position: 2 }],
    [about, { is_hidden: true }],
    [about, { is_hidden: true }],
    [contact, { label: 'Call us' }],
    [about, { position: 3 }],
  ];
  await send(...changes.map(([entry, values]) => ({ operations: [itemChange(entry, values)] })));
  const shown = labels((await published()).header);
  expect(shown.slice(0, 2)).toEqual(['Call us', 'Home']);
  expect(shown).not.toContain('About');
  // Each menu is numbered by itself.
  expect((await rowsOf('menu_items')).find(({ menu }) => menu === 'footer').position).toBe(1);
});

test.each([
  ['product_categories', 'product_id'],
  ['maintenance_categories', 'service_id'],
])('visitors cannot read the item of a draft in %s', async (table, column) => {
  const { id } = await added(table, 'Soon', { is_draft: true });
  await insert(admin, 'menu_items', { [column]: id, label: 'Secret range' });
  expect((await visitor.from('menu_items').select().throwOnError()).data).toEqual([]);
  expect(JSON.stringify(await snapshot())).not.toMatch(new RegExp(`Secret|Soon|${id}`));
  expect(isInMenu(await pulled(), id)).toBe(true);

  await admin.from(table).update({ is_draft: false }).eq('id', id).throwOnError();
  expect(labels((await published()).header).at(-1)).toBe('Secret range');
});

test.each([
  ['product_categories', 'product_id', { category_name: 'Care' }, { category_name: 'Oiling' }],
  ['maintenance_categories', 'service_id', { category_name: 'Care' }, { category_name: 'Oiling' }],
  ['pages', 'page_id', { page_name: 'care', title: 'Care' }, { title: 'Oiling' }],
])('an item follows its row of %s, to Trash and back', async (table, column, values, renamed) => {
  const base = await insert(admin, table, values);
  const row = { table, id: base.id, base: { ...base, ...renamed } };
  await insert(admin, 'menu_items', { [column]: base.id });
  await admin.from(table).update(renamed).eq('id', base.id).throwOnError();
  expect(labels((await published()).drawer).at(-1)).toBe('Oiling');

  await send({ operations: [{ ...row, kind: 'delete', children: [] }] });
  expect(await rowsOf('menu_items')).toEqual([]);
  await send({ operations: [{ ...row, kind: 'restore' }] });
  expect(labels((await published()).drawer).at(-1)).toBe('Oiling');
});
