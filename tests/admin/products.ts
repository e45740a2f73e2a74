// The screen for a whole product or service. New photos need a browser: see `product.spec.ts`.
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../admin-pwa/src/data/store/database.ts';
import { navigate } from '../../admin-pwa/src/ui/router.tsx';
import { twoTone, uploadPicture } from '../support/photos.ts';
import * as app from './app.ts';

const { stack, service, libraryPhoto } = app;
const patiently = { timeout: 30_000 };

async function add(table, row) {
  return (await service.from(table).insert(row).select().single().throwOnError()).data;
}
const stored = (table, match) =>
  expect.poll(
    async () => (await service.from(table).select().match(match).throwOnError()).data,
    patiently,
  );

async function addProduct(category_name, more) {
  const category_slug = category_name.toLowerCase();
  const row = await add('product_categories', { category_name, category_slug, ...more });
  const remove = () => service.from('product_categories').delete().eq('id', row.id);
  return { ...row, [Symbol.asyncDispose]: remove };
}

function edit(name, address = 'products') {
  dispatchEvent(new Event('online'));
  app.visit(address);
  return app.pressForDialog(`Edit ${name}`);
}

async function save(dialog) {
  await app.press('Save', dialog);
  await app.dialogClosed();
}

const toggle = (dialog, name) => within(dialog).getByLabelText(new RegExp(`^${name}`));

test('search text is shown and written where the site reads it, and only what was touched is sent', async () => {
  await using product = await addProduct('Pews', { seo_title: 'Unused', seo_keywords: 'pew' });
  const { id } = product;
  const details = { seo_title: 'Used', seo_keywords: 'bench', description: '<p>Old</p>' };
  await add('product_category_details', { category_id: id, ...details });
  await using _other = await addProduct('Stools', { group_name: 'Church Seats' });
  const dialog = await edit('Pews');
  await within(dialog).findByText('Church Seats');
  expect(within(dialog).getByLabelText('SEO Title').value).toBe('Used');

  await service
    .from('product_category_details')
    .update({ description: '<p>Theirs</p>' })
    .eq('category_id', id);
  await app.fillIn(dialog, {
    'SEO Title': 'Oak pews',
    'SEO Keywords': '',
    'SEO Description': 'Made to last',
    Group: ' church  seats',
    'Price from': '1,250',
  });
  await app.press('Save', dialog);
  await within(dialog).findByText(/^Do you mean 1250 or 1\.250\?/);
  await app.fillIn(dialog, { 'Price from': '١٢٥٠٫٥ د.ب' });
  await save(dialog);

  await stored('product_category_details', { category_id: id }).toMatchObject([
    { seo_title: 'Oak pews', seo_keywords: null, description: '<p>Theirs</p>' },
  ]);
  await stored('product_categories', { id }).toMatchObject([
    {
      seo_title: 'Unused',
      seo_keywords: null,
      seo_description: 'Made to last',
      group_name: 'Church Seats',
      price_from_fils: 1_250_500,
    },
  ]);
  await expect
    .poll(() => stack.html('/product/pews'), patiently)
    .toMatch(/From BHD(\s|&nbsp;)1,250\.500/);
  expect((await stack.html('/products')).match(/>Church Seats<\/h2>/g)).toHaveLength(1);

  await app.press('History', await edit('Pews'));
  await screen.findByText(/^Product details, by /);
  expect((await screen.findByLabelText('Price from', { selector: 'section' })).textContent).toMatch(
    /BHD\s1,250\.500/,
  );
  app.visit('products');
  await app.dialogClosed();
});

test('a half-written product reopens on its own screen, even from Product Categories', async () => {
  await using product = await addProduct('Pulpits');
  await app.fillIn(await edit('Pulpits'), { Description: '<p>Carved</p>' });
  app.visit('product-categories');
  await screen.findByText(/^You were working on/);
  const dialog = await app.pressForDialog('Edit Pulpits');
  expect(location.pathname).toBe('/admin/products');
  await save(dialog);
  await stored('product_category_details', { category_id: product.id }).toMatchObject([
    { description: '<p>Carved</p>' },
  ]);
});

