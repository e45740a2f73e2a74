// The bundles that are deployed, under the runtime that hosted Supabase is built on.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { join } from 'node:path';
import { bundleFunctions } from '@joinery/supabase/tools/bundle-functions';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { backendForFile, insert } from '../support/backend.ts';
import { enquiry, formOf, pdf, storedEnquiries } from '../support/enquiries.ts';
import { resendForFile } from '../support/resend.ts';
import { temporaryFolder } from '../support/stack.ts';

const resend = await resendForFile();
const backend = await backendForFile();
const folder = temporaryFolder();
afterAll(folder.remove);
await bundleFunctions(folder.path);

/** The makers' package keeps the program in a package for each platform. */
function denoProgram() {
  const { platform, arch } = process;
  const inDeno = createRequire(createRequire(import.meta.url).resolve('deno/package.json'));
  const name = `@deno/${platform}-${arch}${platform === 'linux' ? '-glibc' : ''}`;
  return inDeno.resolve(`${name}/deno${platform === 'win32' ? '.exe' : ''}`);
}

async function serve(name, settings) {
  const { publishableKey, secretKey } = backend.project.secrets;
  const env = {
    DENO_DIR: folder.path,
    DENO_NO_UPDATE_CHECK: '1',
    DENO_SERVE_ADDRESS: 'tcp:127.0.0.1:0',
    NO_COLOR: '1',
    SUPABASE_URL: backend.apiUrl,
    SUPABASE_PUBLISHABLE_KEYS: JSON.stringify({ default: publishableKey }),
    SUPABASE_SECRET_KEYS: JSON.stringify({ default: secretKey }),
    ...settings,
  };
  const options = [
    'run',
    '--no-remote',
    '--allow-env',
    '--allow-net=127.0.0.1',
    join(folder.path, `${name}.js`),
  ];
  const child = spawn(denoProgram(), options, { cwd: folder.path, env });
  let output = '';
  const url = await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      const listening = /Listening on (http:\S+)/.exec((output += chunk));
      if (listening) resolve(listening[1] + name);
    });
    child.on('close', () => reject(new Error(output)));
  });
  return { url, [Symbol.dispose]: () => child.kill() };
}

test('send-contact-email stores an enquiry with its file, and mails it', async () => {
  using deno = await serve('send-contact-email', {
    ...resend.settings,
    MAIL_TO: 'owner@example.com',
  });
  const body = enquiry();
  const response = await fetch(deno.url, {
    method: 'POST',
    body: formOf(body, ['plan.pdf', pdf()]),
  });
  expect(response.headers.get('access-control-allow-origin')).toBe('*');
  expect(await response.json()).toMatchObject({ outcome: 'sent' });
  const [{ id }] = await storedEnquiries(backend.service, body);
  expect((await backend.admin.storage.from('enquiries').download(`${id}/0`)).data.size).toBe(20);
  expect(resend.delivered.map(({ to }) => to).toSorted()).toEqual([
    'owner@example.com',
    body.email,
  ]);
});

test('send-contact-email mails a reminder when the schedule calls', async () => {
  using deno = await serve('send-contact-email', { ...resend.settings, MAIL_TO: 'a@joinery.test' });
  await insert(
    backend.service,
    'contact_form_submissions',
    enquiry({ follow_up_on: '2020-03-01' }),
  );
  // The embedded database reads this process's clock.
  vi.setSystemTime('2020-03-10T07:00+03:00');
  onTestFinished(() => vi.useRealTimers());
  const [{ headers }] = await backend.query(
    `select headers from private.due_calls() where name = 'send-contact-email/reminders'`,
  );
  await fetch(`${deno.url}/reminders`, { method: 'POST', headers });
  expect(resend.delivered.at(-1)).toMatchObject({
    subject: '1 follow-up for 10 Mar 2020',
    text: expect.stringContaining('overdue since 1 Mar 2020'),
  });
});

test('health answers a caller with no key', async () => {
  using deno = await serve('health', resend.settings);
  const response = await fetch(deno.url);
  expect([response.status, await response.json()]).toEqual([200, { ok: true, failing: [] }]);

  using cutOff = await serve('health', { SUPABASE_URL: `${backend.apiUrl}/nowhere` });
  expect((await fetch(cutOff.url, { method: 'HEAD' })).status).toBe(503);
});

test('staff invites someone, and makes their account', async () => {
  using deno = await serve('staff', { SITE_URL: 'https://joinery.test' });
  const post = async (action, body, headers) =>
    (
      await fetch(`${deno.url}/${action}`, { method: 'POST', headers, body: JSON.stringify(body) })
    ).json();
  const { session } = (await backend.admin.auth.getSession()).data;
  const email = 'fitter@example.com';
  const { link, mailError } = await post(
    'invite',
    { email, role: 'photos' },
    { authorization: `Bearer ${session.access_token}` },
  );
  expect(mailError).toContain('Mail is not set up');
  const token = link.replace('https://joinery.test/admin/invitation#', '');
  expect(await post('accept', { token, name: 'Ali', password: 'a long password' })).toEqual({
    state: 'accepted',
    email,
  });
});

test.each([
  ['publish-site', '', { state: 'failed', reason: expect.stringContaining('DEPLOY_HOOK_URL') }],
  ['quotation', '/retry', { tried: 0 }],
  ['sweep', '', { versions: 0, files: 0 }],
  ['suggest-content', '/status', { isSetUp: false, unset: ['AI_API_URL', 'AI_MODEL'] }],
])('%s answers an administrator', async (name, path, reply) => {
  using deno = await serve(name);
  const { session } = (await backend.admin.auth.getSession()).data;
  const headers = { authorization: `Bearer ${session.access_token}` };
  expect(
    await (await fetch(deno.url + path, { method: 'POST', headers, body: '{}' })).json(),
  ).toEqual(reply);
});

/** Like hosted Supabase's relay, this sends the whole body before it reads any of the answer. */
async function postWhole(url, bytes) {
  const { port, pathname } = new URL(url);
  const socket = connect(port, '127.0.0.1').pause();
  socket.write(`POST ${pathname} HTTP/1.1\r\nhost: 127.0.0.1\r\ncontent-length: ${bytes}\r\n\r\n`);
  await new Promise((resolve, reject) => {
    socket
      .on('error', reject)
      .write(Buffer.alloc(bytes), (error) => (error ? reject(error) : resolve()));
  });
  const [answer] = await once(socket.resume(), 'data');
  socket.destroy();
  return Number(String(answer).split(' ')[1]);
}

test('an oversized post is taken in before it is refused, here and embedded', async () => {
  using deno = await serve('send-contact-email');
  for (const url of [deno.url, `${backend.apiUrl}/functions/v1/send-contact-email`])
    expect(await postWhole(url, 30 * 2 ** 20)).toBe(413);
});
