import { protocol } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { letGo, movePhotos, restoreWithMine } from '../../admin-pwa/src/data/store/answers.ts';
import { undoDelete } from '../../admin-pwa/src/data/store/deletion.ts';
import { reopenParked, saveForm } from '../../admin-pwa/src/data/store/drafts.ts';
import { galleryChanges, photosIn } from '../../admin-pwa/src/editor/gallery/gallery-changes.ts';
import { withGallery } from '../../admin-pwa/src/editor/gallery/with-gallery.ts';
import { partsIn } from '../../admin-pwa/src/editor/parts.ts';
import { savePage } from '../../admin-pwa/src/sections/pages/page-rows.ts';
import { subjectChanges } from '../../admin-pwa/src/sections/projects/subjects.ts';
import { insert, readRow, sharedBackend } from '../support/backend.ts';
import { twoDevicesWith } from '../support/device.ts';

const backend = await sharedBackend();
const trade = 'interior-fitouts-bahrain';
const onServer = (id) => readRow(backend.admin, 'projects', id);
const partsOf = async (table, project_id) =>
  (await backend.admin.from(table).select().match({ project_id }).throwOnError()).data;

/** As the project's form saves a new job with one photo. */
async function addJob(device, values, subjects = []) {
  const id = newId();
  const draft = { table: 'projects', id, isNew: true, base: {}, values: {} };
  const photos = photosIn([{ id: newId(), image_url: await device.addPhoto('projects') }]);
  const alongside = [
    ...subjectChanges({ draft, all: values, touched: { subjects } }),
    ...galleryChanges('project_gallery', { id, name: values.title, seen: [], photos }),
  ];
  await saveForm(device.store, draft, {
    title: values.title,
    values,
    alongside,
    isOneChange: true,
  });
  return id;
}

async function settle(...devices) {
  for (const device of devices) {
    await device.sync();
    expect(await device.outbox()).toEqual({ flowing: [], parked: [] });
  }
}

test.each([
  ['Pantry', 'pantry'],
  ['厨房', 'project'],
])('two devices offline both add jobs called %s, and nobody is asked', async (title, slug) => {
  const { id: product, tablet, desktop } = await twoDevicesWith(backend);
  const ids = [];
  for (const device of [desktop, tablet]) {
    for (const made of [slug, `${slug}-2`])
      ids.push(await addJob(device, { title, slug: made }, [product]));
  }
  await tablet.save('projects', ids[2], { place: 'Saar' });
  await settle(desktop, tablet);

  const jobs = await Promise.all(ids.map(onServer));
  expect(jobs.map((job) => job.slug).toSorted()).toEqual(
    ['', '-2', '-3', '-4'].map((end) => slug + end),
  );
  expect(jobs[2].place).toBe('Saar');
  for (const id of ids) {
    expect(await partsOf('project_gallery', id)).toHaveLength(1);
    expect(await partsOf('project_subjects', id)).toHaveLength(1);
  }
});

test('a job that was retitled offline is numbered past several others, once, whatever replies are lost', async () => {
  const { tablet, desktop } = await twoDevicesWith(backend);
  for (const slug of ['attic', 'attic-2']) await addJob(desktop, { title: 'Attic', slug });
  await settle(desktop);
  const id = await addJob(tablet, { title: 'Attic', slug: 'attic' });
  await tablet.save('projects', id, { title: 'Loft' });

  let pushes = 0;
  tablet.network.fault = (url) => url.includes('sync_push') && pushes++ % 2 === 0 && 'lose reply';
  for (let lost = 0; lost < 3; lost++) await expect(tablet.sync()).rejects.toThrow();
  await settle(tablet);
  expect(await onServer(id)).toMatchObject({ title: 'Loft', slug: 'attic-3' });
  expect(await partsOf('project_gallery', id)).toHaveLength(1);
});

test.each([
  ['deleted', 'shed', async (device, id) => device.remove('projects', id), undefined],
  [
    'deleted and brought back',
    'barn',
    async (device, id) => undoDelete(device.store, await device.remove('projects', id)),
    'barn-2',
  ],
  ['given an address', 'hut', (device, id) => device.save('projects', id, { slug: 'den' }), 'den'],
])('an unsent job whose address is taken asks nothing if it was %s', async (_, slug, act, end) => {
  const { tablet, desktop } = await twoDevicesWith(backend);
  await addJob(desktop, { title: slug, slug });
  const id = await addJob(tablet, { title: slug, slug }, [trade]);
  await act(tablet, id);
  await settle(desktop, tablet);
  expect((await onServer(id))?.slug).toBe(end);
  expect(await partsOf('project_gallery', id)).toHaveLength(end ? 1 : 0);
});

