// After each of many random edits, the site that `npm start` serves must equal a full publish, byte
// for byte. SEEDS=1-50 runs those seeds.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { publicTables } from '@joinery/shared/content/content-types';
import { sampleContent } from '@joinery/supabase/sample/content/sample-content';
import { withPictures } from '@joinery/supabase/sample/load-sample';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { listen } from '../../scripts/listen.ts';
import { isAdminFile } from '../../site/publish/admin-alone.ts';
import { addressOf, listFiles } from '../../site/publish/files.ts';
import { latestRelease } from '../../site/publish/releases.ts';
import { backendForFile } from '../support/backend.ts';
import { emptyProject } from '../support/backups.ts';
import { readRelease } from '../support/crawl.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { hour, randomEdits } from '../support/random-edits.ts';
import { insertSample } from '../support/sample-rows.ts';
import { projectRoot, startStack, temporaryFolder } from '../support/stack.ts';

// The database is in this process, and reads this process's clock.
const backend = await backendForFile();
const { apiUrl, publishableKey, service, query } = backend;
const realNow = Date.now;
let timePassed = 0;
beforeEach(() => void vi.spyOn(Date, 'now').mockImplementation(() => realNow() + timePassed));

const data = temporaryFolder();
const stack = await startStack(data.path, {
  SUPABASE_URL: apiUrl,
  SUPABASE_PUBLISHABLE_KEY: publishableKey,
  SITE_URL: 'https://joinery.test',
});
let fullPublisher;
afterAll(async () => {
  fullPublisher?.kill();
  await stack.stop();
  data.remove();
});

/** A new process also forgets whatever a module keeps, but takes too long for every step. */
async function publishInFull(inNewProcess) {
  if (inNewProcess) {
    fullPublisher?.kill();
    const options = { execArgv: [], env: { NODE_ENV: 'production' } };
    fullPublisher = fork(join(projectRoot, 'tests/support/full-publish.ts'), options);
  }
  const caches = join(data.path, 'full');
  const folder = join(caches, 'site');
  rmSync(folder, { recursive: true, force: true });
  const settings = { apiUrl, publishableKey, siteUrl: 'https://joinery.test', publisher: 'server' };
  fullPublisher.send({ settings, caches, folder });
  expect(await once(fullPublisher, 'message')).toEqual([{}, undefined]);
  return new Map(listFiles(folder).map((file) => [file, readFileSync(join(folder, file))]));
}

function brokenPictures(site) {
  return [...site]
    .filter(([file]) => /\.(html|xml)$/.test(file))
    .flatMap(([, bytes]) => bytes.toString().match(/\/pictures\/[\w.-]+/g) ?? [])
    .filter((file) => !site.get(file)?.length);
}

/** Every release that is seen on the way must have its pictures too. */
async function publishChanges() {
  const { version } = (await service.rpc('site_version').throwOnError()).data;
  let site;
  async function liveVersion() {
    await stack.get('/publish-site', { method: 'POST' });
    site = await readRelease(stack);
    const broken = brokenPictures(site);
    return broken.length > 0 || JSON.parse(site.get('/version.json')).version === version;
  }
  await expect.poll(liveVersion, { timeout: 60_000, interval: 20 }).toBe(true);
  expect(brokenPictures(site)).toEqual([]);
  return site;
}

/** The server keeps what it has compressed, so it is asked for every such file at each step. */
async function servedWrongly(full, earlier) {
  const isServed = (file) => !/^\/(_|admin|assets)|\/(404|500)\.html$/.test(file);
  const wrong = [];
  for (const file of new Set([...full.keys(), ...earlier.keys()].filter(isServed))) {
    const response = await stack.get(addressOf(file));
    const bytes = await response.bytes();
    const isRight = full.has(file) ? full.get(file).equals(bytes) : response.status !== 200;
    if (!isRight) wrong.push(file);
  }
  return wrong;
}

/** A few rows of each table, since every step renders every page. */
async function fillTables({ apply }) {
  await emptyProject(query);
  const bytes = await twoTone(16, 12).jpeg().toBuffer();
  const picture = await uploadPicture(service, 'pages', bytes);
  const tables = {};
  for (const { table, rows } of sampleContent())
    tables[table] = await Promise.all(rows.map((row) => withPictures(row, async () => picture)));
  await insertSample(service, tables);
  for (const table of ['product_categories', 'maintenance_categories'])
    await query(`delete from ${table} where id in (select id from ${table} order by id offset 3)`);
  await query('update site_settings set is_arabic_published = true');
  for (const table of publicTables.filter((name) => !tables[name]))
    for (let row = 0; row < 2; row++) expect(await apply('add', table), table).toBeDefined();
  // Whatever the seed, the passing of time then changes the site.
  const soon = new Date(Date.now() + hour);
  await service.from('notices').insert({ text: 'Sale', starts_at: soon }).throwOnError();
}

