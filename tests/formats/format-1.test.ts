// The folder `1` holds what the app itself stored and sent for one spell of offline work, and a
// backup with a row of each table. Every later version must accept those files, so they are never
// edited.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { blankRow } from '@joinery/shared/content/rows';
import { upgradeTables } from '@joinery/shared/sync/formats/upgrade-tables';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, test } from 'vitest';
import { loadWork } from '../../admin-pwa/src/features/handover/load-work.ts';
import { openWork } from '../../admin-pwa/src/features/handover/open-work.ts';
import { localPicture } from '../../admin-pwa/src/data/store/photo-copies.ts';
import { backendForFile, insert } from '../support/backend.ts';
import { everythingIn, restore } from '../support/backups.ts';
import { createDevice } from '../support/device.ts';

const backend = await backendForFile();
const { admin, query } = backend;
const read = (name) => readFileSync(new URL(`1/${name}`, import.meta.url));
const { version, stores } = JSON.parse(read('device.json'), (_key, value) =>
  value?.base64 ? Uint8Array.from(Buffer.from(value.base64, 'base64')).buffer : value,
);
const column = async (table, name) =>
  (await query(`select ${name} as value from public.${table} order by 1`)).map(
    ({ value }) => value,
  );

beforeEach(async () => {
  for (const table of [
    'public.product_categories',
    'public.about_team',
    'public.blogs',
    'sync.receipts',
  ]) {
    await query(`delete from ${table}`);
  }
  for (const { table, data } of stores.rows.values) await insert(admin, table, data);
});

async function expectWorkApplied() {
  expect(await column('product_categories', 'category_name')).toEqual([
    'Benches',
    'Doors',
    'أبواب خشبية',
  ]);
  expect(await column('product_categories', 'product_name')).toContain('Panelled');
  expect(await column('product_category_details', 'description')).toEqual(['Slatted']);
  expect(await column('about_team', 'position || name')).toEqual(['1Birch', '2Ash']);
  expect(await column('product_gallery', 'id')).toHaveLength(1);
}

async function expectWholeOn(device) {
  await device.sync();
  await expectWorkApplied();
  expect(await device.questions()).toMatchObject([
    { kind: 'disputed', edits: [{ title: 'My oak' }] },
  ]);
  expect(await device.store.drafts.toArray()).toMatchObject([
    { values: { category_name: 'Half written' } },
  ]);
  expect(await device.store.uploadCards.toArray()).toContainEqual(
    expect.objectContaining({ fileName: 'later.jpg' }),
  );
  for (const { path } of stores.photos.values)
    expect(await localPicture(device.store, path)).toBeDefined();
}

