import { protocol } from '@joinery/shared/sync/protocol';
import { addDays, todayInBahrain } from '@joinery/shared/text/dates';
import { v7 as newId } from 'uuid';
import { describe, expect, onTestFinished, test } from 'vitest';
import { recordFacts } from '../../admin-pwa/src/data/store/facts.ts';
import { readRowStates } from '../../admin-pwa/src/data/store/row-state.ts';
import { insert, readRow, sharedBackend } from '../support/backend.ts';
import { createDevice } from '../support/device.ts';
import { mutation, pusher } from '../support/mutations.ts';

const backend = await sharedBackend();
const { query, admin, visitor } = backend;
const { statuses } = pusher(admin);

/** It is 01:00 on the 20th in Bahrain. */
const past = '2020-03-19T22:00:00+00:00';
const future = '2999-01-01T06:00:00+00:00';
const hoursAway = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();

const keepTime = () => query('select private.keep_time() as problem');
const siteVersion = async () => (await visitor.rpc('site_version').throwOnError()).data;
const version = async () => (await siteVersion()).version;
const read = ({ id }) => readRow(admin, 'blogs', id);
const update = ({ id }, values) => admin.from('blogs').update(values).eq('id', id).throwOnError();
const post = (publish_at) =>
  insert(admin, 'blogs', {
    title: 'Elm',
    slug: newId(),
    date: '2020-03-01',
    is_draft: true,
    publish_at,
  });
const send = async (kind, base, values = {}) =>
  (await statuses(mutation([{ kind, table: 'blogs', id: base.id, base, values }])))[0];

describe('a scheduled draft', () => {
  test.each([
    ['blogs', () => ({ title: 'Elm', slug: newId() })],
    ['projects', () => ({ title: 'Majlis', slug: newId() })],
    ['product_categories', () => ({ category_name: newId() })],
  ])('in %s goes live once its time has passed, and only once', async (table, values) => {
    const due = await insert(admin, table, { ...values(), is_draft: true, publish_at: past });
    const later = await insert(admin, table, { ...values(), is_draft: true, publish_at: future });
    const before = await version();

    expect(await keepTime()).toEqual([]);
    expect(await readRow(visitor, table, due.id)).toMatchObject({ publish_at: null });
    expect(await readRow(visitor, table, later.id)).toBeNull();
    const after = await version();
    expect(after).toBeGreaterThan(before);
    await keepTime();
    expect(await version()).toBe(after);
  });

  test('is dated by Bahrain’s calendar, and History names the schedule', async () => {
    const row = await post(past);
    await keepTime();
    const request = { rows: [{ table: 'blogs', id: row.id }] };
    const { data } = await admin.rpc('record_history', { protocol, request }).throwOnError();
    expect(data.entries).toMatchObject([
      { changedBy: 'schedule', data: { date: '2020-03-20' } },
      { changedBy: expect.stringContaining('@') },
    ]);
  });

  test('loses its time when it is approved, and stays a draft when it is made one again', async () => {
    const [approved, published] = [await post(past), await post(past)];
    await update(approved, { is_draft: false });
    await keepTime();
    for (const row of [approved, published]) await update(row, { is_draft: true });
    await keepTime();
    expect(await read(approved)).toMatchObject({ is_draft: true, date: '2020-03-01' });
    expect(await read(published)).toMatchObject({ is_draft: true, publish_at: null });
  });

  test.each([
    [past, null],
    [future, future],
  ])('for %s comes back from the trash as a draft for %s', async (time, publish_at) => {
    const row = await post(time);
    await send('delete', row);
    expect(await send('restore', row)).toBe('applied');
    await keepTime();
    expect(await read(row)).toMatchObject({ is_draft: true, publish_at });
  });

  test('that cannot be published holds up no other', async () => {
    const [bad, good] = [await post(past), await post(past)];
    await query(`alter table blogs add constraint stuck check (is_draft or id <> '${bad.id}')`);
    onTestFinished(() => query('alter table blogs drop constraint stuck'));
    expect(await keepTime()).toEqual([{ problem: expect.stringContaining(bad.id) }]);
    expect(await read(good)).toMatchObject({ is_draft: false });
  });
});

describe('a device that was offline while the schedule published a post', () => {
  test.each([
    ['edits it', { title: 'Oak' }, { title: 'Oak', is_draft: false }],
    ['dates it', { date: '2020-03-05' }, { date: '2020-03-05', is_draft: false }],
    ['approves it', { is_draft: false, publish_at: null }, { is_draft: false }],
    ['postpones it', { publish_at: future }, { is_draft: true, publish_at: future }],
    ['takes its time back', { publish_at: null }, { is_draft: true, publish_at: null }],
  ])('%s, and is asked nothing', async (_what, values, result) => {
    const row = await post(past);
    await keepTime();
    expect(await send('update', row, values)).toBe('applied');
    await keepTime();
    expect(await read(row)).toMatchObject(result);
  });

  test('deletes it, and is asked nothing', async () => {
    const row = await post(past);
    await keepTime();
    expect(await send('delete', row)).toBe('applied');
  });
});

