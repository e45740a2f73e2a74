import { dateKey } from '@joinery/shared/content/snapshot';
import { derivedId } from '@joinery/shared/content/derived-id';
import { expect, test } from 'vitest';
import { sharedBackend, insert, readRow } from '../support/backend.ts';
import { exampleRow } from '../support/example-rows.ts';

const { query, visitor, admin } = await sharedBackend();
const change = (table, id, values) => admin.from(table).update(values).eq('id', id);
const version = async () => (await visitor.rpc('site_version').throwOnError()).data.version;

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

test('a row that exists once gets the id that a device would derive, and no second', async () => {
  const page = await insert(admin, 'pages', { page_name: 'أبواب' });
  expect(page.id).toBe(derivedId('pages', 'أبواب'));
  await insert(admin, 'contact_info', { phone: '0000 0000' });
  const again = await admin.from('contact_info').insert({ id: crypto.randomUUID() });
  expect(again.error?.code).toBe('23505');
});

test('deleting a category deletes its details, its gallery and its tile', async () => {
  const { id } = await insert(admin, 'product_categories', { category_name: 'Going' });
  const details = await insert(admin, 'product_category_details', { category_id: id });
  const photo = await insert(admin, 'product_gallery', { category_id: id, image_url: 'a.jpg' });
  const tile = await insert(admin, 'home_products', { category_id: id, category_name: 'Going' });
  await admin.from('product_categories').delete().eq('id', id).throwOnError();
  expect(await readRow(admin, 'product_category_details', details.id)).toBeNull();
  expect(await readRow(admin, 'product_gallery', photo.id)).toBeNull();
  expect(await readRow(admin, 'home_products', tile.id)).toBeNull();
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

test('the snapshot names a draft’s addresses only where content does, and dates no part of a draft', async () => {
  const category = await insert(admin, 'product_categories', {
    category_name: 'Shy',
    category_slug: 'shy',
  });
  const details = await insert(admin, 'product_category_details', { category_id: category.id });
  const unnamed = await insert(admin, 'blogs', {
    title: 'Unnamed',
    slug: 'unnamed',
    is_draft: true,
  });
  const content = `/product/shy /product/shyer /product/${category.id} /blog/other`;
  const post = await insert(admin, 'blogs', { title: 'Links', slug: 'links', content });
  const snapshot = async () => (await visitor.rpc('site_snapshot').throwOnError()).data;
  const dated = async () => {
    const { changeDates } = await snapshot();
    return [
      dateKey('blogs', post),
      dateKey('product_categories', category),
      dateKey('product_category_details', details),
      dateKey('blogs', unnamed),
    ].map((key) => key in changeDates);
  };
  expect(await dated()).toEqual([true, true, true, false]);

  await change('product_categories', category.id, {
    is_draft: true,
    category_slug: 'shyer',
  }).throwOnError();
  expect(new Set((await snapshot()).withheld)).toEqual(
    new Set(['/product/shy', '/product/shyer', `/product/${category.id}`]),
  );
  expect(await dated()).toEqual([true, false, false, false]);
});
