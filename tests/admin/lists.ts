// What every list in the admin does. A new content type is tested from its definition. It needs an
// entry in `particulars` only for wording of its own, or to have its page on the site checked.
import { columnsOf, tableNames, typeOf } from '@joinery/shared/content/content-types';
import { parentLink } from '@joinery/shared/content/links';
import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import * as app from './app.ts';

const { stack, service } = app;
const [first, second] = ['Zebrano', 'Wenge'];
const maintenance = '/building-maintenance-services';

const details = (path, empty) => ({
  empty,
  opener: 'Add details for Parent',
  changed: 'Description',
  rowName: 'Parent',
  also: { 'SEO Title': 'For search' },
  refusals: [],
  path,
});
const gallery = (path) => ({
  query: (id) => `?tab=manage&category=${id}`,
  opener: 'Add New Photo',
  empty: 'No gallery images found',
  changed: 'Alt Text',
  also: { Caption: 'As fitted' },
  path,
});

/**
 * `changed` is the field that is typed and then edited, and `also` are filled once. `alsoStored`
 * gives the words that the form keeps in another table than its own. With a `path`, that page of
 * the site must show them all.
 */
const particulars = {
  home_services: {
    opener: 'Add New Service',
    empty: 'No services found',
    path: '/',
    refusals: ['Title is required', 'Description is required'],
    also: { Description: 'Of oak', Link: '/terms#oak' },
  },
  home_products: {
    opener: 'Add New Product',
    empty: 'No home products found',
    path: '/',
    refusals: ['Category name is required', 'URL slug is required'],
    also: { 'Web address (URL slug)': 'a-tile' },
  },
  home_blog_cards: {
    opener: 'Add New Blog Card',
    empty: 'No blog cards found',
    path: '/',
    refusals: ['Title is required'],
    also: { Description: 'A card' },
  },
  product_categories: {
    opener: 'Add New Category',
    empty: 'No product categories found',
    refusals: ['Category name is required'],
    also: { 'Product Name': 'Panelled' },
    path: '/products',
  },
  product_category_details: details('/product/parent', 'No product details found'),
  product_gallery: gallery('/product/parent'),
  maintenance_categories: {
    opener: 'Add New Category',
    empty: 'No maintenance categories found',
    refusals: ['Category name is required'],
    also: { 'Service Name': 'Patching' },
    path: maintenance,
  },
  maintenance_category_details: details(`${maintenance}/parent`, 'No maintenance details found'),
  maintenance_gallery: gallery(`${maintenance}/parent`),
  about_team: {
    opener: 'Add New Team Member',
    path: '/about',
    empty: 'No team members found. Add your first team member to get started.',
    refusals: ['Name is required'],
    also: { Role: 'Turner', Bio: 'Turns legs' },
  },
  blogs: {
    opener: 'Add New Blog Post',
    empty: 'No blog posts found',
    refusals: ['Title is required', 'Slug is required'],
    also: {
      'Web address (slug)': 'a-post',
      Author: 'Sam Example',
      Excerpt: 'In short',
      'Short Content': 'First this',
      'Body Content': 'Then that',
      'SEO Keywords': 'teak',
    },
    path: '/blog/a-post',
  },
  testimonials: {
    opener: 'Add New Review',
    empty: /^No reviews yet/,
    refusals: ['Review text is required', 'Name is required'],
    also: { 'Review text': 'Fitted in a day', 'Link to the source': 'https://reviews.example/1' },
    path: '/',
  },
  quotation_items: { opener: 'Add a saved item', empty: /^No saved items yet/ },
  notices: { opener: 'Add a notice', empty: /^No notices yet/, path: '/about' },
  special_hours: { opener: 'Add special hours', empty: /^No special hours yet/, path: '/contact' },
  pages: {
    opener: 'Add New Page',
    // The fixed pages are always listed.
    empty: 'wooden-pallets-bahrain-saudi-arabia',
    refusals: ['Page name is required'],
    changed: 'Headline',
    rowName: 'Timber Care',
    also: { 'Page Name': 'Timber Care', Text: 'Oil it yearly' },
    alsoStored: { page_content: 'Oil it yearly' },
    hasPhoto: true,
    path: '/timber-care',
  },
};

