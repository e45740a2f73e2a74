import { contextOf } from '@joinery/supabase/functions/runtime/context';
import { functionSettingsSchema } from '@joinery/supabase/functions/runtime/settings';
import { serveHealth } from '@joinery/supabase/functions/health/handler';
import { runSchedule } from '@joinery/supabase/local/schedule';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { backendForFile, insert, vendorForFile } from '../support/backend.ts';
import { enquiry } from '../support/enquiries.ts';
import { resendFault, resendForFile } from '../support/resend.ts';
import { silence } from '../support/vendor.ts';

const site = { served: undefined, isDown: false, visits: 0 };
const siteUrl = await vendorForFile(({ path }) => {
  if (path !== '/version.json') return Response.json({});
  site.visits += 1;
  return site.isDown ? new Response(null, { status: 502 }) : Response.json(site.served);
});
const resend = await resendForFile();
const settings = { ...resend.settings, SITE_URL: siteUrl, MAIL_TO: 'office@joinery.test' };
const backend = await backendForFile(settings);
const { service, query, project, apiUrl } = backend;
const address = `${apiUrl}/functions/v1/health`;
const sam = { maintainer_name: 'Sam', maintainer_email: 'sam@joinery.test' };

// The embedded database reads this process's clock.
vi.useFakeTimers({ toFake: ['Date'], now: Date.now() });
afterAll(() => vi.useRealTimers());
const wait = (minutes) => vi.setSystemTime(Date.now() + minutes * 60_000);
const edit = () => insert(service, 'home_services', { title: 'Doors' });
const publish = async () => (site.served = (await service.rpc('site_version')).data);
const failing = async () => (await (await fetch(address)).json()).failing;
const alarms = () => resend.delivered.filter(({ subject }) => subject.startsWith('Fault'));
const subjects = () => alarms().map(({ subject }) => subject.replace(/ at [^:]*/, ''));
const enquire = () => service.functions.invoke('send-contact-email', { body: enquiry() });
const refuseMail = () => (resend.interfere = () => resendFault(403, 'suspended', 'Pay up'));

/** Runs the schedule after each of these waits. */
async function after(...waits) {
  for (const minutes of waits) {
    wait(minutes);
    await runSchedule(project);
  }
}

/** A fresh copy of the function, as a hosted project runs it. Only this file's servers answer it. */
function hosted(given = {}, send = (...request) => fetch(...request)) {
  const context = contextOf(functionSettingsSchema.parse({ ...settings, ...given }), {
    ...project.secrets,
    apiUrl,
    fetch: (url, init) => send(new Request(url).url.replace('https://joinery.test', siteUrl), init),
  });
  return async (init) => (await serveHealth(new Request(address, init), context)).json();
}

beforeEach(async () => {
  wait(1);
  for (const table of ['faults', 'mail_failures', 'mail_tries', 'builds', 'health', 'publishing'])
    await query(`delete from private.${table}`);
  for (const table of ['health', 'publishing'])
    await query(`insert into private.${table} default values`);
  for (const table of ['maintainer', 'contact_form_submissions'])
    await query(`delete from ${table}`);
  await insert(service, 'maintainer', sam);
  resend.delivered.length = 0;
  resend.interfere = undefined;
  await publish();
  Object.assign(site, { isDown: false, visits: 0 });
});

test('GET and HEAD need no key and are never cached, and a flood is one check', async () => {
  const responses = await Promise.all(Array.from({ length: 30 }, () => fetch(address)));
  const head = await fetch(address, { method: 'HEAD' });
  for (const { status, headers } of [...responses, head])
    expect([status, headers.get('cache-control')]).toEqual([200, 'no-store']);
  expect([await responses[0].json(), site.visits]).toEqual([{ ok: true, failing: [] }, 1]);
  for (const path of ['', '/faults'])
    expect([401, 403]).toContain((await fetch(address + path, { method: 'POST' })).status);
});

test('a site that stays behind gets one mail, and one more when it has caught up', async () => {
  await edit();
  await after(29);
  expect(await failing()).toEqual([]);
  wait(2);
  await Promise.all([runSchedule(project), hosted()(), hosted()(), hosted()()]);
  const response = await fetch(address);
  expect([response.status, await response.json()]).toEqual([503, { ok: false, failing: ['site'] }]);
  await after(600);
  expect(alarms()).toMatchObject([
    { to: sam.maintainer_email, text: expect.stringContaining('build log') },
  ]);

  await publish();
  await after(2);
  expect(await failing()).toEqual([]);
  await after(10, 10);
  expect(subjects()).toEqual([
    'Fault: The website is not being updated',
    'Fault ended: The website is not being updated',
  ]);
});

test('steady editing that keeps being published is no fault', async () => {
  for (let round = 0; round < 4; round++) {
    await publish();
    await edit();
    await after(20);
  }
  expect([await failing(), alarms()]).toEqual([[], []]);
});

test('a site that comes and goes is one fault, and a blip is none', async () => {
  for (const [isDown, waits, mails] of [
    [true, [2, 8], 0],
    [false, [2], 0],
    [true, [2, 10], 1],
    [false, [2, 8], 1],
    [true, [2, 20], 1],
    [false, [2, 10], 2],
  ]) {
    site.isDown = isDown;
    await after(...waits);
    expect(alarms()).toHaveLength(mails);
  }
});