test('photos are described, moved and removed, and a deleted product comes back whole', async () => {
  await using product = await addProduct('Gates');
  const category_id = product.id;
  for (const [position, caption] of ['One', 'Two', 'Three'].entries())
    await add('product_gallery', { category_id, image_url: libraryPhoto, caption, position });
  const tile = await add('home_products', { category_name: 'Wooden Gates', slug: 'old-gates' });
  dispatchEvent(new Event('online'));
  app.visit('products');
  await screen.findByText('On Home');
  const dialog = await edit('Gates');
  await app.press('Remove photo 1', dialog);
  await app.press('Undo');
  await waitFor(() => expect(app.queryButton('Remove photo 3')).toBeDefined());
  await app.press('Remove photo 2', dialog);
  await app.press('Move photo 2', dialog);
  await app.press('To the top');
  await waitFor(() => expect(screen.getByLabelText('Caption of photo 1').value).toBe('Three'));
  fireEvent.input(screen.getByLabelText('What photo 2 shows'), { target: { value: 'A gate' } });

  // The tile has a name of its own, and is matched only by that.
  toggle(dialog, 'Show on Home').click();
  await app.press('Keep it on Home');
  expect(toggle(dialog, 'Show on Home').checked).toBe(true);
  toggle(dialog, 'Show in the menu').click();
  await save(dialog);

  async function expectWhole() {
    await stored('menu_items', { product_id: category_id }).toHaveLength(1);
    await stored('product_gallery', { position: 1, category_id }).toMatchObject([
      { caption: 'Three' },
    ]);
    await stored('product_gallery', { position: 2, category_id }).toMatchObject([
      { caption: 'One', alt_text: 'A gate' },
    ]);
    await stored('product_gallery', { category_id }).toHaveLength(2);
    await stored('home_products', { id: tile.id }).toMatchObject([
      { category_name: 'Wooden Gates' },
    ]);
  }
  await expectWhole();

  await app.press('Delete', await app.pressForDialog('Delete Gates'));
  await stored('home_products', { id: tile.id }).toEqual([]);
  await stored('menu_items', { product_id: category_id }).toEqual([]);
  await app.press('Undo');
  await expectWhole();

  await screen.findByText('Home and menu');
  const again = await edit('Gates');
  toggle(again, 'Show on Home').click();
  await app.press('Take it off');
  await waitFor(() => expect(toggle(again, 'Show on Home').checked).toBe(false));
  await save(again);
  await stored('home_products', { id: tile.id }).toEqual([]);
});

test('Save leaves alone what another device did to the photos and the other fields', async () => {
  await using product = await addProduct('Arbours');
  const category_id = product.id;
  const addPhoto = (caption, position) =>
    add('product_gallery', { category_id, image_url: libraryPhoto, caption, position });
  await addPhoto('One', 1);
  const two = await addPhoto('Two', 2);
  await addPhoto('Three', 3);
  dispatchEvent(new Event('online'));
  app.visit('products');
  await screen.findByText('3 photos');
  const dialog = await edit('Arbours');

  await service.from('product_gallery').delete().eq('id', two.id);
  await addPhoto('Theirs', 4);
  await service.from('product_categories').update({ materials: 'Teak' }).eq('id', category_id);
  await app.press('Move photo 3', dialog);
  await app.press('To the top');
  await waitFor(() => expect(screen.getByLabelText('Caption of photo 1').value).toBe('Three'));
  await app.fillIn(dialog, { 'Lead time': '2 weeks' });
  await save(dialog);

  const photos = service.from('product_gallery').select().match({ category_id }).order('position');
  await expect
    .poll(async () => (await photos).data.map(({ caption }) => caption), patiently)
    .toEqual(['Three', 'One', 'Theirs']);
  await stored('product_categories', { id: category_id }).toMatchObject([
    { materials: 'Teak', lead_time: '2 weeks' },
  ]);
});

test('a new product whose address is refused keeps its other parts, and sends them once mended', async () => {
  app.visit('products');
  const dialog = await app.pressForDialog('Add a product');
  const id = new URLSearchParams(location.search).get('add');
  await app.fillIn(dialog, { Name: 'Lecterns', Description: '<p>Turned</p>' });
  toggle(dialog, 'Show on Home').click();
  toggle(dialog, 'Show in the menu').click();
  await app.whileOffline(async () => {
    await save(dialog);
    await addProduct('Lecterns');
  });
  (await screen.findByText('1 change needs attention')).click();
  await app.press('Open my version');
  const notice = await screen.findByText(/^Kept, and sent/, { selector: 'form *' });
  expect(notice.textContent).toMatch(/Product details: Lecterns.*Home page.*Menu/);
  const form = notice.closest('form');
  fireEvent.input(form.querySelector('[name=category_slug]'), { target: { value: 'stands' } });
  await save(form);

  await stored('product_category_details', { category_id: id }).toMatchObject([
    { description: '<p>Turned</p>' },
  ]);
  await stored('home_products', { category_id: id }).toHaveLength(1);
  await stored('menu_items', { product_id: id }).toHaveLength(1);
  await service.from('product_categories').delete().eq('category_name', 'Lecterns');
});