/** These have screens of their own, and tests in the browser. */
const notLists = [
  'contact_form_submissions',
  'contact_info',
  'downloads',
  'enquiry_notes',
  'maintainer',
  'menu_items',
  'page_content',
  'page_gallery',
  'project_gallery',
  'projects',
  'quotation_defaults',
  'quotations',
  'redirects',
  'site_settings',
];

function described(table) {
  const { section, title } = typeOf(table);
  const inForm = columnsOf(table).filter(({ label }) => label);
  const toType = inForm.filter(
    ({ column, kind, required }) =>
      required && column !== title && ['text', 'lines', 'richText', 'slug'].includes(kind),
  );
  return {
    table,
    section,
    opener: 'Add',
    empty: /^Nothing here yet/,
    refusals: [/ is required$/],
    changed: inForm.find(({ column }) => column === title)?.label.id,
    also: Object.fromEntries(toType.map(({ label }) => [label.id, 'sapele'])),
    hasPhoto: inForm.some(({ kind }) => kind === 'picture'),
    ...particulars[table],
  };
}

const lists = tableNames
  .filter((table) => typeOf(table).section && !notLists.includes(table))
  .map(described);

/** Adds the category that details and photos belong to, and removes it afterwards. */
async function parentFor(table) {
  const link = parentLink(table);
  if (!link?.isRequired) return undefined;
  const row = { id: crypto.randomUUID(), category_name: 'Parent', category_slug: 'parent' };
  const { id } = row;
  await service.from(link.to).insert(row).throwOnError();
  // The app pulls at once when it hears that it is online.
  dispatchEvent(new Event('online'));
  return { id, [Symbol.asyncDispose]: () => service.from(link.to).delete().eq('id', id) };
}

const patiently = { timeout: 30_000 };
const shown = new RegExp(`${second}|width="123"`);

async function expectStored(wordsByTable, count) {
  for (const [table, words] of Object.entries(wordsByTable)) {
    async function rowsWithWords() {
      const { data } = await service.from(table).select().throwOnError();
      return data.filter((row) => JSON.stringify(row).includes(words));
    }
    await expect.poll(rowsWithWords, { ...patiently, message: table }).toHaveLength(count);
  }
}

async function expectPublished({ path, hasPhoto }, typed) {
  await expect.poll(() => stack.html(path), patiently).toContain(second);
  const html = await stack.html(path);
  for (const words of typed) expect(html).toContain(words);
  if (hasPhoto) expect(html).toContain('width="123"');
  expect(html).not.toContain(first);
}

test.each(lists)(
  '$table: an empty form is refused, a row is added, edited and deleted offline, and the site follows',
  async ({ table, section, query, opener, empty, refusals, changed, also, ...list }) => {
    await using parent = await parentFor(table);
    const stored = { [table]: second, ...list.alsoStored };
    app.visit(section + (query?.(parent.id) ?? ''));
    await screen.findByText(empty);
    const adding = await app.pressForDialog(opener);

    await app.whileOffline(async () => {
      if (refusals.length > 0) await app.press('Save', adding);
      for (const refusal of refusals) await within(adding).findAllByText(refusal);
      await app.fillIn(adding, { [changed]: first, ...also });
      if (list.hasPhoto) await app.chooseLibraryPhoto(adding);
      await app.press('Save', adding);
      await app.dialogClosed();

      const editing = await app.pressForDialog(`Edit ${list.rowName ?? first}`);
      await app.fillIn(editing, { [changed]: second });
      await app.press('Save', editing);
      await app.dialogClosed();
      await screen.findByText(/^\d+ changes waiting on this device$/);
    });
    if (list.path) await expectPublished(list, Object.values(also));
    await expectStored(stored, 1);
    if (list.hasPhoto) await expectStored({ [table]: app.libraryPhoto }, 1);

    await app.whileOffline(async () => {
      const remove = `Delete ${list.rowName ?? second}`;
      await app.press('Delete', await app.pressForDialog(remove));
      await app.dialogClosed();
      await waitFor(() => expect(app.queryButton(remove)?.outerHTML).toBeUndefined());
    });
    if (list.path) await expect.poll(() => stack.html(list.path), patiently).not.toMatch(shown);
    await expectStored(stored, 0);
  },
);

