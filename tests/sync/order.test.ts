import { byPosition } from '@joinery/shared/content/order';
import { protocol } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { movePhotos } from '../../admin-pwa/src/data/store/answers.ts';
import { restorationOf } from '../../admin-pwa/src/data/store/deletion.ts';
import { reopenParked, saveForm } from '../../admin-pwa/src/data/store/drafts.ts';
import { queueChanges } from '../../admin-pwa/src/data/store/outbox.ts';
import { nextPosition, saveOrder } from '../../admin-pwa/src/data/store/positions.ts';
import { readRows } from '../../admin-pwa/src/data/store/rows.ts';
import { sharedBackend, insert } from '../support/backend.ts';
import { twoDevicesWith } from '../support/device.ts';

const backend = await sharedBackend();
const table = 'product_gallery';

const inOrder = (rows, id) => rows.filter((row) => row.category_id === id).toSorted(byPosition());
const written = (rows) => rows.map((row) => row.caption + row.position).join(' ');
const listOf = async (device, id) => inOrder(await readRows(device.store, table), id);
const photo = async (device, id, name) =>
  (await listOf(device, id)).find(({ caption }) => caption === name);

async function onServer(id, ...devices) {
  for (const device of devices) {
    await device.sync();
    expect(await device.outbox()).toEqual({ flowing: [], parked: [] });
  }
  return written(
    inOrder((await backend.admin.from(table).select().eq('category_id', id)).data, id),
  );
}

/** Takes a gallery such as "a1 b2": captions with their positions, or "?" for none. */
async function gallery(stored) {
  const devices = await twoDevicesWith(backend);
  for (const [, caption, position] of stored.matchAll(/([a-z])(\d+|\?)/g))
    await insert(backend.admin, table, {
      category_id: devices.id,
      image_url: 'a.jpg',
      caption,
      position: position === '?' ? null : position,
    });
  await devices.tablet.sync();
  await devices.desktop.sync();
  return devices;
}

async function add(device, category_id, captions, typed) {
  for (const caption of captions) {
    const position = typed ?? nextPosition(await listOf(device, category_id));
    await device.save(table, newId(), { category_id, image_url: 'a.jpg', caption, position });
  }
}

test.each(['AAABBB', 'ABABAB', 'ABBBAA', 'AABABB'])(
  'two offline batches stay whole when their photos arrive as %s',
  async (arrivals) => {
    const { id, tablet, desktop } = await gallery('x1');
    await add(tablet, id, 'abc');
    await add(desktop, id, 'def');
    const queues = {
      A: await tablet.store.outbox.toArray(),
      B: await desktop.store.outbox.toArray(),
    };
    for (const device of arrivals) {
      const { mutationId, operations } = queues[device].shift();
      await tablet.transport.push([JSON.stringify({ id: mutationId, operations })]);
    }
    expect(await onServer(id, tablet, desktop)).toBe('x1 a2 b3 c4 d5 e6 f7');
  },
);

test('new photos follow imported ones that have no position, offline too', async () => {
  const { id, tablet, desktop } = await gallery('x1 y? z?');
  await add(tablet, id, 'ab');
  await add(desktop, id, 'd');
  expect(written(await listOf(tablet, id))).toBe('x1 y2 z3 a4 b5');
  expect(await onServer(id, tablet, desktop)).toBe('x1 y2 z3 a4 b5 d6');
});

test('a reorder that was made offline does not mix with another device’s batch', async () => {
  const { id, tablet, desktop } = await gallery('x1');
  await add(tablet, id, 'ab');
  await add(desktop, id, 'de');
  await saveOrder(desktop.store, table, 'Order', (await listOf(desktop, id)).toReversed());
  expect(await onServer(id, tablet, desktop)).toBe('e1 d2 x3 a4 b5');
});

