import { runSchedule } from '@joinery/supabase/local/schedule';
import { beforeEach, expect, test } from 'vitest';
import { backendForFile, insert, vendorForFile } from '../support/backend.ts';
import { enquiry } from '../support/enquiries.ts';

/** A static host: a POST to its hook starts a build, from the content as it is then. */
const host = { served: null, builds: [], hookStatus: 200 };
const hostUrl = await vendorForFile(async ({ path }) => {
  if (path === '/version.json') return Response.json(host.served);
  if (host.hookStatus === 200) host.builds.push(await latest());
  return Response.json({ success: host.hookStatus === 200 }, { status: host.hookStatus });
});
const backend = await backendForFile({
  SITE_URL: hostUrl,
  DEPLOY_HOOK_URL: `${hostUrl}/secret-hook`,
  PUBLISH_QUIET_SECONDS: '300',
});
const { admin, visitor, query, project } = backend;

const latest = async () => (await visitor.rpc('site_version')).data;
const ask = async (body = {}) => (await admin.functions.invoke('publish-site', { body })).data;
const edit = (title = 'Doors') => insert(admin, 'home_services', { title });
const finishBuild = () => (host.served = host.builds.at(-1));

/** Moves the past further back, and then runs the schedule. */
async function after(minutes) {
  const span = `${minutes} minutes`;
  await query(
    `update sync.log set changed_at = changed_at - $1::interval where changed_at > now() - interval '300 seconds'`,
    [span],
  );
  await query(
    `update private.publishing set requested_at = requested_at - $1::interval, behind_since = behind_since - $1::interval`,
    [span],
  );
  await query('update private.builds set requested_at = requested_at - $1::interval', [span]);
  await runSchedule(project);
}

beforeEach(async () => {
  await edit();
  await after(60);
  await query('delete from private.builds');
  Object.assign(host, { served: await latest(), builds: [], hookStatus: 200 });
  expect(await ask()).toEqual({ state: 'live' });
});

test('50 quick edits cause one build, with every device asleep by then', async () => {
  for (let number = 0; number < 50; number++) {
    await edit(`Doors ${number}`);
    await Promise.all([ask(), runSchedule(project)]);
  }
  expect(host.builds).toEqual([]);
  await after(6);
  await Promise.all([ask(), ask(), after(1)]);
  finishBuild();
  await after(60);
  expect(host.builds).toEqual([await latest()]);
  expect(await query(`select from private.scheduled_call() where url not like '%/health'`)).toEqual(
    [],
  );
});

test('the workshop is told how things stand, but cannot ask for an early build', async () => {
  const { client } = await backend.newAccount({ role: 'photos' });
  await edit();
  const { data } = await client.functions.invoke('publish-site', { body: { now: true } });
  expect([data, host.builds]).toEqual([await ask(), []]);
});

test('an edit made during a build gets a build of its own', async () => {
  await edit();
  await after(6);
  await edit('The last');
  finishBuild();
  await after(6);
  expect(host.builds).toHaveLength(2);
  finishBuild();
  expect(await ask()).toEqual({ state: 'live' });
});

test('edits that never pause are still published', async () => {
  await edit();
  await ask();
  await query(`update private.publishing set behind_since = now() - interval '11 minutes'`);
  await edit();
  await runSchedule(project);
  expect(host.builds).toHaveLength(1);
});

test('drafts and enquiries cause none', async () => {
  const draft = await insert(admin, 'product_categories', {
    category_name: 'Soon',
    is_draft: true,
  });
  await insert(admin, 'product_gallery', { category_id: draft.id, image_url: 'a.jpg' });
  await visitor.functions.invoke('send-contact-email', { body: enquiry() });
  await after(60);
  expect([await ask({ now: true }), host.builds]).toEqual([{ state: 'live' }, []]);
});

test.each([
  ['blogs', (time) => ({ title: 'Elm', slug: 'elm', is_draft: true, publish_at: time })],
  ['notices', (time) => ({ text: 'Eid', starts_at: time })],
])('a row of %s whose time comes gets one build, with no admin open', async (table, row) => {
  await insert(admin, table, row(new Date(Date.now() - 30 * 60_000)));
  // It was saved, and the site built, before that time.
  await after(45);
  Object.assign(host, { served: await latest(), builds: [] });
  await after(0);

  for (let run = 0; run < 3; run++) {
    await query('select private.keep_time()');
    await after(6);
    finishBuild();
  }
  expect(host.builds).toEqual([await latest()]);
  await query(`delete from ${table}`);
});

