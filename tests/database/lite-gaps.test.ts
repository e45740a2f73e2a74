// One test for each way in which we make the embedded backend behave like hosted Supabase.
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { backendForFile, insert, siteUrl } from '../support/backend.ts';

const backend = await backendForFile();
const { apiUrl, query, visitor, admin, service } = backend;

await query(`create function public.probe() returns table (role text, user_id uuid, amount numeric)
  language sql as $$ select current_user::text, auth.uid(), 1.5 $$`);
await query(`create function public.complain() returns void language plpgsql
  as $$ begin raise 'Not like that' using hint = 'Like this'; end $$`);

test('overlapping requests each keep their own role', async () => {
  const callers = Array.from({ length: 90 }, (_, index) => [visitor, admin, service][index % 3]);
  const replies = await Promise.all(callers.map((client) => client.rpc('probe').single()));
  expect(replies.map(({ data }) => data?.role)).toEqual(
    callers.map((_, index) => ['anon', 'authenticated', 'service_role'][index % 3]),
  );
});

test('a request does not undo a REVOKE', async () => {
  await visitor.from('blogs').select();
  const [{ may }] = await query(
    `select has_table_privilege('anon', 'public.admins', 'select') as may`,
  );
  expect(may).toBe(false);
});

test('auth.uid() works in a function that runs as its caller', async () => {
  const { data } = await admin.rpc('probe').single().throwOnError();
  expect(data.user_id).toBe((await admin.auth.getUser()).data.user.id);
});

test('a broken check and a RAISE are the caller’s fault', async () => {
  const check = await admin.from('product_categories').insert({ category_name: ' ' });
  expect([check.status, check.error.code]).toEqual([400, '23514']);
  const raised = await admin.rpc('complain');
  expect(raised).toMatchObject({
    status: 400,
    error: { code: 'P0001', message: 'Not like that', hint: 'Like this' },
  });
});

test('timestamps are ISO, in UTC, dates are dates and numerics are numbers', async () => {
  const post = {
    title: 'Oak',
    slug: 'oak',
    date: '2026-03-09',
    created_at: '2026-03-09T01:00:00.5+03:00',
  };
  expect(await insert(admin, 'blogs', post)).toMatchObject({
    date: '2026-03-09',
    created_at: '2026-03-08T22:00:00.5+00:00',
  });
  expect((await admin.rpc('probe').single()).data.amount).toBe(1.5);
});

test.each([{ headline: 'Oak' }, '{not json', 'NULL', [[{ title: 'Oak' }]]])(
  'a JSON column keeps %j as it was sent',
  async (hero) => {
    expect((await insert(admin, 'pages', { page_name: crypto.randomUUID(), hero })).hero).toEqual(
      hero,
    );
  },
);

test('a browser may send Auth its headers', async () => {
  const { headers } = await fetch(`${apiUrl}/auth/v1/token`, {
    method: 'OPTIONS',
    headers: {
      origin: siteUrl,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'apikey,x-client-info',
    },
  });
  expect(headers.get('access-control-allow-headers')).toBe('apikey,x-client-info');
  expect(headers.get('access-control-allow-origin')).toBe('*');
});

test('a file keeps its bytes, type and cache time, and a second upload leaves it alone', async () => {
  const files = admin.storage.from('blogs');
  const options = { contentType: 'image/avif', cacheControl: '1234' };
  await files.upload('blog/a.avif', Buffer.from('first'), options);
  const again = await files.upload('blog/a.avif', Buffer.from('second'), options);
  expect(again.error.statusCode).toBe('409');

  const response = await fetch(files.getPublicUrl('blog/a.avif').data.publicUrl);
  expect(response.headers.get('content-type')).toBe('image/avif');
  expect(response.headers.get('cache-control')).toContain('max-age=1234');
  expect(await response.text()).toBe('first');
});

test('an account made without the admin API can sign in', async () => {
  const { id, client } = await backend.newAccount();
  expect((await client.auth.getUser()).data.user.id).toBe(id);
});

test('a request past the size limit is refused, with the limit', async () => {
  const body = Buffer.alloc(26 * 2 ** 20);
  const response = await fetch(`${apiUrl}/rest/v1/blogs`, { method: 'POST', body });
  expect([response.status, (await response.json()).message]).toEqual([
    413,
    expect.stringContaining('25 MB'),
  ]);
});

test('mail is caught on the mailbox page, which no other site can read', async () => {
  await visitor.auth.resetPasswordForEmail('owner@example.com');
  const page = await fetch(`${apiUrl}/mailbox`);
  expect(await page.text()).toMatch(/To owner@example\.com[^]*<a href="[^"]*\/auth\/v1\/verify/);
  expect(page.headers.has('access-control-allow-origin')).toBe(false);

  const underAnotherName = await new Promise((resolve) => {
    get(`${apiUrl}/mailbox`, { headers: { host: 'example.com' } }, resolve);
  });
  expect(underAnotherName.resume().statusCode).toBe(403);
});
