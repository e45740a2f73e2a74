import { derivedId } from '@joinery/shared/content/derived-id';
import { forms } from '@joinery/shared/content/forms';
import { publicRowSchemas, rowSchemas } from '@joinery/shared/content/rows';
import { parseSnapshot } from '@joinery/shared/content/snapshot';
import { describe, expect, test } from 'vitest';
import { backendForFile, insert, readRow } from '../support/backend.ts';
import { exampleRow } from '../support/example-rows.ts';

const { query, visitor, admin } = await backendForFile();
const columns = await query(`
  select table_name, column_name, data_type from information_schema.columns
  where table_schema = 'public' and table_name <> 'admins'`);
const change = (table, id, values) => admin.from(table).update(values).eq('id', id);
const version = async () => (await visitor.rpc('site_version').throwOnError()).data.version;

test('the shared schemas have the database’s tables and columns', () => {
  const ours = Object.entries(rowSchemas).flatMap(([table, { shape }]) =>
    Object.keys(shape).map((column) => `${table}.${column}`),
  );
  const theirs = columns.map((column) => `${column.table_name}.${column.column_name}`);
  expect(ours.toSorted()).toEqual(theirs.toSorted());
});

describe.each(Object.keys(rowSchemas))('%s', (table) => {
  test('takes a row with no id, and limits every text', async () => {
    const row = await insert(admin, table, await exampleRow(admin, table));
    const snapshot = parseSnapshot((await visitor.rpc('site_snapshot').throwOnError()).data);
    expect(snapshot.tables[table]?.some(({ id }) => id === row.id) ?? false).toBe(
      table in publicRowSchemas,
    );

    for (const { table_name, column_name, data_type } of columns) {
      if (table_name !== table || !['text', 'jsonb'].includes(data_type)) continue;
      const long = 'a'.repeat(200_001);
      const { error } = await change(table, row.id, {
        [column_name]: data_type === 'text' ? long : { long },
      });
      expect(error?.message).toContain(`${table}_${column_name}_check`);
    }
  });
});

test.each(Object.keys(forms).filter((table) => table !== 'redirects'))(
  'the form for %s allows exactly the lengths that the database does',
  async (table) => {
    const { data } = await admin.from(table).select().limit(1).throwOnError();
    const { id } = data[0] ?? (await insert(admin, table, await exampleRow(admin, table)));
    const limits = Object.entries(forms[table].shape).flatMap(([column, field]) => {
      const fault = field
        .safeParse('a'.repeat(300_000))
        .error?.issues.find(({ code }) => code === 'too_big');
      const isText = field.safeParse([]).error !== undefined;
      return fault && isText ? [[column, fault.maximum]] : [];
    });
    expect(limits).not.toEqual([]);
    for (const [column, limit] of limits) {
      const write = async (length) =>
        (await change(table, id, { [column]: 'a'.repeat(length) })).status;
      expect([column, await write(limit), await write(limit + 1)]).toEqual([column, 204, 400]);
    }
  },
);

test.each(['Oak', 'oak ash', 'oak/ash', '', '404'])('the slug "%s" is refused', async (slug) => {
  const { error } = await admin.from('blogs').insert({ title: 'Oak', slug });
  expect(error?.code).toBe('23514');
});

test('categories may share an empty slug, and no other', async () => {
  const add = async (slug) =>
    (
      await admin
        .from('maintenance_categories')
        .insert({ category_name: 'Roofs', category_slug: slug })
    ).status;
  expect([await add(''), await add(''), await add('a_b--c'), await add('a_b--c')]).toEqual([
    201, 201, 201, 409,
  ]);
});

test('a row that exists once gets the id that a device would derive', async () => {
  const page = await insert(admin, 'pages', { page_name: 'أبواب' });
  expect(page.id).toBe(derivedId('pages', 'أبواب'));
  const again = await admin.from('contact_info').insert({ id: crypto.randomUUID() });
  expect(again.error?.code).toBe('23505');
});