test('an address that a person typed is not changed unasked, and its photos wait for the answer', async () => {
  const { tablet, desktop } = await twoDevicesWith(backend);
  const values = { title: 'Stairs', slug: 'on-the-van' };
  await addJob(desktop, values);
  const id = await addJob(tablet, values, [trade]);
  await settle(desktop);
  await tablet.sync();

  const [question] = await tablet.questions();
  const draft = await reopenParked(tablet.store, question);
  // Its form shows the photo, which can be given a caption there.
  const seen = partsIn(draft.preset, 'project_gallery');
  const photos = photosIn(seen.map(({ base }) => ({ ...base, caption: 'Oak' })));
  await saveForm(tablet.store, draft, {
    title: '',
    values: { ...values, slug: 'on-the-sign' },
    alongside: galleryChanges('project_gallery', { id, name: '', seen, photos }),
  });
  await settle(tablet);
  expect((await onServer(id)).slug).toBe('on-the-sign');
  expect(await partsOf('project_gallery', id)).toMatchObject([{ caption: 'Oak' }]);
  expect(await partsOf('project_subjects', id)).toMatchObject([{ trade }]);
});

test.each([
  ['without it', letGo, 1],
  ['with it restored', restoreWithMine, 2],
])('a job that shows a product deleted meanwhile is sent %s', async (_how, answer, links) => {
  const { id: product, tablet, desktop } = await twoDevicesWith(backend);
  const id = await addJob(tablet, { title: 'Hall', slug: product }, [product, trade]);
  await desktop.remove('product_categories', product);
  await settle(desktop);
  await tablet.sync();

  await answer(tablet.store, (await tablet.questions())[0]);
  await settle(tablet);
  expect(await partsOf('project_gallery', id)).toHaveLength(1);
  expect(await partsOf('project_subjects', id)).toHaveLength(links);
});

test('a deleted product leaves its projects, and each comes back from Trash with its links', async () => {
  const { id: product, tablet, desktop } = await twoDevicesWith(backend);
  const id = await addJob(tablet, { title: 'Study', slug: product }, [product, trade]);
  await settle(tablet);

  // The desktop has not heard of the job, and is not asked about it.
  const productGone = await desktop.remove('product_categories', product);
  await settle(desktop);
  expect(await partsOf('project_subjects', id)).toMatchObject([{ trade }]);
  await undoDelete(desktop.store, productGone);
  await settle(desktop);
  expect(await partsOf('project_subjects', id)).toHaveLength(2);

  const jobGone = await desktop.remove('projects', id);
  await settle(desktop);
  const { entries } = (await backend.admin.rpc('list_trash', { protocol }).throwOnError()).data;
  expect(entries.find((entry) => entry.id === id).companions).toEqual({
    project_gallery: 1,
    project_subjects: 2,
  });
  await undoDelete(desktop.store, jobGone);
  await settle(desktop);
  expect(await partsOf('project_gallery', id)).toHaveLength(1);
  expect(await partsOf('project_subjects', id)).toHaveLength(2);
});

test('two devices choose the same product for a job, and it is one row', async () => {
  const { id: product, tablet, desktop } = await twoDevicesWith(backend);
  const id = await addJob(tablet, { title: 'Porch', slug: product });
  await settle(tablet, desktop);
  for (const device of [tablet, desktop]) {
    const base = await device.row('projects', id);
    const draft = { table: 'projects', id, isNew: false, base, values: {} };
    const alongside = subjectChanges({ draft, all: base, touched: { subjects: [product] } });
    await saveForm(device.store, draft, { title: '', values: {}, alongside });
  }
  await settle(tablet, desktop);
  const [link, ...others] = await partsOf('project_subjects', id);
  expect(others).toEqual([]);

  // The table API derives the same id.
  const again = { project_id: id, product_id: link.product_id };
  expect((await backend.admin.from('project_subjects').insert(again)).error?.code).toBe('23505');
});

/** As a page's form saves a photo, when the page has no row. The form's own id is then not used. */
async function addPagePhoto(device, page_name) {
  const draft = { table: 'pages', id: newId(), isNew: true, base: {}, values: {} };
  const touched = { photos: [{ id: newId(), image_url: await device.addPhoto('pages') }] };
  const { adjust } = withGallery('page_gallery', { adjust: savePage });
  await saveForm(device.store, draft, {
    ...adjust({ draft, all: { page_name }, touched }),
    values: { page_name },
  });
}
const photosOfPage = async (page_name) => {
  const { id } = (await backend.admin.from('pages').select().match({ page_name }).single()).data;
  return (await backend.admin.from('page_gallery').select().match({ page_id: id })).data;
};

test('two devices each give a photo to a trade page that has no row, and it has both', async () => {
  const { tablet, desktop } = await twoDevicesWith(backend);
  for (const device of [tablet, desktop]) await addPagePhoto(device, trade);
  await settle(tablet, desktop);
  expect(await photosOfPage(trade)).toHaveLength(2);
});

test('a photo for a page that has since been given a row with another id can be moved to that', async () => {
  const page_name = 'fire-rated-doors-bahrain';
  const { tablet } = await twoDevicesWith(backend);
  await addPagePhoto(tablet, page_name);
  const { id } = await insert(backend.admin, 'pages', { id: newId(), page_name });
  await tablet.sync();
  await letGo(tablet.store, (await tablet.questions())[0]);
  await tablet.sync();
  await movePhotos(tablet.store, (await tablet.questions())[0], { categoryId: id, position: 0 });
  await settle(tablet);
  expect(await photosOfPage(page_name)).toHaveLength(1);
});
