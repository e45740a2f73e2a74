import { IDBFactory } from 'fake-indexeddb';
import { v7 as newId } from 'uuid';
import { expect, test, vi } from 'vitest';
import { createOperation } from '../../admin-pwa/src/data/store/drafts.ts';
import { readFacts, recordFacts } from '../../admin-pwa/src/data/store/facts.ts';
import { queueChanges } from '../../admin-pwa/src/data/store/outbox.ts';
import { forgetUnusedPhotos } from '../../admin-pwa/src/data/store/photos.ts';
import { forgetRows } from '../../admin-pwa/src/data/store/row-cache.ts';
import { readRows } from '../../admin-pwa/src/data/store/rows.ts';
import { forgetServerContent } from '../../admin-pwa/src/data/store/sign-out.ts';
import { readEntries } from '../../admin-pwa/src/data/store/unsent.ts';
import { pullChanges } from '../../admin-pwa/src/data/sync/pull.ts';
import { pushChanges } from '../../admin-pwa/src/data/sync/push.ts';
import { backendForFile, readRow } from '../support/backend.ts';
import { createDevice, twoDevicesWith } from '../support/device.ts';

const backend = await backendForFile();
const { admin, query } = backend;
const table = 'product_categories';
const onServer = (id) => readRow(admin, table, id);
const nothing = { flowing: [], parked: [] };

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

test('rows held in memory follow another tab, and only those that changed are read again', async () => {
  const disk = new IDBFactory();
  const [tab, other] = [createDevice(backend, admin, disk), createDevice(backend, admin, disk)];
  const [added, kept, edited, deleted] = [newId(), newId(), newId(), newId()];
  const team = () => readRows(tab.store, 'about_team');
  const names = async () => (await team()).map(({ name }) => name);
  for (const id of [kept, edited, deleted]) await other.save('about_team', id, { name: 'Ali' });
  await other.sync();
  const first = await team();
  await other.save(table, newId(), { category_name: 'Another table' });
  await other.sync();
  expect(await team()).toBe(first);

  const wholeReads = vi.spyOn(tab.store.rows, 'where');
  await other.save('about_team', edited, { name: 'Huda' });
  expect(await names()).toEqual(['Ali', 'Huda', 'Ali']);
  await other.save('about_team', added, { name: 'Sara' });
  await other.remove('about_team', deleted);
  await other.sync();
  expect(await names()).toEqual(['Sara', 'Ali', 'Huda']);
  expect(wholeReads).not.toHaveBeenCalled();

  // This tab does not look between two pulls, and the facts list only the second one's rows.
  for (const id of [added, edited]) {
    await other.save('about_team', id, { name: 'Omar' });
    await other.sync();
  }
  expect(await names()).toEqual(['Omar', 'Ali', 'Omar']);
  expect(await tab.row('about_team', kept)).toBe(first[0]);

  await forgetServerContent(other.store);
  expect(await team()).toEqual([]);
});

test('a long pull hands its rows to those held in memory, unless they could not be stored', async () => {
  const device = createDevice(backend);
  const held = () => readRows(device.store, 'redirects');
  await device.sync();
  const before = await held();
  await query(
    `insert into redirects (from_path, to_path) select '/long-' || n, '/' from generate_series(1, 120) n`,
  );

  const put = vi.spyOn(device.store.facts, 'put').mockRejectedValueOnce(new Error('No room'));
  await expect(pullChanges(device.store, device.transport)).rejects.toThrow('No room');
  put.mockRestore();
  expect(await held()).toEqual(before);

  const wholeReads = vi.spyOn(device.store.rows, 'where');
  await pullChanges(device.store, device.transport);
  const pulled = await held();
  expect(pulled).toHaveLength(before.length + 120);
  expect(wholeReads).not.toHaveBeenCalled();
  forgetRows(device.store);
  expect(await held()).toEqual(pulled);
  await query(`delete from redirects where from_path like '/long-%'`);
});

test('a first pull says that it is online from its first page', async () => {
  const device = createDevice(backend);
  await query(`insert into about_team (name) values ('First'), ('Second')`);
  await recordFacts(device.store, { connection: { state: 'signed-out' } });
  const pull = async (since, applied) => {
    if (since) throw new Error('Cut off');
    return device.transport.pull(since, applied, 1);
  };
  await expect(pullChanges(device.store, { pull })).rejects.toThrow('Cut off');
  expect((await readFacts(device.store)).connection).toEqual({ state: 'online' });
  await query(`delete from about_team where name in ('First', 'Second')`);
});

test('the outbox held in memory follows each change of state', async () => {
  const { id, tablet } = await twoDevicesWith(backend);
  async function expectStates(states) {
    const entries = await readEntries(tablet.store);
    expect(entries.map(({ state }) => state)).toEqual(states);
    expect(entries).toEqual(await tablet.store.outbox.toArray());
  }
  await tablet.save(table, id, { category_name: 'Ash doors' });
  await expectStates(['waiting']);
  await pushChanges(tablet.store, tablet.transport);
  await expectStates(['applied']);
  await tablet.save(table, id, { category_name: 'Elm doors' });
  await query(`update ${table} set category_name = 'Teak doors' where id = $1`, [id]);
  await tablet.sync();
  await expectStates(['parked']);
});

test('rows held in memory follow a migration that rewrites them under their old versions', async () => {
  const device = createDevice(backend);
  const id = await device.save('about_team', newId(), { name: 'ali' });
  await device.sync();
  expect(await device.row('about_team', id)).toMatchObject({ name: 'ali' });
  await query(
    `call sync.rewrite_rows('about_team', $$ data || jsonb_build_object('name', initcap(data ->> 'name')) $$)`,
  );
  await device.sync();
  expect(await device.row('about_team', id)).toMatchObject({ name: 'Ali' });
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
  const { id, tablet } = await twoDevicesWith(backend);
  const { pull } = tablet.transport;
  const overtaken = async (since, applied) => {
    const reply = await pull(since, applied);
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
  const { id, tablet } = await twoDevicesWith(backend, { category_slug: slug });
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
  const { id: vanished, tablet } = await twoDevicesWith(backend);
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

test('a photo is not taken for stored when something other than Storage answers 200', async () => {
  const device = createDevice(backend);
  const url = await device.addPhoto('blogs');
  await device.save(table, newId(), { category_name: 'Doors', image_url: url });
  for (const body of ['', 'Sign in to the Wi-Fi', '{}']) {
    device.network.fault = (address) => address.includes('/storage/') && new Response(body);
    await expect(device.sync()).rejects.toMatchObject({ state: 'offline' });
  }
  device.network.fault = () => undefined;
  await device.sync();
  expect((await fetch(url)).status).toBe(200);
});

test('what was read during a transaction that was undone is not shown afterwards', async () => {
  const { store } = createDevice(backend);
  const names = async () => (await readRows(store, 'about_team')).map(({ name }) => name);
  const add = (name) =>
    queueChanges(store, [
      { title: name, operations: [createOperation('about_team', newId(), { name })] },
    ]);
  const undone = (work) =>
    expect(
      store.transaction('rw', store.tables, async () => {
        await work();
        await readRows(store, 'about_team');
        throw new Error('Undone');
      }),
    ).rejects.toThrow('Undone');

  for (const name of ['Oak', 'Ash']) await add(name);
  await undone(() => store.outbox.limit(1).delete());
  expect(await names()).toEqual(['Oak', 'Ash']);
  await undone(() => add('Never').then(() => add('Saved')));
  for (const name of ['Elm', 'Yew']) await add(name);
  expect(await names()).toEqual(['Oak', 'Ash', 'Elm', 'Yew']);
});
