import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { parsePage } from '../support/crawl.ts';
import * as app from './app.ts';

const { stack, service } = app;
const patiently = { timeout: 30_000 };
const published = (selector) => async () => parsePage(await stack.html('/')).texts(selector);

async function openAdding(list, target) {
  const form = await app.pressForDialog(`Add to: ${list}`);
  const { value } = await within(form).findByText(target, { selector: 'option' });
  fireEvent.change(form.querySelector('select'), { target: { value } });
  return form;
}

async function save(form) {
  await app.press('Save', form);
  await app.dialogClosed();
}

async function expectRefused(form, message) {
  await app.press('Save', form);
  await within(form).findByText(message);
}

test('a menu is added to, renamed, reordered and hidden offline, and the site follows', async () => {
  await service.from('pages').insert({ page_name: 'oiling', title: 'Oiling' }).throwOnError();
  dispatchEvent(new Event('online'));
  app.visit('menus');
  await save(await openAdding('Header and phone menu', 'Oiling'));
  await screen.findByLabelText('Edit Oiling');

  await app.whileOffline(async () => {
    const again = await openAdding('Header and phone menu', 'Oiling');
    await expectRefused(again, 'This list has that already. If it is hidden, switch it on.');
    fireEvent.change(again.querySelector('select'), { target: { value: 'typed' } });
    await expectRefused(again, 'Choose or type where it leads');
    await app.fillIn(again, { Link: 'javascript:alert(1)' });
    await expectRefused(again, /^Link must start with https/);
    await app.fillIn(again, { Link: 'osmo.example/teak' });
    await expectRefused(again, 'Type a name for this link');
    await app.fillIn(again, { 'Name in the menu': 'Oils <b>' });
    await save(again);

    const renaming = await app.pressForDialog('Edit About');
    await app.fillIn(renaming, { 'Name in the menu': 'Our story' });
    fireEvent.change(within(renaming).getByLabelText('Shown in'), { target: { value: 'header' } });
    await save(renaming);
    (await screen.findByLabelText('Show Fit Outs')).click();
    await waitFor(() => expect(screen.getByLabelText('Show Fit Outs').checked).toBe(false));
    await app.press('Move Oiling');
    await app.press('To the top');
    await app.dialogClosed();
    expect(app.queryButton('Delete Our story')).toBeUndefined();
  });
  const start = ['Oiling', 'Home', 'Product Designs', 'Fire-Rated Doors', 'Pallets and Packaging'];
  const header = published('.header-bar nav > ul > li > :first-child');
  await expect.poll(header, patiently).toEqual([...start, 'Our story', 'Contact', 'Oils <b>']);
  expect(await published('.drawer a[href="https://osmo.example/teak"]')()).toEqual(['Oils <b>']);
  expect(await published('.drawer a[href="/about"]')()).toEqual([]);

  await app.press('Delete', await app.pressForDialog('Delete Oiling'));
  await expect.poll(header, patiently).not.toContain('Oiling');
  app.visit('trash');
  await screen.findByText('Menu item (Oiling)');
  await service.from('menu_items').delete().not('id', 'is', null).throwOnError();
  await service.from('pages').delete().eq('page_name', 'oiling').throwOnError();
});

test('a default product’s new name is kept from visitors while the product is a draft', async () => {
  const row = { id: crypto.randomUUID(), category_name: 'Robes', category_slug: 'wardrobes' };
  await service
    .from('product_categories')
    .insert({ ...row, is_draft: true })
    .throwOnError();
  dispatchEvent(new Event('online'));
  app.visit('menus');
  await screen.findByText('A draft, so visitors do not see it yet');
  const form = await app.pressForDialog('Edit Robes');
  await app.fillIn(form, { 'Name in the menu': 'New range' });
  await save(form);
  await expect
    .poll(async () => (await service.from('menu_items').select()).data, patiently)
    .toMatchObject([{ menu: 'products', label: 'New range', product_id: row.id }]);
  await service.from('product_categories').delete().eq('id', row.id).throwOnError();
});

test('a full list refuses another item', async () => {
  const links = Array.from({ length: 48 }, (_, index) => `https://example.com/${index}`);
  const rows = links.map((link) => ({ menu: 'legal', link }));
  await service.from('menu_items').insert(rows).throwOnError();
  dispatchEvent(new Event('online'));
  app.visit('menus?tab=footer');
  await screen.findByLabelText('Edit example.com/47');
  const form = await openAdding('Footer: bottom line', 'Blog');
  await expectRefused(form, /^A list can have at most 50 items/);
  await service.from('menu_items').delete().in('link', links).throwOnError();
  dispatchEvent(new Event('online'));
  await waitFor(() => expect(screen.queryByLabelText('Edit example.com/47')).toBeNull());
  await save(form);
  await expect.poll(published('.footer-foot a'), patiently).toContain('Blog');
  await service.from('menu_items').delete().eq('menu', 'legal').throwOnError();
});
