// A project's form, and a page's gallery. New photos need a browser: see `finished-job.spec.ts`.
import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import * as app from './app.ts';

const { stack, service, libraryPhoto } = app;
const patiently = { timeout: 30_000 };

async function add(table, values) {
  const row = (await service.from(table).insert(values).select().single().throwOnError()).data;
  return { ...row, [Symbol.asyncDispose]: () => service.from(table).delete().eq('id', row.id) };
}
const stored = (table, match = {}) =>
  expect.poll(
    async () => (await service.from(table).select().match(match).throwOnError()).data,
    patiently,
  );

function visit(address) {
  dispatchEvent(new Event('online'));
  app.visit(address);
}

async function save(dialog) {
  await app.press('Save', dialog);
  await app.dialogClosed();
}

test('any title is enough, and gives an address that no other job has', async () => {
  visit('projects');
  await screen.findByText(/^No projects yet/);
  await app.whileOffline(async () => {
    for (const title of ['Kitchen', 'Kitchen', 'مطبخ', 'അടുക്കള']) {
      const dialog = await app.pressForDialog('Add a finished job');
      await app.fillIn(dialog, { Title: title });
      await save(dialog);
    }
    await screen.findByText('4 changes waiting on this device');
  });
  await stored('projects').toHaveLength(4);
  const { data } = await service.from('projects').delete().neq('slug', '').select();
  expect(data.map(({ slug }) => slug).toSorted()).toEqual([
    'kitchen',
    'kitchen-2',
    'mtbkh',
    'project',
  ]);
});

test('a job that is numbered while its form is open is saved, scheduled and approved', async () => {
  visit('projects');
  let dialog;
  await app.whileOffline(async () => {
    dialog = await app.pressForDialog('Add a finished job');
    await app.fillIn(dialog, { Title: 'Gate' });
    await app.press('Save', dialog);
    app.queryButton('Save', dialog)?.click();
    await app.dialogClosed();
    dialog = await app.pressForDialog('Edit Gate');
    await add('projects', { title: 'Their gate', slug: 'gate' });
  });
  await screen.findByText('Their gate');
  await app.fillIn(dialog, { 'Publish at': '2999-03-20T09:00' });
  await save(dialog);
  const mine = { title: 'Gate' };
  await stored('projects', mine).toMatchObject([
    { slug: 'gate-2', is_draft: true, publish_at: '2999-03-20T06:00:00+00:00' },
  ]);

  visit('content-review');
  await app.press('Approve Gate');
  await stored('projects', mine).toMatchObject([{ is_draft: false, publish_at: null }]);
  await service.from('projects').delete().like('slug', 'gate%').throwOnError();
});

test('a job is edited offline with what it shows, and goes to Trash and back whole', async () => {
  await using product = await add('product_categories', { category_name: 'Pergolas' });
  await using job = await add('projects', { title: 'Roof garden', slug: 'roof-garden' });
  const project_id = job.id;
  await add('project_subjects', { project_id, trade: 'interior-fitouts-bahrain' });
  await add('project_gallery', { project_id, image_url: libraryPhoto });
  visit('projects');
  await screen.findByText('1 photo');
  const dialog = await app.pressForDialog('Edit Roof garden');

  await app.whileOffline(async () => {
    await app.press('Pergolas', dialog);
    await waitFor(() =>
      expect(dialog.querySelectorAll('fieldset [aria-pressed=true]')).toHaveLength(2),
    );
    app.queryButton(within(dialog).getByText(/^Interior/).textContent, dialog).click();
    fireEvent.input(screen.getByLabelText('Caption of photo 1'), { target: { value: 'At dusk' } });
    await app.fillIn(dialog, { Year: '26', Place: 'Saar' });
    await app.press('Save', dialog);
    await within(dialog).findByText('Type the year in four digits, from 1900 to 2999.');
    await app.fillIn(dialog, { Year: '٢٠٢٤' });
    await save(dialog);
    await screen.findByText('Pergolas, Saar, 2024');
  });
  async function expectWhole() {
    await stored('projects', { id: job.id }).toMatchObject([{ slug: 'roof-garden', year: 2024 }]);
    await stored('project_gallery', { project_id }).toMatchObject([{ caption: 'At dusk' }]);
    await stored('project_subjects', { project_id }).toMatchObject([{ product_id: product.id }]);
  }
  await expectWhole();
  await expect.poll(() => stack.html('/projects/roof-garden'), patiently).toContain('At dusk');

  const reopened = await app.pressForDialog('Edit Roof garden');
  await app.press('History', reopened);
  const link = (await screen.findByText(/^What a project shows, by/)).closest('article');
  await within(link).findByText('Pergolas');
  link.closest('[role=dialog]').querySelector('header button').click();
  await app.press('Cancel', reopened);
  await app.dialogClosed();

  await app.press('Delete', await app.pressForDialog('Delete Roof garden'));
  await stored('project_gallery', { project_id }).toEqual([]);
  await screen.findByText('Live');
  visit('trash');
  await screen.findByText(/1 photo went with it\. Its links to products and trades went with it\./);
  await app.press('Restore Roof garden');
  await expectWhole();
});

