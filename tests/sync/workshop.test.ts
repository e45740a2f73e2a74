import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { undoDelete } from '../../admin-pwa/src/data/store/deletion.ts';
import { readRowStates } from '../../admin-pwa/src/data/store/row-state.ts';
import { readContent } from '../../admin-pwa/src/data/store/rows.ts';
import { snapshotOf } from '../../admin-pwa/src/data/store/snapshot.ts';
import { insert, readRow, sharedBackend } from '../support/backend.ts';
import { createDevice } from '../support/device.ts';
import { holdPhotos } from '../support/workshop.ts';

const backend = await sharedBackend();
const table = 'product_gallery';

test('a photo that the database holds does not conflict with the device that took it', async () => {
  await using _holding = await holdPhotos(backend.admin);
  const gates = await insert(backend.admin, 'product_categories', { category_name: 'Gates' });
  const fitter = await backend.newAccount({ role: 'photos' });
  const tablet = createDevice(backend, fitter.client);
  await tablet.sync();

  const id = newId();
  const image_url = await tablet.addPhoto('product-gallery');
  await tablet.save(table, id, { category_id: gates.id, image_url, position: 1 });
  const saveLater = await tablet.openForm(table, id);
  await tablet.save(table, id, { alt_text: 'A gate' });
  await undoDelete(tablet.store, await tablet.remove(table, id));
  await tablet.sync();
  await saveLater({ caption: 'Teak' });
  await tablet.sync();

  expect(await tablet.outbox()).toEqual({ flowing: [], parked: [] });
  expect(await readRow(backend.admin, table, id)).toMatchObject({
    alt_text: 'A gate',
    caption: 'Teak',
    is_draft: true,
    added_by: fitter.id,
  });

  // It waits by itself: its product is no draft, and a preview has that page without it.
  const [photo, product] = [
    { table, id },
    { table: 'product_categories', id: gates.id },
  ];
  const records = [{ own: [photo], parent: product }, { own: [product, photo] }];
  expect(await readRowStates(tablet.store, records)).toEqual(['held', 'synced']);
  const { tables, withheld } = snapshotOf(await readContent(tablet.store));
  expect(tables[table].map((row) => row.id)).not.toContain(id);
  expect(withheld).not.toContain(`/product/${gates.id}`);
});

const edit = (client, from, id, values) =>
  client.from(from).update(values).eq('id', id).throwOnError();

/** The fitter's `change` reaches the server between the owner's approval and its sending. */
async function approveDuring(change, from, id, approval) {
  const phone = createDevice(backend, backend.admin);
  await phone.sync();
  await phone.save(from, id, approval);
  await change();
  await phone.sync();
  const { parked } = await phone.outbox();
  const row = await readRow(backend.admin, from, id);
  return [parked.length, row.is_draft && !row.publish_at ? 'waits' : 'approved'];
}

test('an approval does not cover a held photo that was changed after it was seen', async () => {
  const { client } = await backend.newAccount({ role: 'photos' });
  const doors = await insert(backend.admin, 'product_categories', { category_name: 'Doors' });
  const { id } = await insert(client, table, {
    category_id: doors.id,
    image_url: 'a.jpg',
    is_draft: true,
  });
  const approve = (values) =>
    approveDuring(() => edit(client, table, id, values), table, id, { is_draft: false });

  expect(await approve({ image_url: 'b.jpg' })).toEqual([1, 'waits']);
  expect(await approve({ caption_ar: 'بلوط' })).toEqual([1, 'waits']);
  expect(await approve({ position: 7 })).toEqual([0, 'approved']);
});

test.each([{ is_draft: false }, { publish_at: '2999-01-01T00:00:00+00:00' }])(
  'approving a project with %j covers only the words, photos and subjects that were seen',
  async (approval) => {
    const { client } = await backend.newAccount({ role: 'photos' });
    const { id } = await insert(client, 'projects', {
      title: 'Majlis',
      slug: newId(),
      is_draft: true,
    });
    const addPhoto = () =>
      insert(client, 'project_gallery', { project_id: id, image_url: 'a.jpg' });
    const photo = await addPhoto();
    const approve = (change) => approveDuring(change, 'projects', id, approval);

    for (const change of [
      () => edit(client, 'projects', id, { title: 'Porch' }),
      () => edit(client, 'project_gallery', photo.id, { image_url: 'b.jpg' }),
      () =>
        insert(client, 'project_subjects', { project_id: id, trade: 'interior-fitouts-bahrain' }),
      addPhoto,
    ])
      expect(await approve(change)).toEqual([1, 'waits']);
    const move = () => edit(client, 'project_gallery', photo.id, { position: 7 });
    expect(await approve(move)).toEqual([0, 'approved']);
  },
);
