import { protocol } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { sharedBackend, insert, readRow } from '../support/backend.ts';
import { mutation, pusher } from '../support/mutations.ts';

const { query, admin } = await sharedBackend();
const { push, statuses } = pusher(admin);
const table = 'product_categories';

const ask = async (name, request) =>
  (await admin.rpc(name, { protocol, request }).throwOnError()).data;
const trashed = async (id) =>
  (await ask('list_trash', {})).entries.find((entry) => entry.id === id);
const operation = (kind, of, base, rest) => ({
  kind,
  table: of,
  id: base.id,
  base,
  values: {},
  ...rest,
});
const remove = (of, { id }) => admin.from(of).delete().eq('id', id).throwOnError();
const addPhoto = ({ id }) =>
  insert(admin, 'product_gallery', { category_id: id, image_url: `${newId()}.jpg` });

async function furnishedCategory() {
  const category = await insert(admin, table, { category_name: 'Doors', category_slug: newId() });
  const category_id = category.id;
  return {
    category,
    details: await insert(admin, 'product_category_details', { category_id, description: 'Oak' }),
    photo: await addPhoto(category),
    tile: await insert(admin, 'home_products', { category_name: 'Doors', category_id }),
  };
}

test('a history says who changed what, newest first, 20 at a time', async () => {
  const { id } = await insert(admin, table, { category_name: 'Doors 0', product_name: 'Oak' });
  for (let edit = 1; edit <= 20; edit++) {
    await query(`update public.${table} set category_name = $2 where id = $1`, [
      id,
      `Doors ${edit}`,
    ]);
  }
  const rows = [{ table, id }];
  const first = await ask('record_history', { rows });
  expect([first.entries.length, first.more]).toEqual([20, true]);
  expect(first.entries[0]).toMatchObject({ changedBy: null, data: { category_name: 'Doors 20' } });
  expect(first.entries[0].earlier).toEqual({ category_name: 'Doors 19' });

  const { email } = (await admin.auth.getUser()).data.user;
  expect(await ask('record_history', { rows, before: first.entries[19].version })).toMatchObject({
    entries: [{ changedBy: email, earlier: null, isRestored: false }],
    more: false,
  });
});

test('a category comes back from the trash with exactly what went with it', async () => {
  const { category, details, photo, tile } = await furnishedCategory();
  const deletedEarlier = await addPhoto(category);
  await remove('product_gallery', deletedEarlier);
  await remove(table, category);

  const entry = await trashed(category.id);
  expect(entry.companions).toEqual({
    home_products: 1,
    product_category_details: 1,
    product_gallery: 1,
  });
  expect(await trashed(photo.id)).toBeUndefined();
  expect((await trashed(deletedEarlier.id)).missingParents).toMatchObject([{ id: category.id }]);

  expect(await statuses(mutation([operation('restore', table, entry.data)]))).toEqual(['applied']);
  expect(await readRow(admin, table, category.id)).toEqual(category);
  expect(await readRow(admin, 'product_category_details', details.id)).toEqual(details);
  expect(await readRow(admin, 'product_gallery', photo.id)).toEqual(photo);
  expect(await readRow(admin, 'home_products', tile.id)).toEqual({ ...tile, category_name: null });
  expect(await readRow(admin, 'product_gallery', deletedEarlier.id)).toBeNull();
  expect(await trashed(category.id)).toBeUndefined();
});

test('a restore brings back the last state, not the older one that the device knew', async () => {
  const { category } = await furnishedCategory();
  await admin.from(table).update({ product_name: 'Later' }).eq('id', category.id).throwOnError();
  await remove(table, category);
  await push(mutation([operation('restore', table, category, { values: { alt_text: 'Mine' } })]));
  expect(await readRow(admin, table, category.id)).toMatchObject({
    product_name: 'Later',
    alt_text: 'Mine',
  });
});

test('a restore whose slug has been taken is refused whole', async () => {
  const { category, photo } = await furnishedCategory();
  await remove(table, category);
  await insert(admin, table, { category_name: 'Other', category_slug: category.category_slug });
  expect(await statuses(mutation([operation('restore', table, category)]))).toEqual(['refused']);
  expect(await readRow(admin, 'product_gallery', photo.id)).toBeNull();
});

test('a tile is not restored without the category that it shows', async () => {
  const { category, tile } = await furnishedCategory();
  await remove('home_products', tile);
  await remove(table, category);
  expect(await push(mutation([operation('restore', 'home_products', tile)]))).toMatchObject([
    { status: 'conflict', conflicts: [{ id: category.id, deleted: true }] },
  ]);
});

test('deleting a category conflicts if it has a photo that the device has not seen', async () => {
  const { category, details, photo } = await furnishedCategory();
  const knowing = (...children) => mutation([operation('delete', table, category, { children })]);
  expect(await push(knowing(details.id), knowing(details.id, photo.id))).toEqual([
    { status: 'conflict', conflicts: [{ table, id: category.id, added: 1 }] },
    { status: 'applied' },
  ]);
});

test('a photo for a deleted category is told what the category held', async () => {
  const { category } = await furnishedCategory();
  await remove(table, category);
  const values = { category_id: category.id, image_url: 'a.jpg' };
  const [{ conflicts }] = await push(
    mutation([{ kind: 'create', table: 'product_gallery', id: newId(), values }]),
  );
  expect(conflicts).toEqual([
    {
      table,
      id: category.id,
      deleted: true,
      through: 'category_id',
      last: category,
      by: expect.stringContaining('@'),
    },
  ]);
});

test('the trash comes 30 at a time', async () => {
  await query(
    `insert into public.blogs (title, slug) select 'Post', 'p' || n from generate_series(1, 31) n`,
  );
  await query('delete from public.blogs where true');
  const first = await ask('list_trash', {});
  const second = await ask('list_trash', { before: first.entries.at(-1).version });
  const posts = [...first.entries, ...second.entries].filter((entry) => entry.table === 'blogs');
  expect([first.entries.length, first.more, new Set(posts.map(({ id }) => id)).size]).toEqual([
    30,
    true,
    31,
  ]);
});