test('Search opens a caption in the product’s form, and does so again when that is open', async () => {
  await using product = await addProduct('Trellises');
  const caption = 'In a gatehouse';
  await add('product_gallery', { category_id: product.id, image_url: libraryPhoto, caption });
  dispatchEvent(new Event('online'));
  async function choose() {
    await app.press('Search');
    const box = await screen.findByLabelText('Search everything');
    fireEvent.input(box, { target: { value: 'gatehouse' } });
    (await screen.findByText('gatehouse', { selector: 'mark' })).click();
    await waitFor(() => expect(document.activeElement.value).toBe(caption));
  }
  await choose();
  expect(location.pathname).toBe('/admin/products');
  document.querySelector('[name=category_name]').focus();
  await choose();
  app.visit('products');
  await app.dialogClosed();
});

test('a service on Home is a card that follows it, and leaves while it is a draft', async () => {
  app.visit('services');
  const dialog = await app.pressForDialog('Add a service');
  await app.fillIn(dialog, { Name: 'Reglazing', Description: '<p>New panes</p>' });
  toggle(dialog, 'Show on Home').click();
  await save(dialog);
  const home = () => expect.poll(() => stack.html('/'), patiently);
  await home().toMatch(/services\/reglazing">Reglazing<.{1,40}New panes/);

  const renaming = await edit('Reglazing', 'services');
  await app.fillIn(renaming, { Name: 'Glazing' });
  await save(renaming);
  await home().toContain('>Glazing<');

  const hiding = await edit('Glazing', 'services');
  toggle(hiding, 'Save as a draft').click();
  await save(hiding);
  await home().not.toContain('>Glazing<');
  await service.from('maintenance_categories').delete().eq('category_name', 'Glazing');
});

test('a photo from the library brings its description in both languages', async () => {
  const image_url = await uploadPicture(service, 'pages', await twoTone(90, 60).jpeg().toBuffer());
  const words = { alt_text: 'A teak stool', alt_text_ar: 'مقعد من الساج' };
  await using _owner = await addProduct('Perches', { category_image_url: image_url, ...words });
  await using product = await addProduct('Seats');
  const dialog = await edit('Seats');
  await app.press('Choose an existing photo', dialog);
  await app.press('A teak stool');
  await within(dialog).findByText('Remove image');
  await save(dialog);
  await stored('product_categories', { id: product.id }).toMatchObject([words]);
});

test('a long gallery is drawn to its end, and a link leads to its last photo', async () => {
  await using product = await addProduct('Shelves');
  const rows = Array.from({ length: 12 }, (_, position) => ({
    id: crypto.randomUUID(),
    category_id: product.id,
    image_url: libraryPhoto,
    caption: `Shelf ${position + 1}`,
    position,
  }));
  await service.from('product_gallery').insert(rows).throwOnError();
  dispatchEvent(new Event('online'));
  app.visit('products');
  await screen.findByText('12 photos');
  const dialog = await edit('Shelves');
  await within(dialog).findByDisplayValue('Shelf 12');
  await app.press('Cancel', dialog);
  await app.dialogClosed();

  navigate(`/admin/products?edit=${product.id}&field=${rows.at(-1).id}.caption`);
  await waitFor(() => expect(document.activeElement.value).toBe('Shelf 12'));
  await app.press('Cancel');
  await app.dialogClosed();
});

test('a picture that could not be fetched offline appears when the signal is back', async () => {
  const url = await uploadPicture(service, 'pages', await twoTone(70, 60).jpeg().toBuffer());
  await using _product = await addProduct('Arches', { category_image_url: url });
  const store = openStore(JSON.parse(localStorage.getItem('admin-identity')).userId);
  // Nothing is ever on screen in happy-dom.
  const { IntersectionObserver: original } = globalThis;
  globalThis.IntersectionObserver = class extends original {
    constructor(tell) {
      super(tell);
      this.observe = () => tell([{ isIntersecting: true }]);
    }
  };
  onTestFinished(() => {
    globalThis.IntersectionObserver = original;
    store.close();
  });
  app.visit('sitemap');
  dispatchEvent(new Event('online'));
  await waitFor(async () => expect(await store.thumbnails.get(storagePathOf(url))).toBeDefined());
  await store.thumbnails.delete(storagePathOf(url));

  const row = async () => (await screen.findByLabelText('Edit Arches')).closest('tr');
  await app.whileOffline(async () => {
    app.visit('products');
    await within(await row()).findByLabelText('Picture not available');
  });
  await waitFor(async () => expect((await row()).querySelector('img')).not.toBeNull());
});
