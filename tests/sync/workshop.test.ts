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
