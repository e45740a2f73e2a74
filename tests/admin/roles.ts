import { derivedId } from '@joinery/shared/content/derived-id';
import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { beforeAll, expect, test } from 'vitest';
import { insert } from '../support/backend.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import * as app from './app.ts';

const sectionOf = ({ pathname }) => pathname.replace('/admin/', '');
const linksIn = (scope) => [...scope.querySelectorAll('a[href^="/admin/"]')].map(sectionOf);
const ownSections = () => linksIn(document.querySelector('nav[aria-label=Sections]'));
const main = () => document.querySelector('main');
const heading = () => main().querySelector('h2').textContent;
const buttonsIn = (scope) =>
  [...scope.querySelectorAll('button')].map(
    (button) => button.getAttribute('aria-label') ?? button.textContent,
  );

let product;
let ownersSections;

beforeAll(async () => {
  const logo = await uploadPicture(app.service, 'logos', await twoTone(60, 60).jpeg().toBuffer());
  await app.service
    .from('site_settings')
    .upsert({ id: derivedId('site_settings'), logo_url: logo })
    .throwOnError();
  const add = (table, row) => insert(app.service, table, row);
  product = await add('product_categories', {
    category_name: 'Majlis bench',
    category_slug: 'majlis-bench',
    price_from_fils: 142_375,
    lead_time: 'Five weeks',
  });
  await add('maintenance_categories', { category_name: 'Oiling', category_slug: 'oiling' });
  await add('projects', { title: 'Saar villa', slug: 'saar-villa', is_draft: true });
  await add('blogs', { title: 'Walnut', slug: 'walnut' });
  await add('testimonials', { name: 'Test customer', quote: 'Test words' });
  await add('downloads', { title: 'Price list' });
  await add('notices', { text: 'Closed for stocktaking' });
  await add('special_hours', { label: 'Stocktaking', starts_on: '2099-01-01' });
  app.visit('today');
  document.dispatchEvent(new Event('visibilitychange'));
  await screen.findByText('Stocktaking');
  ownersSections = ownSections();
  app.visit('photos');
  await screen.findByText('Logo');
});

async function search(words) {
  await app.press('Search', document.querySelector('header'));
  fireEvent.input(await screen.findByLabelText('Search everything'), { target: { value: words } });
  await screen.findByText(/^(\d+ results?|The best|Nothing matches)/);
  const found = [...document.querySelectorAll('[role=option]')].map((one) => one.textContent);
  history.back();
  await app.dialogClosed();
  return found.join('\n');
}

test('a form that is open when the role narrows keeps its typing for when it widens', async () => {
  app.visit(`products?edit=${product.id}`);
  await app.fillIn(document.body, { 'Lead time': 'Nine weeks' });

  await app.asRole('sales', async () => {
    await screen.findByText(/^Your role has changed, so you cannot save/);
    expect(app.queryButton('Save')).toBeUndefined();
  });

  await screen.findByDisplayValue('Nine weeks');
  await app.press('Cancel');
  await app.press('Discard', (await screen.findByText(/Discard them\?/)).closest('[role=dialog]'));
  await app.dialogClosed();
});

test('an editor is led nowhere but the website’s content', () =>
  app.asRole('editor', async () => {
    const own = ownSections();
    const lacked = ownersSections.filter((path) => !own.includes(path));
    expect(lacked.filter((path) => path !== 'staff')).toEqual([
      'enquiries',
      'quotations',
      'saved-items',
      'report',
      'business',
      'quotation-defaults',
      'backups',
      'contact-info',
      'site-settings',
      'maintainer',
    ]);

    for (const path of own) {
      app.visit(path);
      await waitFor(() =>
        expect(document.querySelector('[aria-current=page]').pathname).toBe(`/admin/${path}`),
      );
      await waitFor(() => expect(main().children.length, path).toBeGreaterThan(1));
      expect(own, path).toEqual(expect.arrayContaining(linksIn(main())));
    }
    for (const path of lacked) {
      app.visit(path);
      await screen.findByText(/^Your role \(Editor\) does not include this section/);
      expect(main().querySelector('form')).toBeNull();
    }

    app.visit('today?sample');
    await screen.findByText('Saar villa');
    expect(screen.queryByText('Make the website yours')).toBeNull();
    await app.dialogClosed();
    expect(await search('logo')).not.toContain('Business');

    app.visit('photos');
    await screen.findByText('Select all');
    expect(main().innerHTML).not.toContain('Logo');
  }));

test('sales looks things up, and finds nothing that would change them', () =>
  app.asRole('sales', async () => {
    const own = ownSections();
    const lists = [
      'projects',
      'products',
      'services',
      'blogs',
      'reviews',
      'downloads',
      'notices',
      'special-hours',
    ];
    expect(own).toEqual([
      'today',
      'enquiries',
      'quotations',
      'saved-items',
      'report',
      ...lists,
      'trash',
    ]);
    expect(buttonsIn(document.querySelector('header'))).not.toContain('Add photos');

    for (const path of lists) {
      const before = heading();
      app.visit(path);
      await waitFor(() => expect(heading()).not.toBe(before));
      await waitFor(() => expect(main().querySelector('tbody button'), path).not.toBeNull());
      expect(
        buttonsIn(main()).filter((name) => !name.startsWith('View ')),
        path,
      ).toEqual([]);

      main().querySelector('tbody button').click();
      const dialog = (await screen.findByText('In Arabic')).closest('[role=dialog]');
      expect(dialog.querySelector('form, textarea, input:not([type=radio])'), path).toBeNull();
      history.back();
      await app.dialogClosed();
    }

    app.visit(`products?edit=${product.id}`);
    await screen.findByText(/142\.375/);
    await screen.findByText('Five weeks');
    app.visit('products?add=019b0000-0000-7000-8000-000000000000');
    await screen.findByText('Your role can look at these, but cannot add one.');

    app.visit('today');
    await screen.findByText('Look up a price');
    await screen.findByText('Stocktaking');
    expect(own).toEqual(expect.arrayContaining(linksIn(main())));
    expect(screen.queryByText('Saar villa')).toBeNull();
    expect(await search('majlis')).toContain('Majlis bench');
    expect(await search('about')).not.toMatch(/Page\b/);

    await app.press('Account and app');
    await within(await screen.findByRole('dialog')).findByText('Your role: Sales');
    fireEvent.keyDown(document.activeElement, { key: 'Escape' });
    await app.dialogClosed();
  }));

test('an editor changes a product, deletes it and brings it back from Trash', () =>
  app.asRole('editor', async () => {
    const read = () => app.service.from('product_categories').select().eq('id', product.id);
    const stored = () => expect.poll(async () => (await read()).data, { timeout: 30_000 });

    app.visit('products');
    const dialog = await app.pressForDialog('Edit Majlis bench');
    await app.fillIn(dialog, { 'Lead time': 'Six weeks' });
    await app.press('Save', dialog);
    await app.dialogClosed();
    await stored().toMatchObject([{ lead_time: 'Six weeks' }]);

    await app.press('Delete', await app.pressForDialog('Delete Majlis bench'));
    await stored().toEqual([]);
    app.visit('trash');
    await app.press('Restore Majlis bench');
    await stored().toMatchObject([{ lead_time: 'Six weeks' }]);
  }));
