import { protocol } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { backendForFile, insert, readRow } from '../support/backend.ts';
import { mutation, pusher } from '../support/mutations.ts';

const backend = await backendForFile();
const { query, admin } = backend;
const outsider = await backend.newAccount();
const { push, statuses } = pusher(admin);
const table = 'blogs';

const create = (id, values) => ({ kind: 'create', table, id, base: {}, values });
const update = (id, base, values) => ({ kind: 'update', table, id, base, values });
const newPost = (values) => insert(admin, table, { title: 'Oak', slug: newId(), ...values });
const pull = async (since) =>
  (await admin.rpc('sync_pull', { protocol, since }).throwOnError()).data;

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
    { table, id, field: 'title', theirs: 'Teak', by: 'owner@example.com' },
    { table, id, field: 'author', theirs: 'Sam', by: 'owner@example.com' },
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
    {
      status: 'conflict',
      conflicts: [{ table, id: post.id, deleted: true, by: 'owner@example.com' }],
    },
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
  const { data } = await admin
    .rpc('sync_pull', { protocol, applied: [kept.id, lost] })
    .throwOnError();
  expect(data.lost).toEqual([lost]);
  const tooMany = await admin.rpc('sync_pull', { protocol, applied: Array(2001).fill(lost) });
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
    expect(await pull({ ...first.cursor, ...difference })).toEqual({
      ...first,
      reset: true,
      now: expect.any(String),
    });
  },
);

test.each([
  ['sync_pull', {}],
  ['sync_push', { batch: { mutations: [] } }],
  ['record_history', { request: { rows: [] } }],
  ['list_trash', {}],
])('%s refuses any protocol but its own, after checking the account', async (name, parameters) => {
  for (const number of [undefined, protocol - 1, protocol + 1]) {
    expect(await admin.rpc(name, { ...parameters, protocol: number })).toMatchObject({
      status: 400,
      error: {
        hint: 'update-needed',
        details: String(protocol),
        message: expect.stringMatching(/work is safe.*tap Update/),
      },
    });
  }
  expect((await outsider.client.rpc(name, parameters)).status).toBe(403);
});

test('a data migration rewrites rows and their history, and adds no entry', async () => {
  const id = newId();
  const applied = mutation([create(id, { title: 'Teak', slug: id, author: 'sam' })]);
  await push(applied, mutation([update(id, { author: 'sam' }, { author: 'noor' })]));
  const { cursor, pages } = await pullAll();
  const entries = () => query('select version, changed_at from sync.log order by 1');
  const before = await entries();

  await query(
    `call sync.rewrite_rows('blogs', $$ data || jsonb_build_object('author', upper(data ->> 'author')) $$)`,
  );
  expect((await readRow(admin, table, id)).author).toBe('NOOR');
  expect(
    await query(
      `select data ->> 'author' as name from sync.log where row_id = $1 order by version`,
      [id],
    ),
  ).toEqual([{ name: 'SAM' }, { name: 'NOOR' }]);
  expect(await entries()).toEqual(before);
  expect(await pull(cursor)).toMatchObject({ reset: true, site: pages[0].site });

  const upgraded = {
    ...applied,
    operations: [create(id, { title: 'Teak', slug: id, author: 'SAM' })],
  };
  expect(await statuses(upgraded)).toEqual(['applied']);
  expect((await readRow(admin, table, id)).author).toBe('NOOR');
});

test.each([
  ['update', 'for update'],
  ['delete', 'for delete'],
  ['update', 'for select'],
  ['delete', 'for select'],
])('an %s that a policy %s hides is refused, not called applied', async (kind, command) => {
  const post = await newPost();
  await query(
    `create policy hide on public.blogs as restrictive ${command} to authenticated using (false)`,
  );
  const outcomes = await push(mutation([{ ...update(post.id, post, { title: 'Ash' }), kind }]));
  await query('drop policy hide on public.blogs');
  expect(outcomes).toMatchObject([{ status: 'refused', code: '42501' }]);
  expect(await readRow(admin, table, post.id)).toEqual(post);
});

test('any error but a passing one refuses only its own mutation', async () => {
  await query(`create function public.fail() returns trigger language plpgsql as
    $$ begin raise 'Broken' using errcode = new.author; end $$`);
  await query(`create trigger fail before insert on public.blogs for each row
    when (new.title = 'Fails') execute function public.fail()`);
  const post = (title, author) => mutation([create(newId(), { title, author, slug: newId() })]);

  const failing = ['XX000', '42883', '42501', 'P0004'].map((code) => post('Fails', code));
  expect(await statuses(...failing, post('Elm'))).toEqual([
    ...failing.map(() => 'refused'),
    'applied',
  ]);
  await expect(push(post('Fails', '40P01'))).rejects.toThrow('Broken');
  await query('drop function public.fail cascade');
});

test('a row is not dated in the future by a device whose clock is ahead', async () => {
  const id = newId();
  await push(mutation([create(id, { title: 'Oak', slug: id, created_at: '2999-01-01' })]));
  const { now } = await pull();
  expect((await readRow(admin, table, id)).created_at <= now).toBe(true);
});

test('a push has longer than a hosted project’s 8 s, and ends before a device gives up at 20 s', async () => {
  const [{ settings }] = await query(
    `select proconfig as settings from pg_proc where proname = 'sync_push'`,
  );
  expect(settings).toContainEqual(expect.stringMatching(/^statement_timeout=1\ds$/));
});