test.each([
  ['a1 b2 c3', 'c', 2, 'a1 c2 b3'],
  ['a1 b2 c3 d4', 'a', 3, 'b1 c2 a3 d4'],
  ['a1 b2 c3', 'a', 9, 'b2 c3 a9'],
  ['a1 b2 c5', 'n', 1, 'n1 a2 b3 c5'],
  ['a0 b1', 'n', 0, 'n0 a1 b2'],
  ['a0 b0 c0', 'c', 2, 'a1 c2 b3'],
  ['a1 b2 c2 d3', 'a', 3, 'b1 c2 a3 d4'],
])('in %s, giving %s position %i makes %s, offline too', async (stored, name, position, result) => {
  const { id, tablet } = await gallery(stored);
  const row = await photo(tablet, id, name);
  await (row ? tablet.save(table, row.id, { position }) : add(tablet, id, name, position));
  expect(written(await listOf(tablet, id))).toBe(result);
  expect(await onServer(id, tablet)).toBe(result);
});

test('a photo that moves to another category goes last, and History shows no renumbering', async () => {
  const other = await gallery('x1 y2');
  const { id, tablet } = await gallery('a1 b2');
  await add(other.desktop, other.id, 'z');
  await tablet.save(table, (await photo(tablet, id, 'a')).id, { category_id: other.id });
  expect(written(await listOf(tablet, other.id))).toBe('x1 y2 a3');
  expect(await onServer(other.id, other.desktop, tablet)).toBe('x1 y2 z3 a4');

  const rows = [{ table, id: (await photo(tablet, other.id, 'a')).id }];
  const { data } = await backend.admin.rpc('record_history', { request: { rows }, protocol });
  expect(data.entries.map(({ earlier }) => earlier?.category_id)).toEqual([id, undefined]);
});

test('a photo that comes back from Trash takes its place again', async () => {
  const { id, tablet } = await gallery('a1 b2 c3');
  const row = await photo(tablet, id, 'b');
  await tablet.remove(table, row.id);
  await saveOrder(tablet.store, table, 'Order', await listOf(tablet, id));
  await tablet.sync();
  await queueChanges(tablet.store, [restorationOf({ table, id: row.id }, row)]);
  expect(await onServer(id, tablet)).toBe('a1 b2 c3');
});

test('a photo that comes back to a gallery that was never ordered moves nothing', async () => {
  const { id, tablet } = await gallery('a0 b0 c0');
  const row = await photo(tablet, id, 'b');
  await tablet.remove(table, row.id);
  await tablet.sync();
  await queueChanges(tablet.store, [restorationOf({ table, id: row.id }, row)]);
  expect(await onServer(id, tablet)).toBe('a0 b0 c0');
});

test.each([
  ['the answer', 'x5 y6 b7 a8'],
  ['a form', 'x5 y6 a7'],
])('photos that %s moves from a deleted category go last', async (way, result) => {
  const other = await gallery('x5 y6');
  const { id, tablet, desktop } = await gallery('');
  await add(tablet, id, way === 'the answer' ? 'ab' : 'a');
  await saveOrder(tablet.store, table, 'Order', (await listOf(tablet, id)).toReversed());
  await desktop.remove('product_categories', id);
  await desktop.sync();
  await tablet.sync();

  const [question] = await tablet.questions();
  if (way === 'the answer')
    await movePhotos(tablet.store, question, { categoryId: other.id, position: 7 });
  else {
    const draft = await reopenParked(tablet.store, question);
    await saveForm(tablet.store, draft, {
      title: 'a',
      values: { ...draft.values, category_id: other.id },
    });
  }
  expect(await onServer(other.id, tablet)).toBe(result);
});

test('making room in a draft’s gallery asks for no publish', async () => {
  const { id, tablet } = await gallery('a1 b2');
  const categories = backend.admin.from('product_categories');
  await categories.update({ is_draft: true }).eq('id', id).throwOnError();
  const version = async () => (await backend.admin.rpc('site_version').throwOnError()).data;
  const before = await version();
  const values = { category_id: id, image_url: 'a.jpg', caption: 'n', position: 1 };
  const operations = [{ kind: 'create', table, id: newId(), base: {}, values }];
  await tablet.transport.push([JSON.stringify({ id: newId(), operations })]);
  expect([await onServer(id, tablet), await version()]).toEqual(['n1 a2 b3', before]);
});