/** Without Dexie, so that today's schema has no part in it. */
function storedDatabase(name) {
  const indexedDB = new IDBFactory();
  const opening = indexedDB.open(name, version);
  opening.addEventListener('upgradeneeded', () => {
    for (const [table, { indexes, values, keys, ...options }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(table, options);
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      values.forEach((value, index) => store.add(value, keys?.[index]));
    }
  });
  opening.addEventListener('success', () => opening.result.close());
  return indexedDB;
}

test('a device’s database opens whole, and its unsent work arrives', async () => {
  await expectWholeOn(createDevice(backend, admin, storedDatabase('admin-owner')));
});

test('a file of unsent work loads whole, and arrives', async () => {
  const device = createDevice(backend);
  await loadWork(
    device.store,
    await openWork(device.store, new Blob([read('unsent-work.zip')]), 'owner'),
  );
  await expectWholeOn(device);
});

test('a push request is refused untouched, and the app is told to update', async () => {
  const { error, status } = await admin.rpc('sync_push', JSON.parse(read('push.json')));
  expect([status, error.hint]).toEqual([400, 'update-needed']);
  expect(await query('select from sync.receipts')).toEqual([]);
});

test('a backup is restored whole', async () => {
  const { tables } = await restore(backend.service, join(import.meta.dirname, '1/backup.tar.gz'));
  const restored = await everythingIn(backend.service);
  expect(Object.values(tables).filter((rows) => rows.length > 0)).toHaveLength(19);
  expect(restored.tables).toMatchObject(tables);
  expect(restored.files).toContainEqual(['blogs', 'a b/oak.jpg', 'image/jpeg', 'A picture']);
});

test('a backup leaves the Arabic edition off, even one with no settings', async () => {
  const file = join(import.meta.dirname, '1/backup.tar.gz');
  const { tables } = await restore(backend.service, file);
  expect(await column('site_settings', 'is_arabic_published')).toEqual([false]);
  for (const [table, [row]] of Object.entries(tables))
    if (row) expect(Object.keys(row).toSorted()).toEqual(Object.keys(blankRow(table)).toSorted());

  await query('delete from public.site_settings');
  await restore(backend.service, file, {
    alter(backup) {
      const written = { ...backup.tables, site_settings: [] };
      backup.tables.site_settings = upgradeTables(written, 1).site_settings;
    },
  });
  expect(await column('site_settings', 'is_arabic_published')).toEqual([false]);
});

test('a backup leaves the newer tables alone, but for what belongs to a row that it removes', async () => {
  const { service } = backend;
  const file = join(import.meta.dirname, '1/backup.tar.gz');
  const { tables } = await restore(service, file);
  const add = (table, values) => insert(service, table, values);
  const project = await add('projects', { title: 'Hall', slug: 'hall' });
  const rowsAbout = async (product_id, page_id) => ({
    project_subjects: await add('project_subjects', { project_id: project.id, product_id }),
    downloads: await add('downloads', { title: 'Sizes', product_id }),
    page_gallery: await add('page_gallery', { page_id, image_url: 'a.jpg' }),
    testimonials: await add('testimonials', { name: 'Sam', quote: 'Fine', product_id }),
  });
  const [[product], [page]] = [tables.product_categories, tables.pages];
  const kept = await rowsAbout(product.id, page.id);
  const orphans = await rowsAbout(
    (await add('product_categories', { category_name: 'Later' })).id,
    (await add('pages', { page_name: 'later' })).id,
  );
  const notice = await add('notices', { text: 'Closed for Eid' });
  // A row that differs from the backup's is deleted and inserted, which must not cost it its parts.
  await query(`update public.product_categories set seo_title = 'Edited'`);
  await query(`update public.pages set seo_title = 'Edited'`);

  await restore(service, file);
  const after = (await everythingIn(service)).tables;
  const { testimonials, ...parts } = kept;
  for (const [table, row] of Object.entries({ ...parts, projects: project, notices: notice }))
    expect(after[table]).toEqual([row]);
  expect(after.testimonials).toContainEqual(testimonials);
  expect(after.testimonials).toContainEqual({ ...orphans.testimonials, product_id: null });
});

test('JSON that is nested too deep becomes text, in a backup and in the database', async () => {
  const nested = (depth, inner) => JSON.parse('['.repeat(depth) + inner + ']'.repeat(depth));
  // As text with its escapes, the hero is past the column's limit.
  const values = { hero: nested(100, `"${'\\"'.repeat(9000)}"`), faq: nested(99, '1') };
  const expected = [{ hero: JSON.stringify(values.hero), faq: values.faq }];
  const stored = () => query('select hero, faq from public.pages');

  await restore(backend.service, join(import.meta.dirname, '1/backup.tar.gz'), {
    alter({ tables }) {
      tables.pages = upgradeTables({ pages: [{ ...tables.pages[0], ...values }] }, 1).pages;
    },
  });
  expect(await stored()).toEqual(expected);

  for (const { drop } of await query(`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop
    from pg_constraint where conname like '%depth_check'`))
    await query(drop);
  await admin.from('pages').update(values).not('id', 'is', null).throwOnError();
  await query(readFileSync('supabase/migrations/20261229000500_json_depth.sql', 'utf8'));
  await admin.from('pages').update({ seo_title: 'Edited' }).not('id', 'is', null).throwOnError();
  expect(await stored()).toEqual(expected);
});

test('the word NULL becomes an empty value outside JSON, in a backup and in the database', async () => {
  const values = {
    page_name: 'NULL',
    title: null,
    seo_title: ' NULL\n',
    seo_keywords: 'NULL oak',
    faq: 'NULL',
  };
  const expected = { ...values, seo_title: null };
  expect(upgradeTables({ pages: [values] }, 1).pages).toMatchObject([expected]);

  const { id } = await insert(admin, 'pages', values);
  await admin.from('pages').update({ seo_description: 'Edited' }).eq('id', id).throwOnError();
  await query(readFileSync('supabase/migrations/20261229000810_null_words.sql', 'utf8'));
  expect(await query(`select * from public.pages where id = '${id}'`)).toMatchObject([expected]);
  expect(await query(`select data from sync.log where row_id = '${id}'`)).toMatchObject([
    { data: expected },
    { data: expected },
  ]);
});

test('a piece of copy is renamed with underscores, unless its page has that name already', async () => {
  const names = ['hero-title', 'hero_title', 'closing-text', 'a_b-c', 'a-b_c'];
  const rows = names.map((section_identifier, index) => ({
    id: `00000000-0000-4000-8000-00000000000${index}`,
    page_slug: 'twins',
    section_identifier,
  }));
  const expected = ['hero-title', 'hero_title', 'closing_text', 'a_b_c', 'a-b_c'];
  const namesIn = (pieces) => pieces.map((piece) => piece.section_identifier);
  expect(namesIn(upgradeTables({ page_content: rows }, 1).page_content)).toEqual(expected);

  await admin.from('page_content').insert(rows).throwOnError();
  await query(readFileSync('supabase/migrations/20261229000820_piece_names.sql', 'utf8'));
  expect(
    namesIn(await query(`select * from public.page_content where page_slug = 'twins' order by id`)),
  ).toEqual(expected);
});

test('a backup’s hidden tiles and cards stay hidden, and both its phones stay on the site', () => {
  const tables = {
    home_products: [
      { category_id: 'a', slug: null },
      { category_id: null, slug: null },
    ],
    home_blog_cards: [{ blog_id: 'b', title: null }],
    contact_info: [{ phone: '444444' }],
    site_settings: [{ primary_phone: '111111', secondary_phone: null }],
  };
  expect(upgradeTables(tables, 1)).toMatchObject({
    home_products: [{ slug: '' }, { slug: null }],
    home_blog_cards: [{ title: '' }],
    site_settings: [{ primary_phone: '111111', secondary_phone: '444444' }],
  });
});

test('an upgraded site keeps its Arabic edition off, and its history gains the new columns', async () => {
  const { id } = await insert(admin, 'about_team', { name: 'Elm' });
  await admin.from('about_team').update({ role: 'Fitter' }).eq('id', id).throwOnError();
  const versions = () => query(`select data from sync.log where row_id = '${id}' order by version`);
  const expected = await versions();

  // This takes the migration back, on a site that never saved its settings, and applies it again.
  await query(`do $undo$ declare added record; begin
    delete from public.site_settings;
    drop routine private.words_in, private.keep_digests, private.translate_columns cascade;
    for added in select table_name, array_agg(column_name::text) as names from information_schema.columns
      where table_schema = 'public' and column_name ~ '_ar(_digest)?$|^is_arabic_published$' group by 1
    loop
      execute format('alter table public.%I drop %s', added.table_name, array_to_string(added.names, ', drop '));
      update sync.log set data = data - added.names where table_name = added.table_name::text collate "default";
    end loop;
  end $undo$`);
  const migration = readFileSync('supabase/migrations/20261231000100_arabic.sql', 'utf8');
  await query(`do $again$ begin execute $file$ ${migration} $file$; end $again$`);

  expect(await column('site_settings', 'is_arabic_published')).toEqual([false]);
  expect(await versions()).toEqual(expected);
});