test('a wait for the build allowance is no fault, but a build that never arrives is', async () => {
  const ask = hosted({ DEPLOY_HOOK_URL: `${siteUrl}/hook` });
  const request = { served: site.served, isUrgent: false, quietSeconds: 0, perMonth: 450 };
  const claim = async () => (await service.rpc('claim_build', { request })).data.isDue;
  await query('insert into private.builds select from generate_series(1, 30)');
  await edit();
  wait(120);
  expect([await claim(), (await ask()).ok]).toEqual([false, true]);
  wait(5);
  expect([await claim(), (await ask()).ok]).toEqual([true, true]);
  wait(31);
  await edit();
  expect([await claim(), (await ask()).failing]).toEqual([false, ['site']]);
});

test('a maintainer who is named in the middle of a fault is told, and only owners learn who', async () => {
  await query('delete from maintainer');
  await edit();
  await after(31);
  await insert(service, 'maintainer', sam);
  await after(2);
  await query(
    `update maintainer set maintainer_name = 'Noor', maintainer_email = 'noor@joinery.test'`,
  );
  await after(2, 2);
  expect(alarms().map(({ to }) => to)).toEqual(['sam@joinery.test', 'noor@joinery.test']);

  const { client } = await backend.newAccount({ role: 'editor' });
  const told = async ({ functions }) =>
    (await functions.invoke('health/faults', { body: {} })).data;
  expect(await told(service)).toMatchObject([{ cause: 'behind', toldName: 'Noor' }]);
  expect(await told(client)).toMatchObject([{ toldAt: expect.any(String), toldName: null }]);
});

test('one hiccup of the mail is no fault, however long ago', async () => {
  refuseMail();
  await enquire();
  await query('update contact_form_submissions set is_read = true');
  await after(60, 60);
  expect([await failing(), alarms()]).toEqual([[], []]);
});

test('mail that keeps failing is a fault even once given up on, and is told of afterwards', async () => {
  refuseMail();
  await enquire();
  await after(6, 10, 8 * 24 * 60);
  expect(await failing()).toEqual(['mail']);
  resend.interfere = undefined;
  await after(6, 2, 20);
  expect(await failing()).toEqual([]);
  expect(subjects()).toEqual(['Fault ended: Emails are not being sent']);
  expect(alarms()[0].text).toMatch(/began on .* and ended on .*Pay up/s);
});

test('three enquiries in a row that mail nobody are a fault at once, and the next mail ends it', async () => {
  refuseMail();
  for (const parts of [[], [], ['mail']]) {
    await enquire();
    wait(0.1);
    expect(await failing()).toEqual(parts);
  }
  resend.interfere = undefined;
  await enquire();
  wait(0.1);
  expect(await failing()).toEqual([]);
  await after(10, 10, 10);
  expect(subjects()).toEqual(['Fault ended: Emails are not being sent']);
});

test('a mail fault ends by itself with no maintainer, when every enquiry is old and read', async () => {
  await query('delete from maintainer');
  refuseMail();
  await enquire();
  await enquire();
  await after(6, 10);
  await query('update contact_form_submissions set is_read = true');
  await after(8 * 24 * 60);
  expect(await failing()).toEqual(['mail']);
  resend.interfere = undefined;
  await after(61, 61, 61);
  expect([await failing(), resend.delivered.length]).toEqual([[], 1]);
});

test('an alarm goes when visitors have used up the day’s allowance', async () => {
  await query(
    `insert into private.mail_tries (record_id, mail, counted_at)
     select gen_random_uuid(), 'company_mail', now() from generate_series(1, 90)`,
  );
  await enquire();
  await after(6, 10, 2);
  expect(await failing()).toEqual(['mail']);
  expect(alarms()).toMatchObject([{ text: expect.stringContaining('allowance') }]);
  await after(24 * 60, 2, 10);
  expect([await failing(), alarms().length]).toEqual([[], 2]);
});

test('having no mail is a fault only on a public site', async () => {
  expect((await hosted({ RESEND_API_KEY: undefined })()).failing).toEqual([]);
  const ask = hosted({ RESEND_API_KEY: undefined, SITE_URL: 'https://joinery.test' });
  expect((await ask()).failing).toEqual(['mail']);
});

test('a database that hangs or refuses is named, and is told of afterwards', async () => {
  let answer = silence;
  const ask = hosted({}, (url, init) => (url.startsWith(apiUrl) ? answer : fetch)(url, init));
  expect(await ask()).toEqual({ ok: false, failing: ['database'] });

  const other = hosted({}, (url, init) => (url.startsWith(apiUrl) ? answer : fetch)(url, init));
  answer = () => Response.json({ message: 'A secret' }, { status: 500 });
  for (const minutes of [1, 5]) {
    wait(minutes);
    expect(await other()).toEqual({ ok: false, failing: ['database'] });
  }
  answer = fetch;
  wait(1);
  expect((await other()).ok).toBe(true);
  await after(10, 10);
  expect(subjects()).toEqual(['Fault ended: The database is not answering']);
});

test('a gap in a hosted project’s schedule is told of as an outage', async () => {
  const [{ headers }] = await query(
    `select headers from private.due_calls() where name = 'health'`,
  );
  for (const minutes of [0, 2, 90, 2, 10, 2]) {
    wait(minutes);
    await hosted()({ method: 'POST', headers });
  }
  expect(subjects()).toEqual(['Fault ended: The database is not answering']);
});