/** Each table gets one action, and then each action a table that has a use for it. */
function stepsOf({ actions, apply, below, pick }, editsPerStep) {
  async function some(choose) {
    for (let tries = 0; tries < 200; tries++) {
      const [action, table] = choose();
      const written = await apply(action, table);
      if (written) return `${action} in ${table}: ${JSON.stringify(written)}`;
    }
    throw new Error(`The database took nothing like ${choose().join(' in ')}.`);
  }
  async function passTime() {
    timePassed += pick([2, 30, 100]) * hour;
    const [{ now }] = await query('select now()');
    expect(Math.abs(new Date(now) - Date.now())).toBeLessThan(hour);
    await query('select private.keep_time()');
    return 'time passes';
  }
  async function switchArabic() {
    await query('update site_settings set is_arabic_published = not is_arabic_published');
    return 'the Arabic edition is switched';
  }
  const usual = [...actions, 'edit', 'edit', 'translate'];
  const shuffled = (list) =>
    list
      .map((item) => [below(1000), item])
      .toSorted(([a], [b]) => a - b)
      .map(([, item]) => item);
  const choices = shuffled([
    ...publicTables.map((table) => () => [pick(usual), table]),
    ...actions.map((action) => () => [action, pick(publicTables)]),
  ]);
  const batches = Map.groupBy(choices, (_, index) => Math.floor(index / editsPerStep));
  const steps = [...batches.values()].map((batch) => async () => {
    const done = [];
    for (const choose of batch) done.push(await some(choose));
    return done.join(' and ');
  });
  return [...shuffled([...steps, passTime]), passTime, switchArabic];
}

const [first, last = first] = (process.env.SEEDS ?? '1').split('-').map(Number);

test.each(Array.from({ length: last - first + 1 }, (_, index) => first + index))(
  'seed %i gives the same site as a full publish at every step',
  async (seed) => {
    const edits = await randomEdits(backend, seed);
    const steps = [() => fillTables(edits), ...stepsOf(edits, [2, 3, 1][seed % 3])];
    let earlier = new Map();
    for (const [index, step] of steps.entries()) {
      const what = `Step ${index}, ${(await step()) ?? 'the tables are filled'}`;
      const inNewProcess = index === 0 || index === steps.length - 2;
      const [site, full] = await Promise.all([publishChanges(), publishInFull(inNewProcess)]);
      const files = [...new Set([...site.keys(), ...full.keys()])];
      const differing = files.filter(
        (file) => !(site.has(file) && full.get(file)?.equals(site.get(file))),
      );
      expect(differing, what).toEqual([]);
      expect(await servedWrongly(full, earlier), what).toEqual([]);
      earlier = full;
    }
    expect(stack.run.output).not.toContain('failed');
  },
  900_000,
);

test('an edit of one post writes few pages', async () => {
  const post = { title: 'Elm', slug: 'elm', body_content: '<p>Elm</p>' };
  await service.from('blogs').insert(post).throwOnError();
  const pages = [...(await publishChanges()).keys()].filter((file) => file.endsWith('.html'));
  async function writtenAt() {
    const folder = await latestRelease(join(data.path, 'published'));
    return pages.map((file) => statSync(join(folder, file)).mtimeMs);
  }
  const before = await writtenAt();
  await query(`update blogs set seo_title = 'Wych elm' where slug = 'elm'`);
  await publishChanges();
  const after = await writtenAt();
  const written = pages.filter((_, index) => before[index] !== after[index]);
  expect(written.filter((file) => !file.startsWith('/ar/'))).toEqual(['/blog/elm.html']);
});

test('after a crash in the middle of a publish, a restart serves a whole site', async () => {
  const before = await publishChanges();
  // The spare is ready only once the last publish has tidied up.
  const state = async () => (await (await stack.get('/publish-site')).json()).state;
  await expect.poll(state, { timeout: 60_000 }).toBe('live');
  const spare = watch(join(data.path, 'published/unfinished'));
  const crashed = once(spare, 'change').then(() => stack.stop('SIGKILL'));
  await query(`insert into notices (text) values ('On every page')`);
  await crashed.finally(() => spare.close());
  const after = await publishInFull(!fullPublisher);

  // With its backend down, the stack can only serve what is on its disk.
  await using outage = await listen('127.0.0.1', 0, 'PORT');
  outage.answerWith((_, response) => response.writeHead(500).end());
  const settings = { SUPABASE_URL: outage.url, SUPABASE_PUBLISHABLE_KEY: publishableKey };
  await using restarted = await startStack(data.path, settings);
  // On a busy machine, the publish may have finished first.
  const version = await restarted.html('/version.json');
  const whole = version === String(after.get('/version.json')) ? after : before;
  const site = await readRelease(restarted);
  const differing = [...whole.keys()]
    .filter((file) => !isAdminFile(file) && !/^\/picture.*\.json$/.test(file))
    .filter((file) => !site.get(file)?.equals(whole.get(file)));
  expect(differing).toEqual([]);
  expect(await restarted.html('/about')).toBe(String(whole.get('/about.html')));
});
