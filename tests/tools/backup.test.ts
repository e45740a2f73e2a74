import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { createWriteStream, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { writeArchive } from '@joinery/shared/backup/write-archive';
import { storedFormat } from '@joinery/shared/sync/formats/upgrade';
import { formatAt } from '@joinery/shared/backup/archive';
import { writeBackup } from '@joinery/supabase/tools/backup/write-backup';
import { latestMigration, listFiles, readTables } from '@joinery/supabase/tools/stored';
import { afterAll, expect, test } from 'vitest';
import { backupSource } from '../../admin-pwa/src/data/backend/backup-source.ts';
import { connect } from '../../admin-pwa/src/data/backend/connection.ts';
import { insert } from '../support/backend.ts';
import { backUp, everythingIn, restore } from '../support/backups.ts';
import { createDevice } from '../support/device.ts';
import { enquiry, formOf, pdf } from '../support/enquiries.ts';
import { exampleRow } from '../support/example-rows.ts';
import { uploadPicture } from '../support/photos.ts';
import { temporaryFolder } from '../support/stack.ts';
import { upkeepForFile } from './upkeep.ts';

const backend = await upkeepForFile();
const { service, visitor, empty, clientThrough } = backend;

const folder = temporaryFolder();
afterAll(folder.remove);

const file = join(folder.path, 'backup.tar.gz');
for (const table of Object.keys(await readTables(service)))
  await insert(service, table, await exampleRow(service, table));
const image_url = await uploadPicture(service, 'blogs', Buffer.from('A picture'), 'a b/oak.jpg');
const post = await insert(service, 'blogs', {
  title: 'أبواب',
  slug: 'doors',
  image_url,
  is_draft: true,
});
await insert(service, 'home_blog_cards', { blog_id: post.id });
// This row needs two parents, a product and a project, to be restored before it.
await insert(service, 'project_subjects', {
  ...(await exampleRow(service, 'project_subjects')),
  product_id: (await insert(service, 'product_categories', { category_name: 'Doors' })).id,
});
await insert(service, 'pages', {
  page_name: 'home',
  hero: '{not json',
  faq: [{ question: 'Oak?' }],
});
await visitor.functions.invoke('send-contact-email', {
  body: formOf(enquiry(), ['plan.pdf', pdf()]),
});
const saved = await everythingIn(service);
await backUp(service, file);

test('a backup restored into an empty project is equal to the original', async () => {
  await empty();
  await restore(service, file);
  expect([saved.files.length, await everythingIn(service)]).toEqual([2, saved]);
});

/** Backs up as the admin does, through a device's connection. */
function backUpAsOwner(connection, output, attempts = 4) {
  const { signal } = new AbortController();
  const source = { ...backupSource(connect(connection), signal), attempts };
  return writeArchive(source, output, { signal, progress() {} });
}

test('an owner’s backup restores whole, though the token expires and the signal drops', async () => {
  const { connection, network } = createDevice(backend);
  const faults = ['lose reply'];
  let [hasExpired, wasRenewed] = [false, false];
  network.fault = (address) => (address.includes('/storage/') ? faults.shift() : undefined);
  const expiring = {
    ...connection,
    accessToken: async () =>
      `${await connection.accessToken()}${hasExpired && !wasRenewed ? 'stale' : ''}`,
    onTokenRefused: () => (wasRenewed = true),
    fetch: (url, init) =>
      connection.fetch(url, init).finally(() => (hasExpired ||= /stored_files/.test(init.body))),
  };
  const output = Writable.toWeb(createWriteStream(`${file}.owner`));
  expect((await backUpAsOwner(expiring, output)).missing).toEqual([]);
  await empty();
  await restore(service, `${file}.owner`);
  expect([wasRenewed, await everythingIn(service)]).toEqual([true, saved]);
});

test('a backup that loses its signal names the file, and never closes what it wrote', async () => {
  const { connection, network } = createDevice(backend);
  network.fault = (address) => (address.endsWith('oak.jpg') ? 'lose request' : undefined);
  const ends = [];
  const output = new WritableStream({
    close: () => void ends.push('closed'),
    abort: () => void ends.push('aborted'),
  });
  await expect(backUpAsOwner(connection, output, 1)).rejects.toThrow(
    'blogs/a b/oak.jpg could not be read',
  );
  expect(ends).toEqual(['aborted']);
});

test('a slow disk holds back the downloads, so files do not gather in memory', async () => {
  const size = 2 ** 18;
  const listed = Array.from({ length: 100 }, (_none, index) => ({
    bucket: 'blogs',
    key: `${index}.jpg`,
    createdAt: '',
    bytes: size,
    type: null,
  }));
  const answers = { project_health: { migrations: [] }, export_content: {}, stored_files: listed };
  let [held, mostHeld] = [0, 0];
  const source = {
    attempts: 1,
    read: async (name) => answers[name] ?? [],
    async download() {
      mostHeld = Math.max(mostHeld, (held += size));
      return { bytes: randomBytes(size), type: 'image/jpeg' };
    },
  };
  const output = new WritableStream({
    async write(bytes) {
      await nextTurn();
      held -= bytes.length;
    },
  });
  await writeArchive(source, output, { signal: new AbortController().signal, progress() {} });
  expect(mostHeld).toBeLessThan(16 * 2 ** 20);
});

test('the record of a backup moves no version, only goes forward, and outlasts a restore', async () => {
  await backend.query('delete from private.backups');
  const version = async () => (await service.rpc('site_version')).data;
  const record = (client, kind, takenAt) =>
    client.rpc('record_backup', { request: { kind, takenAt, missing: 0 } }).throwOnError();
  const before = await version();
  await record(service, 'daily', '2020-03-02T00:00:00Z');
  await record(backend.admin, 'job', '2020-03-01T00:00:00Z');
  await record(backend.admin, 'download', '2020-02-01T00:00:00Z');
  expect(await version()).toEqual(before);
  await restore(service, file);
  expect((await backend.admin.rpc('last_backups')).data.backups).toEqual([
    { kind: 'daily', takenAt: '2020-03-02T00:00:00+00:00', missing: 0 },
    { kind: 'download', takenAt: '2020-03-01T00:00:00+00:00', missing: 0 },
  ]);
  await backend.query('delete from private.backups');
});

test('a backup restored over later work undoes it, and a device follows with its unsent work', async () => {
  await service.from('blogs').update({ title: 'Later', slug: 'later' }).eq('id', post.id);
  await insert(service, 'blogs', { title: 'Takes the slug', slug: 'doors' });
  const device = createDevice(backend);
  await device.sync();
  await device.save('blogs', post.id, { author: 'Unsent' });
  await restore(service, file);
  expect(await everythingIn(service)).toEqual(saved);
  await device.sync();
  expect(await device.row('blogs', post.id)).toMatchObject({ title: 'أبواب', author: 'Unsent' });
});

test('a backup is written though Storage fails once, and names a file that it lists but lacks', async () => {
  const statuses = [{ statusCode: '503' }, { statusCode: '404' }];
  const unsteady = (url, init) =>
    String(url).includes('/storage/') && statuses.length > 0
      ? Response.json(statuses.shift(), { status: 400 })
      : fetch(url, init);
  const { files, missing } = await backUp(clientThrough(unsteady), `${file}.unsteady`);
  expect([files, missing.length]).toEqual([1, 1]);
});

test('a backup is written without a file that Storage keeps failing on', async () => {
  const broken = (url, init) =>
    String(url).endsWith('oak.jpg')
      ? Response.json({ statusCode: '500' }, { status: 500 })
      : fetch(url, init);
  const { files, missing } = await backUp(clientThrough(broken), `${file}.broken`);
  expect([files, missing]).toEqual([1, ['blogs/a b/oak.jpg']]);
});

test('a backup names the format of the database that it was taken from', async () => {
  expect([formatAt('20261225001900'), formatAt(await latestMigration(service))]).toEqual([
    1,
    storedFormat,
  ]);
});

test.each([
  ['backups/monday.tar.gz', ''],
  ['docs/the [old] site*.bak ', ''],
  ['site/copy', 'site'],
])('a backup named "%s" cannot be committed, whole or partial', async (name, startedIn) => {
  using checkout = temporaryFolder();
  const git = (...words) => execFileSync('git', words, { cwd: checkout.path, encoding: 'utf8' });
  git('init', '-q');
  mkdirSync(join(checkout.path, startedIn), { recursive: true });
  writeFileSync(join(checkout.path, startedIn, 'notes.txt'), '');
  const untracked = () => git('ls-files', '--others', '--exclude-standard').trim();

  const seen = new Set();
  await using owner = new AsyncDisposableStack();
  await writeBackup(service, join(checkout.path, name), owner, () => seen.add(untracked()));
  expect([...seen.add(untracked())]).toEqual([join(startedIn, 'notes.txt')]);
});

test('a backup that is interrupted leaves no file behind', async () => {
  using destination = temporaryFolder();
  const owner = new AsyncDisposableStack();
  const stop = () => void owner.disposeAsync();
  await expect(writeBackup(service, join(destination.path, 'late'), owner, stop)).rejects.toThrow(
    /abort|close/i,
  );
  expect(readdirSync(destination.path)).toEqual([]);
});

const swapping = (from, to) => (bytes) =>
  gzipSync(Buffer.from(gunzipSync(bytes).toString('latin1').replace(from, to), 'latin1'));
test.each([
  ['is damaged', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['is damaged', () => 'Not an archive'],
  ['tables.json has changed', swapping('Oak?', 'Ash?')],
  ['has changed', swapping('A picture', 'A pasture')],
  ['a newer version', swapping(`"format":${storedFormat}`, '"format":9')],
  ['needs migration 3', swapping('"migration":"2', '"migration":"3')],
])('a backup is refused before anything changes: %s', async (cause, damage) => {
  await empty();
  writeFileSync(`${file}.bad`, damage(readFileSync(file)));
  await expect(restore(service, `${file}.bad`)).rejects.toThrow(cause);
  expect([(await readTables(service)).blogs, await listFiles(service)]).toEqual([[], []]);
});
