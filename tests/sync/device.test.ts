import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { reopenParked, saveForm } from '../../admin-pwa/src/store/drafts.ts';
import {
  discardParked,
  keepMine,
  queueChange,
  retryParked,
} from '../../admin-pwa/src/store/outbox.ts';
import { forgetUnusedPhotos } from '../../admin-pwa/src/store/photos.ts';
import { pullChanges } from '../../admin-pwa/src/sync/pull.ts';
import { pushChanges } from '../../admin-pwa/src/sync/push.ts';
import { backendForFile, insert, readRow } from '../support/backend.ts';
import { createDevice } from '../support/device.ts';

const backend = await backendForFile();
const { admin, query } = backend;
const table = 'product_categories';
const onServer = (id) => readRow(admin, table, id);
const nothing = { flowing: [], parked: [] };

async function twoDevicesWith(values) {
  const { id } = await insert(admin, table, { category_name: 'Doors', ...values });
  const [tablet, desktop] = [createDevice(backend), createDevice(backend)];
  await Promise.all([tablet.sync(), desktop.sync()]);
  return { id, tablet, desktop };
}

test('a save shows at once, with no request, and every later edit of it arrives in order', async () => {
  const device = createDevice(backend);
  const id = newId();
  for (let edit = 1; edit <= 60; edit++)
    await device.save(table, id, { category_name: `Doors ${edit}` });
  expect(await device.row(table, id)).toMatchObject({ category_name: 'Doors 60', is_draft: false });
  expect(device.network.requests).toEqual([]);

  await device.sync();
  expect((await onServer(id)).category_name).toBe('Doors 60');
  expect(await device.row(table, id)).toEqual(await onServer(id));
  expect(await device.outbox()).toEqual(nothing);
});

test('losing the replies to an upload and a push leaves one file and one row', async () => {
  const device = createDevice(backend);
  const url = await device.addPhoto('home-services');
  const id = await device.save('home_services', newId(), { title: 'Doors', image_url: url });
  for (const step of ['/storage/', 'sync_push']) {
    device.network.fault = (address) => address.includes(step) && 'lose reply';
    await expect(device.sync()).rejects.toThrow('offline');
  }
  device.network.fault = () => undefined;
  await device.sync();

  expect(await query('select from sync.log where row_id = $1', [id])).toHaveLength(1);
  expect((await admin.storage.from('home-services').list()).data).toHaveLength(1);
  expect(await device.outbox()).toEqual(nothing);
});

test('an applied change stays on screen until a pull begun after it has ended', async () => {
  const { id, tablet } = await twoDevicesWith();
  const { pull } = tablet.transport;
  const overtaken = async (since) => {
    const reply = await pull(since);
    await tablet.save(table, id, { category_name: 'Oak doors' });
    await pushChanges(tablet.store, tablet.transport);
    return reply;
  };
  await pullChanges(tablet.store, { pull: overtaken });
  expect((await tablet.row(table, id)).category_name).toBe('Oak doors');
});

test('a row waits for its photo and its children for it, while other words go ahead', async () => {
  const device = createDevice(backend);
  const url = await device.addPhoto('product-categories');
  const pictured = await device.save(table, newId(), {
    category_name: 'Doors',
    category_image_url: url,
  });
  const child = await device.save('product_category_details', newId(), { category_id: pictured });
  const plain = await device.save(table, newId(), { category_name: 'Tables' });

  await pushChanges(device.store, device.transport);
  expect([await onServer(pictured), await onServer(plain)]).toMatchObject([null, { id: plain }]);
  await forgetUnusedPhotos(device.store, Infinity);
  await device.sync();
  expect((await fetch((await onServer(pictured)).category_image_url)).status).toBe(200);
  expect(await readRow(admin, 'product_category_details', child)).not.toBeNull();

  await forgetUnusedPhotos(device.store, 0);
  expect(await device.store.photoBytes.count()).toBe(0);
});

test('a slug is not taken before the change that frees it has gone', async () => {
  const slug = newId();
  const { id, tablet } = await twoDevicesWith({ category_slug: slug });
  const url = await tablet.addPhoto('product-categories');
  await tablet.save(table, id, { category_slug: newId(), category_image_url: url });
  const taker = await tablet.save(table, newId(), { category_name: 'Doors', category_slug: slug });
  await pushChanges(tablet.store, tablet.transport);
  await tablet.sync();
  expect((await onServer(taker)).category_slug).toBe(slug);
});

test('a missing bucket holds its photos and parks nothing; a refused file is parked', async () => {
  const device = createDevice(backend);
  const save = async (...photo) =>
    device.save(table, newId(), {
      category_name: 'Doors',
      image_url: await device.addPhoto(...photo),
    });
  const [held, refused] = [await save('no-such-bucket'), await save('blogs', 'image/svg+xml')];
  await device.sync();
  expect(await device.outbox()).toMatchObject({
    flowing: [{ title: held, state: 'waiting' }],
    parked: [{ entry: { title: refused, problem: { code: '415' } } }],
  });
});

test('two devices edit different fields, and nobody is asked', async () => {
  const { id, tablet, desktop } = await twoDevicesWith();
  await tablet.save(table, id, { category_name: 'Oak doors', product_name: null });
  await desktop.save(table, id, { category_name: 'Doors', product_name: 'Panelled' });
  for (const device of [desktop, tablet, desktop]) await device.sync();
  for (const device of [desktop, tablet]) {
    expect(await device.row(table, id)).toMatchObject({
      category_name: 'Oak doors',
      product_name: 'Panelled',
    });
    expect(await device.outbox()).toEqual(nothing);
  }
});

