// A start takes seconds, so each test takes over the stack that the one before it left running.
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { insert } from '../support/backend.ts';
import { isPublished, spawnStack, startStack, temporaryFolder } from '../support/stack.ts';

const data = temporaryFolder();
let stack;
afterAll(async () => {
  await stack?.stop();
  data.remove();
});
const running = async () => (stack ??= await startStack(data.path));
const patiently = { timeout: 60_000 };
const portOf = (url) => new URL(url).port;
const naming = (project) => ({
  SUPABASE_URL: project.apiUrl,
  SUPABASE_PUBLISHABLE_KEY: project.publishableKey,
  SITE_URL: 'https://example.com',
});

async function refusal(settings) {
  const run = spawnStack(settings);
  return [await run.exited, run.output];
}

test('a first start that was cut off begins again, and the next says it is ready', async () => {
  const unfinished = join(data.path, 'backend-unfinished/database');
  mkdirSync(unfinished, { recursive: true });
  writeFileSync(join(unfinished, 'PG_VERSION'), 'half written');

  await running();
  expect(stack.run.output).toContain(`${stack.adminEmail}  ${stack.adminPassword}`);
  expect(statSync(join(data.path, 'stack.json')).mode & 0o777).toBe(0o600);
  expect(existsSync(unfinished)).toBe(false);
  expect(await stack.html('/products')).toContain('No products available at the moment');
});

test('a taken port or data folder gets one line, and the running copy carries on', async () => {
  await running();
  using other = temporaryFolder();
  expect(await refusal({ DATA_DIR: other.path, PORT: portOf(stack.siteUrl) })).toEqual([
    1,
    expect.stringMatching(/^Port \d+ is already in use\..* set PORT .*\n$/),
  ]);
  expect(await refusal({ DATA_DIR: other.path, API_PORT: portOf(stack.apiUrl) })).toEqual([
    1,
    expect.stringMatching(/^Port \d+ is already in use\..* set API_PORT .*\n$/),
  ]);
  expect(await refusal({ DATA_DIR: data.path })).toEqual([
    1,
    expect.stringMatching(/^The data folder .* is in use .*\n$/),
  ]);
  expect(existsSync(join(data.path, 'stack.json'))).toBe(true);
  expect((await stack.get('/')).status).toBe(200);
});

test.each([
  ['SIGINT', 0],
  ['SIGKILL', null],
])('%s stops everything, and a restart has the data and catches up', async (signal, status) => {
  const slug = signal.toLowerCase();
  const first = await running();
  await insert(first.service(), 'product_categories', {
    category_name: signal,
    category_slug: slug,
  });
  // It falls due before a stack can have stopped and started.
  const scheduled = { is_draft: true, publish_at: new Date(Date.now() + 500) };
  await insert(first.service(), 'blogs', { title: signal, slug, ...scheduled });
  expect(await first.stop(signal)).toBe(status);
  for (const url of [first.siteUrl, first.apiUrl])
    await expect(fetch(url)).rejects.toThrow('fetch failed');

  stack = await startStack(data.path);
  expect(stack.adminPassword).toBe(first.adminPassword);
  expect(await stack.html(`/product/${slug}`)).toContain(signal);
  expect((await stack.get(`/blog/${slug}`)).status).toBe(200);
});

test('a staging site is kept from search engines', async () => {
  using other = temporaryFolder();
  await using site = await startStack(other.path, { ...naming(await running()), STAGING: 'true' });
  const response = await site.get('/about');
  expect(response.headers.get('x-robots-tag')).toBe('noindex');
  expect(await response.text()).toContain('<meta name="robots" content="noindex"');
});

test('with a project named, no backend starts, and the site outlives that project', async () => {
  const project = await running();
  using other = temporaryFolder();
  const settings = naming(project);
  await using site = await startStack(other.path, settings);
  expect(existsSync(join(other.path, 'backend'))).toBe(false);

  await insert(project.service(), 'product_categories', {
    category_name: 'Gates',
    category_slug: 'gates',
  });
  await expect
    .poll(() => site.html('/product/gates'), patiently)
    .toContain('"https://example.com/product/gates"');
  await expect.poll(() => isPublished(project), patiently).toBe(true);
  expect((await site.get('/')).headers.get('x-robots-tag')).toBeNull();
  await site.stop();

  await using unnamed = await startStack(other.path, { ...settings, SITE_URL: '' });
  expect(unnamed.run.output).toContain('SITE_URL is not set');
  expect(await unnamed.html('/product/gates')).toContain('noindex');
  await project.stop();
  await unnamed.stop();

  await using restarted = await startStack(other.path, settings);
  expect(restarted.run.output).toContain('Publishing failed; the last site stays up');
  expect((await restarted.get('/product/gates')).status).toBe(200);
});

test('ending npm alone ends the stack it started', async () => {
  await stack?.stop();
  stack = await startStack(data.path, {}, ['npm', 'start', '--ignore-scripts']);
  await stack.stop('SIGTERM');
  await expect(fetch(stack.siteUrl)).rejects.toThrow('fetch failed');
  expect(existsSync(join(data.path, 'stack.json'))).toBe(false);
});
