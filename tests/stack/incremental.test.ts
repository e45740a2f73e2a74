// After each of many random edits, the site that `npm start` serves must equal a full publish, byte
// for byte. SEEDS=1-50 runs those seeds.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { publicTables } from '@joinery/shared/content/content-types';
import { sampleContent } from '@joinery/supabase/sample/content/sample-content';
import { withPictures } from '@joinery/supabase/sample/load-sample';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { addressOf, listFiles } from '../../site/publish/files.ts';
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
}

/** Each table gets one action, and then each action a table that has a use for it. */
function stepsOf({ actions, apply, below, pick }) {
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
  const steps = [
    ...publicTables.map((table) => () => some(() => [pick(usual), table])),
    ...actions.map((action) => () => some(() => [action, pick(publicTables)])),
    passTime,
    passTime,
  ];
  const shuffled = steps.map((step) => [below(1000), step]).toSorted(([a], [b]) => a - b);
  return [...shuffled.map(([, step]) => step), passTime, switchArabic];
}

const [first, last = first] = (process.env.SEEDS ?? '1').split('-').map(Number);

test.each(Array.from({ length: last - first + 1 }, (_, index) => first + index))(
  'seed %i gives the same site as a full publish at every step',
  async (seed) => {
    const edits = randomEdits(backend, seed);
    const steps = [() => fillTables(edits), ...stepsOf(edits)];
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
);
