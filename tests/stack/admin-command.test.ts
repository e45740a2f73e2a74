import { createClient } from '@supabase/supabase-js';
import { expect, test } from 'vitest';
import { preparedFolder } from '../support/prepared-backend.ts';
import { runCommand, startStack, temporaryFolder } from '../support/stack.ts';

const run = (settings, ...parts) => runCommand('admin', settings, parts);

test('administrators are added, listed and removed: running, by address and key, or stopped', async () => {
  using data = temporaryFolder();
  expect(await run({ DATA_DIR: data.path }, 'list')).toEqual([
    1,
    expect.stringContaining('Run npm start once'),
  ]);
  using prepared = preparedFolder();
  const local = { DATA_DIR: prepared.path };
  await using stack = await startStack(prepared.path);

  const [, added] = await run(local, 'add', '\u200fNoor@Example.com');
  const client = createClient(stack.apiUrl, stack.publishableKey, {
    auth: { persistSession: false },
  });
  await client.auth.signInWithPassword({
    email: 'noor@example.com',
    password: added.split(' ').at(-1),
  });
  expect((await client.rpc('is_admin')).data).toBe(true);
  expect((await client.auth.admin.listUsers()).error.status).toBe(403);

  const named = { SUPABASE_URL: stack.apiUrl, SUPABASE_PUBLISHABLE_KEY: stack.publishableKey };
  expect(await run(named, 'list')).toEqual([1, expect.stringContaining('Set SUPABASE_SECRET_KEY')]);
  const withKey = { ...named, SUPABASE_SECRET_KEY: stack.service().supabaseKey };
  expect(await run(withKey, 'list')).toEqual([
    0,
    `Backend: ${stack.apiUrl}\nnoor@example.com   owner\nowner@example.com  owner`,
  ]);
  expect(await run(withKey, 'add', 'noor@example.com', '--role', 'photos')).toEqual([
    0,
    expect.stringContaining('with the role photos. Its password is unchanged.'),
  ]);
  await run(withKey, 'remove', 'noor@example.com');
  expect((await client.rpc('is_admin')).data).toBe(false);
  expect(await run(local, 'remove', 'owner@example.com')).toEqual([
    1,
    expect.stringContaining('only administrator'),
  ]);
  expect(await run(local, 'add', 'noor')).toEqual([
    1,
    expect.stringContaining('"noor" is not an email address.'),
  ]);

  await stack.stop();
  expect(await run(local, 'add', 'noor@example.com')).toEqual([
    0,
    expect.stringContaining('password is unchanged'),
  ]);
});