test('a form opened before a pull does not overwrite the newer value unasked', async () => {
  const { id, tablet, desktop } = await twoDevicesWith();
  const saveOpenForm = await tablet.openForm(table, id);
  await desktop.save(table, id, { category_name: 'Theirs' });
  await desktop.sync();
  await tablet.sync();
  await saveOpenForm({ category_name: 'Mine' });
  await tablet.sync();

  const [parking] = (await tablet.outbox()).parked;
  expect(parking.entry.problem.conflicts).toMatchObject([
    { field: 'category_name', theirs: 'Theirs' },
  ]);
  expect((await tablet.row(table, id)).category_name).toBe('Theirs');

  const draft = await reopenParked(tablet.store, parking);
  await saveForm(tablet.store, draft, {
    title: id,
    values: { category_name: draft.values.category_name },
  });
  await tablet.sync();
  expect((await onServer(id)).category_name).toBe('Mine');
});

test('a taken slug is parked with what builds on it; once corrected, all of it goes', async () => {
  const slug = newId();
  const { tablet } = await twoDevicesWith({ category_slug: slug });
  const id = await tablet.save(table, newId(), { category_name: 'Doors', category_slug: slug });
  await tablet.save(table, id, { product_name: 'Panelled' });
  const child = await tablet.save('product_gallery', newId(), {
    category_id: id,
    image_url: 'a.jpg',
  });
  const other = await tablet.save(table, newId(), { category_name: 'Tables' });
  await tablet.sync();

  const { parked, flowing } = await tablet.outbox();
  expect([flowing.length, parked.length, parked[0].followers.length]).toEqual([0, 1, 2]);
  expect(await onServer(other)).not.toBeNull();

  const draft = await reopenParked(tablet.store, parked[0]);
  await saveForm(tablet.store, draft, {
    title: id,
    values: { ...draft.values, category_slug: newId() },
  });
  await tablet.sync();
  expect((await onServer(id)).product_name).toBe('Panelled');
  expect(await readRow(admin, 'product_gallery', child)).not.toBeNull();
  expect(await tablet.outbox()).toEqual(nothing);
});

test('an edit of a row deleted elsewhere stays until a person discards it', async () => {
  const { id, tablet, desktop } = await twoDevicesWith();
  const base = await desktop.row(table, id);
  await queueChange(desktop.store, {
    title: id,
    operations: [{ kind: 'delete', table, id, base, values: {} }],
  });
  await tablet.save(table, id, { product_name: 'Panelled' });
  await desktop.sync();
  await tablet.sync();

  const [{ entry }] = (await tablet.outbox()).parked;
  await retryParked(tablet.store, entry.sequence);
  await tablet.sync();
  expect((await tablet.outbox()).parked).toHaveLength(1);
  await discardParked(tablet.store, entry.sequence);
  expect([await tablet.outbox(), await onServer(id)]).toEqual([nothing, null]);
});

test('an account removed from the administrators keeps its work, and parks nothing', async () => {
  const { id: userId, client } = await backend.newAccount();
  const device = createDevice(backend, client);
  const id = await device.save(table, newId(), { category_name: 'Doors' });
  await expect(device.sync()).rejects.toThrow('forbidden');
  expect(await device.outbox()).toMatchObject({ flowing: [{ state: 'waiting' }], parked: [] });

  await query('insert into public.admins (user_id) values ($1)', [userId]);
  await device.sync();
  expect(await onServer(id)).not.toBeNull();
});

test('after a restore the device reloads its content, and sends again what the server lost', async () => {
  const { id: vanished, tablet } = await twoDevicesWith();
  const lost = await tablet.save(table, newId(), { category_name: 'Accepted, then lost' });
  await pushChanges(tablet.store, tablet.transport);
  await query('delete from public.product_categories where id in ($1, $2)', [vanished, lost]);
  await query('delete from sync.log where row_id in ($1, $2)', [vanished, lost]);
  await query('delete from sync.receipts where true');

  await pullChanges(tablet.store, tablet.transport);
  expect(await tablet.row(table, vanished)).toBeUndefined();
  await tablet.sync();
  expect((await onServer(lost)).category_name).toBe('Accepted, then lost');
});

test('a photo that keeps failing holds up no other', async () => {
  const device = createDevice(backend);
  const [bad, good] = [await device.addPhoto('blogs'), await device.addPhoto('blogs')];
  await device.save(table, newId(), { category_name: 'Doors', image_url: bad });
  await device.save(table, newId(), { category_name: 'Doors', image_url: good });
  device.network.fault = (address) =>
    address.endsWith(bad.slice(-20)) && Response.json({ message: 'Broken' }, { status: 500 });
  await expect(device.sync()).rejects.toThrow('Broken');
  expect((await fetch(good)).status).toBe(200);
});

test('an edit of a new row that was parked while its form was open joins it', async () => {
  const slug = newId();
  const { tablet } = await twoDevicesWith({ category_slug: slug });
  const id = await tablet.save(table, newId(), { category_name: 'Doors', category_slug: slug });
  const saveOpenForm = await tablet.openForm(table, id);
  await tablet.sync();
  await saveOpenForm({ category_slug: 'corrected' });
  await tablet.sync();
  const { parked } = await tablet.outbox();
  expect(parked).toHaveLength(1);
  expect((await reopenParked(tablet.store, parked[0])).values.category_slug).toBe('corrected');
});

test('keeping mine settles a conflict', async () => {
  const { id, tablet, desktop } = await twoDevicesWith();
  await tablet.save(table, id, { category_name: 'Mine' });
  await desktop.save(table, id, { category_name: 'Theirs', product_name: 'Theirs too' });
  for (const device of [desktop, tablet]) await device.sync();
  await keepMine(tablet.store, (await tablet.outbox()).parked[0].entry);
  await tablet.sync();
  expect(await onServer(id)).toMatchObject({ category_name: 'Mine', product_name: 'Theirs too' });
});
