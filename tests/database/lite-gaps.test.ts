// One test for each way in which we make the embedded backend behave like hosted Supabase.
import { get } from 'node:http';
import { createAdministrator } from '@joinery/supabase/local/accounts';
import { createClient } from '@supabase/supabase-js';
import { describe, expect, test } from 'vitest';
import { backendForFile, insert, readRow, siteUrl } from '../support/backend.ts';
import { createDevice } from '../support/device.ts';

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
  const mail = await page.text();
  expect(mail).toContain('To owner@example.com');
  expect(mail.match(/href="[^"]*"/g)).toEqual([
    expect.stringMatching(
      `"${siteUrl}/admin/new-password#token_hash=\\w+&amp;email=owner@example.com"`,
    ),
  ]);
  expect(page.headers.has('access-control-allow-origin')).toBe(false);

  const underAnotherName = await new Promise((resolve) => {
    get(`${apiUrl}/mailbox`, { headers: { host: 'example.com' } }, resolve);
  });
  expect(underAnotherName.resume().statusCode).toBe(403);
});

describe('an account on two devices', () => {
  const password = 'the first password';

  async function signedInTwice() {
    const account = { email: `${crypto.randomUUID()}@example.com`, password };
    const id = await createAdministrator(query, account);
    const [here, there] = [0, 1].map(() =>
      createClient(apiUrl, backend.publishableKey, { auth: { autoRefreshToken: false } }),
    );
    for (const client of [here, there]) await client.auth.signInWithPassword(account);
    return { id, here, there };
  }

  test('a new password stops the other device’s unexpired token everywhere', async () => {
    const { here, there } = await signedInTwice();
    const { id } = await insert(there, 'about_team', { name: 'Before' });
    const enquiry = { name: 'Ali', email: 'ali@example.com', subject: 'Doors', message: 'Two' };
    await insert(service, 'contact_form_submissions', { ...enquiry, phone: '3900 0000' });
    await there.storage.from('blogs').upload('kept.png', 'x', { contentType: 'image/png' });
    const device = createDevice(backend, there);
    await device.save('about_team', crypto.randomUUID(), { name: 'Unsent' });

    expect((await here.auth.updateUser({ password: 'the second password' })).error).toBeNull();

    await expect(device.sync()).rejects.toThrow('This session has ended');
    expect((await device.outbox()).flowing).toHaveLength(1);
    const tableReplies = await Promise.all([
      there.from('about_team').insert({ name: 'After' }),
      there.from('about_team').update({ name: 'After' }).eq('id', id),
      there.from('about_team').delete().eq('id', id),
      there.from('contact_form_submissions').select(),
    ]);
    expect(tableReplies.map(({ status }) => status)).toEqual([401, 401, 401, 401]);
    const files = there.storage.from('blogs');
    const storageReplies = await Promise.all([
      files.upload('after.png', 'x', { contentType: 'image/png' }),
      files.remove(['kept.png']),
      files.list(),
      there.storage.listBuckets(),
    ]);
    expect(storageReplies.map(({ error }) => error?.statusCode)).toEqual(Array(4).fill('403'));
    const { response } = await there.functions.invoke('suggest-content/status', { body: {} });
    expect(response.status).toBe(401);
    expect((await there.auth.refreshSession()).error).not.toBeNull();

    expect(await readRow(here, 'about_team', id)).toMatchObject({ name: 'Before' });
    expect((await here.rpc('is_admin')).data).toBe(true);
  });

  test('a refused password, or another kind of update, ends no session', async () => {
    const { here, there } = await signedInTwice();
    expect((await here.auth.updateUser({ password })).error.code).toBe('same_password');
    expect((await here.auth.updateUser({ data: { theme: 'dark' } })).error).toBeNull();
    expect((await there.rpc('is_admin')).data).toBe(true);
  });

  test('removal is reported ahead of an ended session, so that the device is cleared', async () => {
    const { id, here, there } = await signedInTwice();
    await here.auth.updateUser({ password: 'the second password' });
    await query('delete from public.admins where user_id = $1', [id]);
    await expect(createDevice(backend, there).sync()).rejects.toMatchObject({ state: 'forbidden' });
  });
});
