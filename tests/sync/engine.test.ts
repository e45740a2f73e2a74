import { getEventListeners } from 'node:events';
// The whole engine on a poor signal, with a wrong clock, and when the server turns it away.
import { protocol } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import { expect, test, vi } from 'vitest';
import { guardedFetch } from '../../admin-pwa/src/data/backend/guarded-fetch.ts';
import { serverNow } from '../../admin-pwa/src/data/store/server-time.ts';
import { recordFacts } from '../../admin-pwa/src/data/store/facts.ts';
import { pushChanges } from '../../admin-pwa/src/data/sync/push.ts';
import { askPublisher } from '../../admin-pwa/src/data/sync/watch-site.ts';
import { listen } from '../../scripts/listen.ts';
import { backendForFile, insert, readRow } from '../support/backend.ts';
import { createDevice } from '../support/device.ts';

const backend = await backendForFile();
const { admin, query } = backend;
const until = (read) => expect.poll(read, { timeout: 60_000 });
const post = (length) => ({ title: 'Oak', slug: newId(), body_content: 'a'.repeat(length) });
const enquiries = 'contact_form_submissions';
const visitor = {
  name: 'Sam',
  email: 'sam@example.com',
  phone: '39000000',
  subject: 'Doors',
  message: 'Two',
};

test('on a link that carries 150 kB at a time, all that fits gets through both ways', async () => {
  const device = createDevice(backend);
  await device.sync();
  device.network.longestReply = 150_000;
  device.network.fault = (_address, { body }) => body?.length > 150_000 && 'lose request';
  const huge = await device.save('blogs', newId(), post(190_000));
  for (let count = 0; count < 3; count++) await device.save('blogs', newId(), post(100_000));
  await device.save('about_team', newId(), { name: 'Noor' });
  for (let count = 0; count < 6; count++) await insert(admin, 'blogs', post(100_000));
  const { id } = await insert(admin, enquiries, visitor);

  await using _running = device.run();
  await until(() => device.row(enquiries, id)).toBeDefined();
  await until(device.outbox).toMatchObject({ flowing: [{ title: huge }], parked: [] });
  expect(await query('select from blogs')).toHaveLength(9);
});

test('a pull does not wait for a push that hangs', async () => {
  const device = createDevice(backend);
  const hanging = Promise.withResolvers();
  await device.save('about_team', newId(), { name: 'Noor' });
  const { id } = await insert(admin, 'about_team', { name: 'Sam' });
  await using _running = device.run({
    transport: { ...device.transport, push: () => hanging.promise },
  });
  await until(() => device.row('about_team', id)).toBeDefined();
  hanging.reject(new Error('Cut off'));
});

test('a photo that is always cut off holds up no other', async () => {
  const device = createDevice(backend);
  const [large, small] = [await device.addPhoto('blogs'), await device.addPhoto('blogs')];
  await device.save('about_team', newId(), { name: 'Large', image_url: large });
  const id = await device.save('about_team', newId(), { name: 'Small', image_url: small });
  device.network.fault = (address) => address.endsWith(large.slice(-20)) && 'lose request';
  await using _running = device.run();
  await until(() => readRow(admin, 'about_team', id)).not.toBeNull();
});

test('a full device sends its photos and frees them, though no pull can finish', async () => {
  const device = createDevice(backend);
  const id = await device.save('about_team', newId(), {
    name: 'Noor',
    image_url: await device.addPhoto('blogs'),
  });
  const refuse = () => Promise.reject(new DOMException('No room', 'QuotaExceededError'));
  device.store.rows.bulkPut = device.store.reserve.bulkPut = refuse;
  const onFull = vi.fn();
  await using _running = device.run({ onFull });
  await until(() => device.store.photoBytes.count()).toBe(0);
  expect((await fetch((await readRow(admin, 'about_team', id)).image_url)).status).toBe(200);
  expect(onFull.mock.calls).toEqual([[true]]);
});

test('an upload is given time by its bytes, and more after it has timed out', async () => {
  await using silent = await listen('127.0.0.1', 0, 'PORT');
  silent.answerWith(() => {});
  const request = guardedFetch();
  const timers = vi.spyOn(globalThis, 'setTimeout');
  async function timeGiven() {
    timers.mockClear();
    const sending = request(silent.url, { method: 'POST', body: 'خ'.repeat(400_000) });
    const [[giveUp, milliseconds]] = timers.mock.calls;
    giveUp();
    await expect(sending).rejects.toThrow('abort');
    return milliseconds;
  }
  expect([await timeGiven(), await timeGiven()]).toEqual([120_000, 220_000]);
  timers.mockRestore();
});

test('large PNG thumbnails are made again from their own bytes, with no download', async () => {
  const device = createDevice(backend);
  await device.addPhoto('about-team', 'image/png');
  await device.addPhoto('about-team', 'image/webp');
  device.network.fault = (address) => address.includes('/storage/') && 'lose request';
  const makeThumbnail = vi.fn(async () => ({ bytes: new ArrayBuffer(1), type: 'image/webp' }));
  await using _running = device.run({ makeThumbnail });
  const sizes = async () =>
    (await device.store.thumbnails.toArray()).map(({ type, bytes }) => [type, bytes.byteLength]);
  await expect.poll(sizes, { timeout: 30_000 }).toEqual([
    ['image/webp', 1],
    ['image/webp', 36],
  ]);
  expect(makeThumbnail).toHaveBeenCalledOnce();
});