test('a time that has passed when a device syncs publishes at once', async () => {
  const row = await post(null);
  await send('update', row, { publish_at: past });
  await keepTime();
  expect(await read(row)).toMatchObject({ is_draft: false, date: '2020-03-20' });
});

test('postponing what a person has approved is a conflict, and insisting makes it a draft', async () => {
  const row = await post(hoursAway(1));
  await update(row, { is_draft: false });
  expect(await send('update', row, { publish_at: future })).toBe('conflict');
  await send('update', await read(row), { publish_at: future });
  expect(await read(row)).toMatchObject({ is_draft: true, publish_at: future });
});

describe('notices and special hours', () => {
  const day = (days) => addDays(todayInBahrain(), days);

  test.each([
    ['notices', 'began', true, { starts_at: hoursAway(-1) }],
    ['notices', 'ended', true, { starts_at: past, ends_at: hoursAway(-1) }],
    ['notices', 'went on showing', false, { starts_at: past, ends_at: future }],
    ['notices', 'is yet to begin', false, { starts_at: hoursAway(1) }],
    ['notices', 'is a draft', false, { starts_at: hoursAway(-1), is_draft: true }],
    ['special_hours', 'came within a week', true, { starts_on: day(7) }],
    ['special_hours', 'is further off', false, { starts_on: day(9) }],
    ['special_hours', 'began', true, { starts_on: day(0), ends_on: day(2) }],
    ['special_hours', 'ended', true, { starts_on: day(-5), ends_on: day(-1) }],
    ['special_hours', 'had already ended', false, { starts_on: day(-3) }],
  ])('a day after a row of %s that %s, the version moves: %s', async (table, _what, moves, row) => {
    await insert(admin, 'about_team', { name: 'Sam' });
    const words = table === 'notices' ? { text: 'Eid' } : { label: 'Eid' };
    const { id } = await insert(admin, table, { ...words, ...row });
    onTestFinished(() => admin.from(table).delete().eq('id', id).throwOnError());
    await query(`update sync.log set changed_at = now() - interval '1 day'`);
    const before = await version();

    await keepTime();
    const after = await version();
    expect(after > before).toBe(moves);
    await keepTime();
    expect(await version()).toBe(after);
  });

  test('the clock’s own log entries reach neither devices nor the trash', async () => {
    expect(await query(`select from sync.log where table_name = 'clock'`)).not.toEqual([]);
    const pull = await admin.rpc('sync_pull', { protocol }).throwOnError();
    const trash = await admin.rpc('list_trash', { protocol, request: {} }).throwOnError();
    expect(JSON.stringify([pull.data, trash.data])).not.toContain('clock');
  });

  test('a notice that has begun is live only once the site has been built again', async () => {
    const { id } = await insert(admin, 'notices', { text: 'Eid', starts_at: hoursAway(-1) });
    onTestFinished(() => admin.from('notices').delete().eq('id', id).throwOnError());
    await query(`update sync.log set changed_at = now() - interval '1 day'`);
    const device = createDevice(backend);
    const stateWith = async (servedVersion) => {
      await device.sync();
      await recordFacts(device.store, { servedVersion });
      return readRowStates(device.store, [{ own: [{ table: 'notices', id }] }]);
    };
    const builtBefore = await siteVersion();

    await keepTime();
    expect(await stateWith(builtBefore)).toEqual(['synced']);
    expect(await stateWith(await siteVersion())).toEqual(['live']);
  });

  test('visitors read a notice only between its times', async () => {
    await insert(admin, 'notices', { text: 'Always' });
    await insert(admin, 'notices', { text: 'Now', starts_at: past, ends_at: future });
    await insert(admin, 'notices', { text: 'Soon', starts_at: future });
    await insert(admin, 'notices', { text: 'Over', ends_at: past });
    const { data } = await visitor.from('notices').select('text').order('text').throwOnError();
    expect(data).toEqual([{ text: 'Always' }, { text: 'Now' }]);
  });

  test.each([
    ['notices', { text: 'Eid', starts_at: future, ends_at: past }],
    ['special_hours', { label: 'Eid', starts_on: day(1), ends_on: day(0) }],
  ])('%s refuses an end before its start', async (table, row) => {
    expect((await admin.from(table).insert(row)).error.message).toContain('end_after_start');
  });
});
