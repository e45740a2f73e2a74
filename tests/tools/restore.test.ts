import { join } from 'node:path';
import { readTables } from '@joinery/supabase/tools/stored';
import { sweep } from '@joinery/supabase/tools/sweep';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { insert, readRow } from '../support/backend.ts';
import { backUp, restore } from '../support/backups.ts';
import { temporaryFolder } from '../support/stack.ts';
import { enquiries, upkeepForFile } from './upkeep.ts';

const { service, query, empty, keys, change, remove, clientThrough, receive } =
  await upkeepForFile();

const folder = temporaryFolder();
afterAll(folder.remove);

async function newBackup() {
  const file = join(folder.path, `${crypto.randomUUID()}.tar.gz`);
  await backUp(service, file);
  return file;
}

beforeEach(empty);
const inbox = async () =>
  (await query(`select name, status, notes from public.${enquiries} order by name`)).map((row) =>
    Object.values(row),
  );

test('a restore keeps newer enquiries, notes and statuses, even from a machine whose clock was ahead', async () => {
  const first = await receive('Amal');
  const file = await newBackup();
  await change(enquiries, first, { notes: 'Rang back', status: 'quoted' });
  await receive('Badr');
  await restore(service, file, { alter: ({ manifest }) => (manifest.createdAt = '2999-01-01') });
  await sweep(service, false);
  expect(await inbox()).toEqual([
    ['Amal', 'quoted', 'Rang back'],
    ['Badr', 'new', null],
  ]);
  expect(await keys()).toHaveLength(2);
});

test('a draft whose time has passed since the backup goes live after the restore', async () => {
  const scheduled = { is_draft: true, publish_at: '2020-03-20T06:00:00Z' };
  const { id } = await insert(service, 'blogs', { title: 'Elm', slug: 'elm', ...scheduled });
  const file = await newBackup();
  await empty();
  await restore(service, file);
  await query('select private.keep_time()');
  expect(await readRow(service, 'blogs', id)).toMatchObject({
    is_draft: false,
    date: '2020-03-20',
  });
});

test('a restore of several backups leaves the notes of the latest, in whatever order', async () => {
  const row = await receive('Amal');
  const files = [];
  for (const notes of ['Monday', 'Tuesday', 'Wednesday']) {
    await change(enquiries, row, { notes });
    files.push(await newBackup());
  }
  await empty();
  for (const day of [0, 2, 1]) await restore(service, files[day]);
  expect(await inbox()).toEqual([['Amal', 'new', 'Wednesday']]);
});

test('a restore leaves an enquiry erased, after a sweep and after a move, unless it is asked for', async () => {
  const row = await receive('Amal');
  const file = await newBackup();
  await remove(enquiries, row);
  const later = await newBackup();
  await query(`update sync.log set changed_at = changed_at - interval '1 year'`);
  await sweep(service, false);
  await restore(service, file);
  expect([await inbox(), await keys()]).toEqual([[], []]);

  await empty();
  for (const one of [later, file]) await restore(service, one);
  expect([await inbox(), await keys()]).toEqual([[], []]);
  await restore(service, file, { withErased: true });
  expect([await inbox(), await keys()]).toEqual([[['Amal', 'new', null]], [`${row.id}/0`]]);
});

test('a restore keeps the rows of a table that the backup lacks, while their parents are there', async () => {
  const photoOf = async (category) =>
    insert(service, 'product_gallery', { category_id: category.id, image_url: 'a.jpg' });
  const doors = await insert(service, 'product_categories', { category_name: 'Doors' });
  const file = await newBackup();
  await change('product_categories', doors, { category_name: 'Gates' });
  const photo = await photoOf(doors);
  await photoOf(await insert(service, 'product_categories', { category_name: 'Later' }));
  await restore(service, file, { alter: ({ tables }) => delete tables.product_gallery });
  expect(await readTables(service)).toMatchObject({
    product_categories: [doors],
    product_gallery: [photo],
  });
});

test('a restore sends its rows in small requests, and applies all of them or none', async () => {
  await query(
    `insert into public.blogs (title, slug, content)
       select 'Oak', 'oak-' || number, repeat('x', 100000) from generate_series(1, 30) number`,
  );
  const file = await newBackup();
  await empty();
  const kept = await insert(service, 'about_team', { name: 'Kept' });
  const stages = [];
  const onStage = (stage) => stages.push(stage);
  const state = async () => [
    await readTables(service),
    await query('select from private.staged_rows'),
  ];
  const before = await state();

  const alter = ({ tables }) => (tables.blogs.at(-1).slug = 'Not a slug');
  await expect(restore(service, file, { alter, onStage })).rejects.toThrow('slug');
  expect([await state(), stages.at(-1)]).toEqual([before, 'Nothing was restored.']);

  const losing = (url, init) =>
    init.body?.includes('"oak-1"') ? new Response(null, { status: 204 }) : fetch(url, init);
  await expect(restore(clientThrough(losing), file)).rejects.toThrow('did not arrive');
  expect(await state()).toEqual(before);

  const narrow = (url, init) =>
    init.body?.length > 2_000_000 ? new Response(null, { status: 413 }) : fetch(url, init);
  await restore(clientThrough(narrow), file);
  expect((await readTables(service)).blogs).toHaveLength(30);
  expect(await readRow(service, 'about_team', kept.id)).toBeNull();
});

test('a restore loses no newer quotation or note, un-sends none and forgets no answer, in whatever order', async () => {
  const { id: enquiry_id } = await receive('Amal');
  const quotation = await insert(service, 'quotations', { enquiry_id, title: 'Early' });
  const note = await insert(service, 'enquiry_notes', { enquiry_id, body: 'Deleted later' });
  const older = await newBackup();
  await change('quotations', quotation, { title: 'Final', sent_at: new Date().toISOString() });
  await change('quotations', quotation, { answer: 'accepted', answered_by: 'Amal' });
  await insert(service, 'quotations', { enquiry_id });
  await insert(service, 'enquiry_notes', { enquiry_id, body: 'Rang' });
  const both = await newBackup();
  const customers = async () => {
    const tables = await readTables(service);
    return [tables[enquiries], tables.enquiry_notes, tables.quotations];
  };
  const whole = await customers();
  await empty();
  for (const file of [older, both, older]) await restore(service, file);
  expect(await customers()).toEqual(whole);

  await remove('enquiry_notes', note);
  const kept = await customers();
  const asFormat1 = ({ tables }) =>
    ['quotations', 'enquiry_notes'].map((one) => delete tables[one]);
  await restore(service, older, { alter: asFormat1 });
  await restore(service, both);
  expect(await customers()).toEqual(kept);

  await remove(enquiries, { id: enquiry_id });
  await restore(service, both);
  expect(await customers()).toEqual([[], [], []]);
  await restore(service, both, { withErased: true });
  expect(await customers()).toEqual(whole);
});

test('an enquiry that is erased and swept during a backup is not missed, and stays erased', async () => {
  const row = await receive('Amal');
  const file = join(folder.path, 'overtaken.tar.gz');
  let erasing;
  const overtaken = clientThrough(async (url, init) => {
    if (String(url).includes('/storage/v1/object/'))
      await (erasing ??= remove(enquiries, row).then(() => sweep(service, false)));
    return fetch(url, init);
  });
  expect(await backUp(overtaken, file)).toMatchObject({ files: 0, missing: [] });
  await empty();
  const { tables } = await restore(service, file);
  expect([tables[enquiries].length, await inbox(), await keys()]).toEqual([1, [], []]);
});