test('a tile stores only what was changed in its form, and follows its category offline', async () => {
  const stored = async () => (await service.from('home_products').select().throwOnError()).data;
  const parent = { id: crypto.randomUUID(), category_name: 'Lecterns', category_slug: 'lecterns' };
  await service.from('product_categories').insert(parent).throwOnError();
  dispatchEvent(new Event('online'));
  app.visit('product-categories');
  await screen.findByText('Lecterns');
  app.visit('home-products');
  await screen.findByText('No home products found');
  const adding = await app.pressForDialog('Add New Product');
  await within(adding).findByText('Lecterns');
  fireEvent.change(adding.querySelector('select'), { target: { value: parent.id } });
  await app.press('Save', adding);
  await app.dialogClosed();
  await expect
    .poll(stored, patiently)
    .toMatchObject([{ category_id: parent.id, category_name: null, slug: null }]);

  const again = await app.pressForDialog('Add New Product');
  await within(again).findByText('Lecterns');
  fireEvent.change(again.querySelector('select'), { target: { value: parent.id } });
  await app.press('Save', again);
  await within(again).findByText('This is already on the home page. Choose another.');
  await app.press('Cancel', again);
  await app.press('Discard');
  await app.dialogClosed();

  await app.whileOffline(async () => {
    app.visit('product-categories');
    await screen.findByText('Add New Category');
    const renaming = await app.pressForDialog('Edit Lecterns');
    await app.fillIn(renaming, { 'Category Name': 'Pulpits' });
    await app.press('Save', renaming);
    await app.dialogClosed();
    app.visit('home-products');
    await screen.findByText('Add New Product');
    const editing = await app.pressForDialog('Edit Pulpits');
    await app.fillIn(editing, { 'Category Name': 'Own words' });
    await app.press('Save', editing);
    await app.dialogClosed();
  });
  await expect.poll(stored, patiently).toMatchObject([{ category_name: 'Own words', slug: null }]);

  await app.whileOffline(async () => {
    app.visit('product-categories');
    await screen.findByText('Add New Category');
    const asking = await app.pressForDialog('Delete Pulpits');
    expect(asking.textContent).toContain('It will leave the home page too.');
    await app.press('Delete', asking);
    await app.dialogClosed();
    app.visit('home-products');
    await screen.findByText('No home products found');
  });
  await expect.poll(stored, patiently).toEqual([]);
});

test('a post’s one choice of a product or a trade empties the other column', async () => {
  await using parent = await parentFor('product_gallery');
  const [id, trade] = [crypto.randomUUID(), 'interior-fitouts-bahrain'];
  const post = { id, title: 'Elm', slug: 'elm', date: '2024-03-09', trade };
  await service.from('blogs').insert(post).throwOnError();
  const stored = async () => (await service.from('blogs').select().eq('id', id).single()).data;
  dispatchEvent(new Event('online'));
  app.visit('blogs');

  for (const [from, to, columns] of [
    [trade, parent.id, { product_id: parent.id, trade: null }],
    [parent.id, trade, { product_id: null, trade }],
  ]) {
    const editing = await app.pressForDialog('Edit Elm');
    await within(editing).findByText('Parent');
    const select = within(editing).getByLabelText('Product or trade');
    expect(select.value).toBe(from);
    fireEvent.change(select, { target: { value: to } });
    await app.press('Save', editing);
    await app.dialogClosed();
    await expect.poll(stored, patiently).toMatchObject(columns);
  }
  await service.from('blogs').delete().eq('id', id);
});
