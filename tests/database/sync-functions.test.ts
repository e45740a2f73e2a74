import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { backendForFile, insert, readRow } from '../support/backend.ts';
import { mutation, pusher } from '../support/mutations.ts';

const { query, admin } = await backendForFile();
const { push, statuses } = pusher(admin);
const table = 'blogs';

const create = (id, values) => ({ kind: 'create', table, id, base: {}, values });
const update = (id, base, values) => ({ kind: 'update', table, id, base, values });
const newPost = (values) => insert(admin, table, { title: 'Oak', slug: newId(), ...values });
const pull = async (since) =>
  (await admin.rpc('sync_pull', since ? { since } : {}).throwOnError()).data;

async function pullAll(since) {
  const pages = [await pull(since)];
  while (pages.at(-1).more) pages.push(await pull(pages.at(-1).cursor));
  return { pages, changes: pages.flatMap((page) => page.changes), cursor: pages.at(-1).cursor };
}

test('a repeat is harmless, even after the row has moved on', async () => {
  const id = newId();
  const first = mutation([create(id, { title: 'Oak', slug: id })]);
  await push(first);
  await admin.from(table).delete().eq('id', id).throwOnError();
  expect(await statuses(first)).toEqual(['applied']);
  expect(await readRow(admin, table, id)).toBeNull();
  expect(
    await push({ ...first, operations: [create(id, { title: 'Ash', slug: id })] }),
  ).toMatchObject([{ status: 'refused', message: expect.stringContaining('different change') }]);
});

test('edits of different fields both survive', async () => {
  const { id } = await newPost({ excerpt: 'Theirs' });
  await push(mutation([update(id, { title: 'Oak' }, { title: 'Ash' })]));
  expect(await readRow(admin, table, id)).toMatchObject({ title: 'Ash', excerpt: 'Theirs' });
});

test('a conflict names each field, and undoes the whole mutation', async () => {
  const [other, { id }] = [await newPost(), await newPost({ title: 'Teak', author: 'Sam' })];
  const outcomes = await push(
    mutation([
      update(other.id, { title: 'Oak' }, { title: 'Ash' }),
      update(id, { title: 'Oak', author: null }, { title: 'Ash', author: 'Noor' }),
    ]),
  );
  expect(outcomes[0].conflicts).toEqual([
    { table, id, field: 'title', theirs: 'Teak' },
    { table, id, field: 'author', theirs: 'Sam' },
  ]);
  expect((await readRow(admin, table, other.id)).title).toBe('Oak');
});

test('values are compared in the column’s type, and the same edit twice is no conflict', async () => {
  const { id } = await newPost({ title: 'Ash', date: '2026-03-09' });
  const edit = update(id, { title: 'Oak', date: '2026-3-9' }, { title: 'Ash', date: null });
  expect(await statuses(mutation([edit]))).toEqual(['applied']);
  expect((await readRow(admin, table, id)).date).toBeNull();
});

test('a create that finds its row fills in the blanks', async () => {
  const { id, slug, created_at } = await newPost({ author: 'Sam' });
  const values = { title: 'Oak', slug, author: null, excerpt: 'Mine', created_at: '2020-01-01' };
  await push(mutation([create(id, values)]));
  expect(await readRow(admin, table, id)).toMatchObject({
    author: 'Sam',
    excerpt: 'Mine',
    created_at,
  });
});

test('a delete conflicts if the row changed, and an update never revives a row', async () => {
  const post = await newPost();
  const remove = (base) => mutation([{ kind: 'delete', table, id: post.id, base, values: {} }]);
  expect(await statuses(remove({ ...post, title: 'Older' }), remove(post), remove(post))).toEqual([
    'conflict',
    'applied',
    'applied',
  ]);
  expect(await push(mutation([update(post.id, { title: 'Oak' }, { title: 'Ash' })]))).toEqual([
    { status: 'conflict', conflicts: [{ table, id: post.id, deleted: true }] },
  ]);
});

test('positions take the last write, and a reorder skips rows that have gone', async () => {
  const { id } = await insert(admin, 'about_team', { name: 'Sam Example', position: 5 });
  const move = (row) => ({ ...update(row, { position: 1 }, { position: 2 }), table: 'about_team' });
  expect(await statuses(mutation([move(id), move(newId())]))).toEqual(['applied']);
  expect((await readRow(admin, 'about_team', id)).position).toBe(2);
});