test('a request ends when sync stops, and leaves no listener behind', async () => {
  await using silent = await listen('127.0.0.1', 0, 'PORT');
  silent.answerWith(() => {});
  const stopping = new AbortController();
  const request = guardedFetch(stopping.signal);
  await expect(request(silent.url, { signal: AbortSignal.abort('mine') })).rejects.toBe('mine');
  expect(getEventListeners(stopping.signal, 'abort')).toEqual([]);
  const sending = request(silent.url);
  stopping.abort('stopped');
  await expect(sending).rejects.toBe('stopped');
});

test('a change on which a whole push fails is parked, but not for a server that fails on all', async () => {
  const device = createDevice(backend);
  const ids = [];
  for (const name of ['Ash', 'Slow', 'Elm'])
    ids.push(await device.save('about_team', newId(), { name }));
  const timeout = () => Response.json({ code: '57014', message: 'Timed out' }, { status: 500 });

  device.network.fault = timeout;
  await expect(pushChanges(device.store, device.transport)).rejects.toThrow('Timed out');
  expect((await device.outbox()).parked).toEqual([]);

  device.network.fault = (_address, { body }) => body.includes('Slow') && timeout();
  await device.sync();
  expect(await device.outbox()).toMatchObject({
    flowing: [],
    parked: [{ entry: { title: ids[1], problem: { status: 'refused', message: 'Timed out' } } }],
  });
});

test('a build that is put off is not called stalled, until it has had its ten minutes', async () => {
  const { store, facts } = createDevice(backend);
  const ago = (minutes) => new Date(Date.parse(serverNow()) - minutes * 60_000).toISOString();
  await recordFacts(store, { databaseVersion: { version: 1, changedAt: ago(120) } });
  const wait = { until: ago(-5), used: 40, allowed: 450 };
  const kinds = [];
  for (const answer of [{ wait }, { startedAt: ago(1) }, { startedAt: ago(11) }]) {
    await askPublisher(store, { publish: async () => ({ state: 'publishing', ...answer }) });
    kinds.push((await facts()).publishTrouble?.kind);
  }
  expect(kinds).toEqual(['waiting', undefined, 'stalled']);
});

test('with the device’s clock a year ahead, the server’s time decides', async () => {
  const device = createDevice(backend);
  await insert(admin, 'about_team', { name: 'Just now' });
  const { pull } = device.transport;
  const year = 365 * 86_400_000;
  const yearAgo = (time) => new Date(Date.parse(time) - year).toISOString();
  const transport = {
    ...device.transport,
    async pull(...parts) {
      const { now, site, ...reply } = await pull(...parts);
      return { ...reply, now: yearAgo(now), site: { ...site, changedAt: yearAgo(site.changedAt) } };
    },
    publish: vi.fn(async () => ({ state: 'publishing' })),
  };
  let now = 0;
  const after = (delay, call) =>
    clearTimeout.bind(
      null,
      setTimeout(() => call((now += delay))),
    );
  {
    await using _running = device.run({ transport, clock: { now: () => now, after } });
    await until(() => transport.publish.mock.calls.length).toBeGreaterThan(1);
  }
  expect((await device.facts()).publishTrouble).toBeUndefined();
  expect(serverNow().slice(0, 4)).toBe(yearAgo(new Date().toISOString()).slice(0, 4));
});

test('a removed administrator’s device drops the enquiries, and keeps its unsent work', async () => {
  const { id: userId, client } = await backend.newAccount();
  await query('insert into public.admins (user_id) values ($1)', [userId]);
  await insert(admin, enquiries, visitor);
  const device = createDevice(backend, client);
  await device.sync();
  await query('delete from public.admins where user_id = $1', [userId]);
  await device.save('about_team', newId(), { name: 'Unsent' });

  await using _running = device.run();
  await until(device.facts).toMatchObject({ connection: { state: 'forbidden' } });
  expect(await device.store.rows.count()).toBe(0);
  expect(await device.outbox()).toMatchObject({ flowing: [{ state: 'waiting' }], parked: [] });
});

test.each([
  [protocol + 1, 'app-outdated', true],
  [protocol - 1, 'server-outdated', false],
])(
  'to a server on protocol %i the device is %s, and keeps its work',
  async (number, state, updates) => {
    const device = createDevice(backend);
    await device.save('about_team', newId(), { name: 'Unsent' });
    const refusal = { code: 'P0001', hint: 'update-needed', details: String(number), message: '' };
    device.network.fault = () => Response.json(refusal, { status: 400 });
    const onOutdated = vi.fn();
    {
      await using _running = device.run({ onOutdated });
      await until(device.facts).toMatchObject({ connection: { state } });
    }
    expect(onOutdated.mock.calls.length > 0).toBe(updates);
    expect(await device.outbox()).toMatchObject({ flowing: [{ state: 'waiting' }], parked: [] });
  },
);