test('deleting a category deletes its details and gallery, and unlinks its tile', async () => {
  const { id } = await insert(admin, 'product_categories', { category_name: 'Going' });
  const details = await insert(admin, 'product_category_details', { category_id: id });
  const photo = await insert(admin, 'product_gallery', { category_id: id, image_url: 'a.jpg' });
  const tile = await insert(admin, 'home_products', { category_id: id, category_name: 'Going' });
  await admin.from('product_categories').delete().eq('id', id).throwOnError();
  expect(await readRow(admin, 'product_category_details', details.id)).toBeNull();
  expect(await readRow(admin, 'product_gallery', photo.id)).toBeNull();
  expect(await readRow(admin, 'home_products', tile.id)).toMatchObject({ category_id: null });
});

test('a tile’s new slug is copied to its category, unless another has it', async () => {
  await insert(admin, 'product_categories', { category_name: 'Other', category_slug: 'taken' });
  const { id } = await insert(admin, 'product_categories', {
    category_name: 'Swings',
    category_slug: 'swings',
  });
  const tile = await insert(admin, 'home_products', { category_name: 'Swings', slug: 'swings' });

  await change('home_products', tile.id, { slug: 'garden-swings' }).throwOnError();
  expect((await change('home_products', tile.id, { slug: 'taken' })).error?.code).toBe('23505');
  expect((await readRow(admin, 'product_categories', id)).category_slug).toBe('garden-swings');
  expect((await readRow(admin, 'home_products', tile.id)).slug).toBe('garden-swings');
});

test('renaming a to b to c and back leaves one redirect from each former address', async () => {
  const { id } = await insert(admin, 'blogs', { title: 'Ash', slug: 'a' });
  for (const slug of ['b', 'c', 'a']) await change('blogs', id, { slug }).throwOnError();
  const { data } = await visitor
    .from('redirects')
    .select('from_path, to_path')
    .like('from_path', '/blog/_')
    .order('from_path');
  expect(data).toEqual([
    { from_path: '/blog/b', to_path: '/blog/a' },
    { from_path: '/blog/c', to_path: '/blog/a' },
  ]);
});

test('drafts and enquiries do not move the site’s version; publishing and withdrawing do', async () => {
  const before = await version();
  await insert(
    admin,
    'contact_form_submissions',
    await exampleRow(admin, 'contact_form_submissions'),
  );
  const draft = { category_name: 'Soon', is_draft: true };
  const dropped = await insert(admin, 'product_categories', draft);
  await insert(admin, 'product_gallery', { category_id: dropped.id, image_url: 'a.jpg' });
  await admin.from('product_categories').delete().eq('id', dropped.id).throwOnError();
  const { id } = await insert(admin, 'product_categories', draft);
  expect(await version()).toBe(before);

  await change('product_categories', id, { is_draft: false }).throwOnError();
  const published = await version();
  expect(published).toBeGreaterThan(before);
  await change('product_categories', id, { is_draft: true }).throwOnError();
  expect(await version()).toBeGreaterThan(published);
});

test('deleting an enquiry erases it from the log', async () => {
  const table = 'contact_form_submissions';
  const { id } = await insert(admin, table, await exampleRow(admin, table));
  await change(table, id, { subject: 'Windows' }).throwOnError();
  await admin.from(table).delete().eq('id', id).throwOnError();
  const entries = await query('select data from sync.log where row_id = $1', [id]);
  expect(entries).toEqual([{ data: null }, { data: null }, { data: null }]);
});

test('what devices could not be told of is refused', async () => {
  await expect(query('truncate public.about_team')).rejects.toThrow('devices are not told');
  const { id } = await insert(admin, 'about_team', { name: 'Sam Example' });
  const { error } = await change('about_team', id, { id: crypto.randomUUID() });
  expect(error?.message).toContain('cannot be changed');
});