test('a refusal blocks what builds on it, lets the rest through, and can be retried', async () => {
  const [holder, id] = [await newPost(), newId()];
  const refused = mutation([create(id, { title: 'Oak', slug: holder.slug })]);
  const follower = mutation([update(id, { title: 'Oak' }, { title: 'Ash' })], {
    after: [refused.id],
  });
  const unrelated = mutation([create(newId(), { title: 'Elm', slug: newId() })]);
  expect(await push(refused, follower, unrelated)).toMatchObject([
    { status: 'refused', code: '23505', constraint: 'blogs_slug_key' },
    { status: 'blocked' },
    { status: 'applied' },
  ]);
  await admin.from(table).delete().eq('id', holder.id).throwOnError();
  expect(await statuses(refused, follower)).toEqual(['applied', 'applied']);
});

test.each([
  ['text that is not JSON', '{oak', 'json'],
  ['a NUL', mutation([create(newId(), { title: '\0', slug: 'nul' })]), 'Unicode'],
  ['an unknown format', mutation([], { format: 2 }), 'format 2'],
  ['no operations', mutation([]), '1 to 2,000'],
  [
    'no id',
    mutation([create(newId(), { title: 'Oak', slug: 'no-id' })], { id: null }),
    'mutation_id',
  ],
  ['an unknown column', mutation([create(newId(), { 'a"; drop': 1 })]), 'no column named'],
  [
    'the administrators’ table',
    mutation([{ ...create(newId(), {}), table: 'admins' }]),
    'no content table',
  ],
  [
    'an unknown kind',
    mutation([{ ...create(newId(), {}), kind: 'merge' }]),
    'create, update, delete or restore',
  ],
  ['too much text', mutation([create(newId(), { title: 'a'.repeat(4e6) })]), '4 MB'],
])('%s is refused with the cause, and spoils nothing else', async (_name, bad, cause) => {
  const good = mutation([create(newId(), { title: 'Elm', slug: newId() })]);
  expect(await push(bad, good)).toMatchObject([
    { status: 'refused', message: expect.stringContaining(cause) },
    { status: 'applied' },
  ]);
});

test('a row is not taken before its file is in Storage', async () => {
  const key = `posts/${newId()}.avif`;
  const pictured = mutation([create(newId(), { title: 'Elm', slug: newId() })], {
    files: [`blogs/${key}`],
  });
  expect(await push(pictured)).toEqual([{ status: 'blocked', missingFiles: [`blogs/${key}`] }]);
  await admin.storage.from('blogs').upload(key, new ArrayBuffer(1), { contentType: 'image/avif' });
  expect(await statuses(pictured)).toEqual(['applied']);
});

test('a pull names the applied changes that have no receipt', async () => {
  const [kept, lost] = [mutation([create(newId(), { title: 'Elm', slug: newId() })]), newId()];
  await push(kept);
  const { data } = await admin.rpc('sync_pull', { applied: [kept.id, lost] }).throwOnError();
  expect(data.lost).toEqual([lost]);
  const tooMany = await admin.rpc('sync_pull', { applied: Array(2001).fill(lost) });
  expect(tooMany.error.message).toContain('at most 2,000');
});

test('a push takes at most 50 mutations', async () => {
  const many = Array.from({ length: 60 }, () => '{}');
  expect(await push(...many)).toHaveLength(50);
});

test('a pull gives each changed row once, deletions included, then nothing', async () => {
  const { cursor } = await pullAll();
  const [kept, gone] = [await newPost(), await newPost()];
  await query(`update public.blogs set title = 'By hand' where id = $1`, [kept.id]);
  await admin.from(table).delete().eq('id', gone.id).throwOnError();

  const next = await pullAll(cursor);
  expect(next.changes).toMatchObject([
    { table, id: kept.id, data: { title: 'By hand' } },
    { table, id: gone.id, data: null },
  ]);
  expect(await pull(next.cursor)).toMatchObject({
    reset: false,
    changes: [],
    cursor: next.cursor,
    more: false,
  });
});

test('1,201 posts arrive in pages, limited by count and by size', async () => {
  const { cursor } = await pullAll();
  await query(`insert into public.blogs (title, slug, body_content)
    select 'Post', 'post-' || n, case when n > 1190 then repeat('a', 200000) end
    from generate_series(1, 1201) n`);
  const { pages, changes } = await pullAll(cursor);
  expect(new Set(changes.map(({ id }) => id)).size).toBe(1201);
  expect(Math.max(...pages.map((page) => page.changes.length))).toBe(500);
  expect(Math.max(...pages.map((page) => JSON.stringify(page).length))).toBeLessThan(1_400_000);
});

test.each([{ epoch: newId() }, { version: 1e9 }, { changedAt: '2020-01-01T00:00:00Z' }])(
  'a cursor with an unknown %j starts again from the beginning',
  async (difference) => {
    const first = await pull();
    expect(await pull({ ...first.cursor, ...difference })).toEqual({ ...first, reset: true });
  },
);