test('a product is found among many, and a typed address that is taken is mended in the form', async () => {
  const many = Array.from({ length: 31 }, (_, index) => `Bench ${index}`);
  const drafts = [...many, 'Yurts'].map((category_name) => ({ category_name, is_draft: true }));
  const { data: products } = await service.from('product_categories').insert(drafts).select();
  visit('projects');
  const dialog = await app.pressForDialog('Add a finished job');
  const project_id = new URLSearchParams(location.search).get('add');
  const search = await within(dialog).findByLabelText('Find a product');
  expect(app.queryButton('Yurts', dialog)).toBeUndefined();
  fireEvent.input(search, { target: { value: 'yurt' } });
  await app.press('Yurts', dialog);
  await app.fillIn(dialog, { Title: 'Camp', 'Web address (slug)': 'desert' });
  await app.whileOffline(async () => {
    await save(dialog);
    await add('projects', { title: 'Theirs', slug: 'desert' });
  });

  (await screen.findByText('1 change needs attention')).click();
  await app.press('Open my version');
  await screen.findByText('Products in this job');
  // The form shows what waits with the job, and that can be changed too.
  await waitFor(() => expect(app.queryButton('Yurts')?.getAttribute('aria-pressed')).toBe('true'));
  await app.press('Yurts');
  await app.press('Bench 0');
  await app.fillIn(document.body, { 'Web address (slug)': 'dunes' });
  await save();
  await stored('projects', { id: project_id }).toMatchObject([{ slug: 'dunes' }]);
  await stored('project_subjects', { project_id }).toMatchObject([{ product_id: products[0].id }]);
  await service.from('projects').delete().in('slug', ['desert', 'dunes']);
  await service
    .from('product_categories')
    .delete()
    .in(
      'id',
      products.map(({ id }) => id),
    );
});

test('a photo moves to a trade page that has no row yet, and is edited in that page’s form', async () => {
  const page_name = 'interior-fitouts-bahrain';
  await stored('pages', { page_name }).toEqual([]);
  await using job = await add('projects', { title: 'Lobby', slug: 'lobby' });
  await add('project_gallery', { project_id: job.id, image_url: libraryPhoto, caption: 'Desk' });
  visit(`photos?of=${job.id}&photo=${libraryPhoto.split('/public/')[1]}`);
  await screen.findByText('Gallery, and its main picture');
  await app.press('Move');
  const select = await screen.findByLabelText('Move to');
  const { value } = within(select).getByText(/^Interior/);
  fireEvent.change(select, { target: { value } });
  await app.press('Move 1 photo');
  await stored('page_gallery').toMatchObject([{ page_id: value, caption: 'Desk' }]);
  await stored('project_gallery').toEqual([]);

  visit('pages');
  await app.dialogClosed();
  const dialog = await app.pressForDialog(`Edit ${page_name}`);
  fireEvent.input(screen.getByLabelText('Caption of photo 1'), { target: { value: 'A counter' } });
  await save(dialog);
  await expect.poll(() => stack.html(`/${page_name}`), patiently).toContain('A counter');
  await service.from('pages').delete().match({ page_name }).throwOnError();

  const about = await app.pressForDialog('Edit about');
  expect(within(about).queryByText('Add photos')).toBeNull();
  await app.press('Cancel', about);
  await app.dialogClosed();
});

test('a page with an id of its own keeps its photos through an edit, Trash and back', async () => {
  const values = { id: crypto.randomUUID(), page_name: 'our-yard' };
  await using page = await add('pages', values);
  await add('page_gallery', { page_id: page.id, image_url: libraryPhoto });
  // The title comes last, so a device that shows it also has the photo.
  // Until then the page is named "Our yard", from its address.
  await service.from('pages').update({ title: 'The timber yard' }).eq('id', page.id).throwOnError();
  visit('pages');
  await screen.findByText('The timber yard');
  const dialog = await app.pressForDialog('Edit The timber yard');
  fireEvent.input(screen.getByLabelText('Caption of photo 1'), { target: { value: 'Stacks' } });
  await save(dialog);

  await app.press('Delete', await app.pressForDialog('Delete The timber yard'));
  await stored('page_gallery').toEqual([]);
  visit('trash');
  await app.press('Restore The timber yard');
  await stored('page_gallery').toMatchObject([{ page_id: page.id, caption: 'Stacks' }]);
  await expect.poll(() => stack.html('/our-yard'), patiently).toContain('Stacks');
});
