import { protocol } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import {
  deleteAnyway,
  letGo,
  movePhotos,
  restoreWithMine,
  tryAgain,
} from '../../admin-pwa/src/data/store/answers.ts';
import { undoDelete } from '../../admin-pwa/src/data/store/deletion.ts';
import { sharedBackend, insert, readRow } from '../support/backend.ts';
import { twoDevicesWith } from '../support/device.ts';
import { onlyQuestion, settle, syncInTurn } from '../support/questions.ts';
import { restoreVersion } from '../../admin-pwa/src/data/store/versions.ts';
import { saveOrder } from '../../admin-pwa/src/data/store/positions.ts';
import { pushChanges } from '../../admin-pwa/src/data/sync/push.ts';

const backend = await sharedBackend();
const table = 'product_categories';
const onServer = (id, of = table) => readRow(backend.admin, of, id);
const photoOf = (id) => ({ category_id: id, image_url: 'a.jpg' });

async function changedHereDeletedThere() {
  const { id, tablet, desktop } = await twoDevicesWith(backend);
  await desktop.remove(table, id);
  await tablet.save(table, id, { product_name: 'Panelled' });
  await syncInTurn(desktop, tablet);
  return { id, tablet, question: await onlyQuestion(tablet, 'deleted-there') };
}

test('an edit of a row deleted elsewhere stays until a person lets it go', async () => {
  const { id, tablet, question } = await changedHereDeletedThere();
  await tryAgain(tablet.store, question);
  await tablet.sync();
  await letGo(tablet.store, await onlyQuestion(tablet, 'deleted-there'));
  await settle(tablet);
  expect(await onServer(id)).toBeNull();
});

test('a row deleted elsewhere is restored with my change, and a second tap does nothing', async () => {
  const { id, tablet, question } = await changedHereDeletedThere();
  expect(await restoreWithMine(tablet.store, question)).toBe(true);
  expect(await restoreWithMine(tablet.store, question)).toBe(false);
  await settle(tablet);
  expect(await onServer(id)).toMatchObject({ category_name: 'Doors', product_name: 'Panelled' });
});

test.each(['restored', 'another'])(
  'photos for a deleted category go to the %s one',
  async (target) => {
    const other = await insert(backend.admin, table, { category_name: 'Tables' });
    const { id, tablet, desktop } = await twoDevicesWith(backend);
    const photos = [newId(), newId()];
    for (const photo of photos) await tablet.save('product_gallery', photo, photoOf(id));
    await desktop.remove(table, id);
    await syncInTurn(desktop, tablet);

    const question = await onlyQuestion(tablet, 'deleted-there');
    const categoryId = target === 'restored' ? id : other.id;
    if (target === 'restored') await restoreWithMine(tablet.store, question);
    else await movePhotos(tablet.store, question, { categoryId, position: 1 });
    await settle(tablet);
    for (const photo of photos)
      expect(await onServer(photo, 'product_gallery')).toMatchObject(photoOf(categoryId));
  },
);

test('restoring a category for its photos does not bring back one that was deleted here', async () => {
  const { id, tablet, desktop } = await twoDevicesWith(backend);
  const gallery = 'product_gallery';
  const older = await tablet.save(gallery, newId(), photoOf(id));
  await syncInTurn(tablet, desktop);
  await desktop.remove(table, id);
  await desktop.sync();

  await tablet.save(gallery, older, { caption: 'Edited' });
  await pushChanges(tablet.store, tablet.transport);
  const newer = await tablet.save(gallery, newId(), photoOf(id));
  await saveOrder(tablet.store, gallery, 'Order', [{ id: newer }, { id: older }]);
  await tablet.remove(gallery, older);
  await pushChanges(tablet.store, tablet.transport);
  await restoreWithMine(tablet.store, await onlyQuestion(tablet, 'deleted-there'));
  await settle(tablet);
  expect([await onServer(older, gallery), await onServer(newer, gallery)]).toMatchObject([
    null,
    { id: newer },
  ]);
});

async function deletedHereChangedThere() {
  const { id, tablet, desktop } = await twoDevicesWith(backend);
  const deletion = await tablet.remove(table, id);
  await desktop.save('product_gallery', newId(), photoOf(id));
  await desktop.sync();
  return { id, tablet, deletion };
}