test('"Publish now" does not wait, and a double tap is one build', async () => {
  await edit();
  await Promise.all([ask({ now: true }), ask({ now: true })]);
  expect(host.builds).toHaveLength(1);
});

test('an earlier build arriving does not start another while a later one is under way', async () => {
  for (const title of ['First', 'Second']) await edit(title).then(() => ask({ now: true }));
  [host.served] = host.builds;
  await after(6);
  expect(host.builds).toHaveLength(2);
});

test('a hook that refuses is reported without its address, and tried again', async () => {
  await edit();
  host.hookStatus = 404;
  await after(6);
  expect(await ask()).toEqual({ state: 'failed', reason: 'The host’s deploy hook answered 404.' });
  host.hookStatus = 200;
  await after(2);
  expect([await ask(), host.builds.length]).toMatchObject([{ state: 'publishing' }, 1]);
  expect(await query('select from private.builds')).toHaveLength(1);
});

test('a build that never arrives is asked for ever less often', async () => {
  await edit();
  const totals = [];
  for (const minutes of [6, 9, 2, 11, 10]) {
    await after(minutes);
    totals.push(host.builds.length);
  }
  expect(totals).toEqual([1, 1, 2, 2, 3]);
});

test('after a burst of edits, builds are spaced out, and the owner is told until when', async () => {
  for (let number = 0; number < 26; number++) {
    await edit();
    await after(6);
    finishBuild();
  }
  // Twenty-two ahead of the pace, and one that was earned meanwhile.
  expect(host.builds).toHaveLength(23);
  const { wait } = await ask();
  expect(wait).toMatchObject({ used: 23, allowed: 450 });

  await after((Date.parse(wait.until) - Date.now()) / 60_000 + 1);
  expect(host.builds.slice(23)).toEqual([await latest()]);
  expect(await ask()).toEqual({ state: 'publishing', startedAt: expect.any(String) });
  finishBuild();

  await edit();
  expect(await ask()).toHaveProperty('wait');
  expect(await ask({ now: true })).not.toHaveProperty('wait');
  expect(host.builds).toHaveLength(25);
});

test.each([
  ['deleting', 'delete from blogs where id = $1'],
  ['withdrawing', 'update blogs set is_draft = true where id = $1'],
])('%s a post does not wait for the spacing of builds', async (slug, change) => {
  const { id } = await insert(admin, 'blogs', { title: 'Oak', slug });
  host.served = await latest();
  await query('insert into private.builds select from generate_series(1, 30)');
  await edit();
  await after(6);
  expect(host.builds).toEqual([]);

  await query(change, [id]);
  await after(6);
  expect(host.builds).toEqual([await latest()]);
  finishBuild();
  await edit();
  expect(await ask()).toHaveProperty('wait');
});

test('builds asked for as soon as allowed never pass the month’s allowance, nor stop', async () => {
  const times = [];
  for (let now = 0; now < 70 * 24;) {
    const [{ hours }] = await query(
      `select greatest(extract(epoch from private.next_build_at(20, $1) - now()) / 3600, 0)::float as hours`,
      [times.length % 9 < 6],
    );
    expect(hours).toBeLessThanOrEqual((31 * 24) / 16);
    await query(`update private.builds set requested_at = requested_at - $1::interval`, [
      `${hours + 0.01} hours`,
    ]);
    await query('insert into private.builds default values');
    times.push((now += hours + 0.01));
  }
  const inMonthFrom = (start) => times.filter((time) => time >= start && time < start + 31 * 24);
  expect(Math.max(...times.map((start) => inMonthFrom(start).length))).toBeOneOf([19, 20]);
});

test('nobody else can start a build', async () => {
  await edit();
  const body = { now: true };
  for (const [client, headers] of [
    [visitor],
    [(await backend.newAccount()).client],
    [visitor, { 'x-schedule': 'guess' }],
  ]) {
    expect([401, 403]).toContain(
      (await client.functions.invoke('publish-site', { body, headers })).response.status,
    );
  }
  expect(host.builds).toEqual([]);
});