test('a category that has been given a photo elsewhere is deleted only when asked again', async () => {
  const { id, tablet } = await deletedHereChangedThere();
  await tablet.sync();
  expect(await tablet.row(table, id)).toBeDefined();
  await deleteAnyway(tablet.store, await onlyQuestion(tablet, 'deleted-here'));
  await settle(tablet);
  expect(await onServer(id)).toBeNull();
});

test('a delete that was undone asks nothing', async () => {
  const { id, tablet, deletion } = await deletedHereChangedThere();
  await undoDelete(tablet.store, deletion);
  await settle(tablet);
  expect(await onServer(id)).not.toBeNull();
});

async function pageWithCopy() {
  const { tablet } = await twoDevicesWith(backend);
  const name = newId();
  const page = await tablet.save('pages', newId(), { page_name: name });
  const piece = await tablet.save('page_content', newId(), {
    page_slug: name,
    section_identifier: 'body',
    content_value: 'First',
  });
  await tablet.sync();
  return { tablet, page, piece };
}

test('copy for a page that was deleted elsewhere brings the page back with it', async () => {
  const { tablet, page, piece } = await pageWithCopy();
  await tablet.save('page_content', piece, { content_value: 'Mine' });
  await backend.query('delete from public.pages where id = $1', [page]);
  await backend.query('delete from public.page_content where id = $1', [piece]);
  await tablet.sync();
  await restoreWithMine(tablet.store, await onlyQuestion(tablet, 'deleted-there'));
  await settle(tablet);
  expect(await onServer(page, 'pages')).not.toBeNull();
  expect((await onServer(piece, 'page_content')).content_value).toBe('Mine');
});

test('a page’s first version has the copy that was saved with it', async () => {
  const { tablet, page, piece } = await pageWithCopy();
  await tablet.save('page_content', piece, { content_value: 'Second' });
  await tablet.sync();
  const rows = [
    { table: 'pages', id: page },
    { table: 'page_content', id: piece },
  ];
  const { entries } = (await backend.admin.rpc('record_history', { protocol, request: { rows } }))
    .data;
  await restoreVersion(tablet.store, 'Page', entries, entries.at(-1).version);
  expect((await tablet.row('page_content', piece)).content_value).toBe('First');
});

test('photos follow a category that is restored on another device', async () => {
  const { id, tablet, desktop } = await twoDevicesWith(backend);
  const photo = await tablet.save('product_gallery', newId(), photoOf(id));
  const deletion = await desktop.remove(table, id);
  await syncInTurn(desktop, tablet, tablet);
  await onlyQuestion(tablet, 'deleted-there');

  await undoDelete(desktop.store, deletion);
  await syncInTurn(desktop, tablet);
  await settle(tablet);
  expect(await onServer(photo, 'product_gallery')).not.toBeNull();
});

test('the tile of a deleted draft comes back only with that draft, and stays hidden', async () => {
  const { id, tablet } = await twoDevicesWith(backend, { is_draft: true });
  const tile = await tablet.save('home_products', newId(), {
    category_id: id,
    category_name: 'Secret',
  });
  await tablet.sync();
  const deletion = await tablet.remove('home_products', tile);
  await tablet.remove(table, id);
  await tablet.sync();
  const { entries } = (await backend.admin.rpc('list_trash', { protocol })).data;
  expect(entries.find((entry) => entry.id === tile).missingParents).toMatchObject([{ id }]);

  await undoDelete(tablet.store, deletion);
  await tablet.sync();
  await restoreWithMine(tablet.store, await onlyQuestion(tablet, 'deleted-there'));
  await settle(tablet);
  expect((await onServer(tile, 'home_products')).category_id).toBe(id);
  expect(await readRow(backend.visitor, 'home_products', tile)).toBeNull();
});

test('undoing a delete brings back the row’s half-written form', async () => {
  const { id, tablet } = await twoDevicesWith(backend);
  const draft = { table, id, isNew: false, base: {}, values: { alt_text: 'Typed' } };
  await tablet.store.drafts.put(draft);
  const deletion = await tablet.remove(table, id);
  expect(await tablet.store.drafts.count()).toBe(0);
  await undoDelete(tablet.store, deletion);
  expect(await tablet.store.drafts.toArray()).toEqual([draft]);
});
