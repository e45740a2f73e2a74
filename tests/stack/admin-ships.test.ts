// The admin is what mends the content, so it goes out even when a publish fails.
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { adminBundle } from '../../scripts/bundles.ts';
import { listen } from '../../scripts/listen.ts';
import { buildSite } from '../../site/publish/build-site.ts';
import { builtBundles } from '../../site/publish/built-bundles.ts';
import { contentSource } from '../../site/publish/content-source.ts';
import { listFiles, writeInto } from '../../site/publish/files.ts';
import { writeFileList } from '../../site/publish/live-site.ts';
import { latestRelease } from '../../site/publish/releases.ts';
import { pdfCache } from '../../site/publish/pdf-cache.ts';
import { pictureCache } from '../../site/publish/picture-cache.ts';
import { createSiteServer } from '../../site/serve/site-server.ts';
import { backendForFile, insert } from '../support/backend.ts';
import { startStack, temporaryFolder } from '../support/stack.ts';

const backend = await backendForFile();
const { apiUrl, publishableKey } = backend;
const data = temporaryFolder();
afterAll(data.remove);
const start = () =>
  startStack(data.path, { SUPABASE_URL: apiUrl, SUPABASE_PUBLISHABLE_KEY: publishableKey });
const breakPublishing = () => backend.query('revoke execute on function site_changes from anon');
const worker = '/admin-app/service-worker.js';
const earlier = join(data.path, 'earlier');

async function expectAdmin(stack) {
  const response = await stack.get('/admin/login');
  expect(await response.text()).toContain(publishableKey);
  expect(response.headers.get('content-security-policy')).toContain(apiUrl);
  expect((await stack.get(worker)).headers.get('service-worker-allowed')).toBe('/admin');
  expect(await (await stack.get('/publish-site')).json()).toMatchObject({ state: 'failed' });
}

test('a first start serves the admin, and the pages once they can be published', async () => {
  await insert(backend.service, 'blogs', { title: 'Oak', slug: 'oak' });
  await insert(backend.service, 'redirects', { from_path: '/old', to_path: '/blog/oak' });
  await breakPublishing();
  await using stack = await start();
  await expectAdmin(stack);
  expect((await stack.get('/')).status).toBe(503);

  await backend.query('grant execute on function site_changes to anon');
  await stack.get('/publish-site', { method: 'POST' });
  await expect.poll(() => stack.html('/blog/oak'), { timeout: 60_000 }).toContain('>Oak</h1>');
});

test('a start replaces an earlier admin and its headers, and keeps the earlier pages', async () => {
  const latest = await latestRelease(join(data.path, 'published'));
  for (const file of ['/admin.html', worker, '/admin-app/gone.js'])
    writeInto(latest, file, 'earlier');
  writeInto(latest, '/_headers', '/*\n  X-Earlier: yes\n');
  cpSync(latest, earlier, { recursive: true });
  await insert(backend.service, 'blogs', { title: 'Ash', slug: 'ash' });
  await breakPublishing();

  await using stack = await start();
  await expectAdmin(stack);
  expect((await stack.get('/admin-app/gone.js')).status).toBe(404);
  expect((await stack.get('/old')).headers.get('location')).toBe('/blog/oak');
  for (const [path, file] of [
    ['/blog/oak', 'blog/oak.html'],
    ['/version.json', 'version.json'],
  ])
    expect(await stack.html(path)).toBe(readFileSync(join(earlier, file), 'utf8'));
});

test('a build for a static host puts a new admin beside the whole live site, or fails', async () => {
  await using host = await listen('127.0.0.1', 0, 'PORT');
  const server = createSiteServer(console.error);
  host.answerWith(server.listener);
  const admin = { apiUrl, publishableKey, siteUrl: host.url, publisher: 'hook' };
  const pageFiles = await builtBundles(adminBundle, admin, join(data.path, 'build-bundles'));
  const source = contentSource(admin);
  const caches = {
    cache: pictureCache(join(data.path, 'build-pictures'), source),
    pdfCache: pdfCache(join(data.path, 'build-pdfs'), source),
  };
  const publisher = { ...admin, ...caches, source, pageFiles, isStaging: false };
  const [built, spare] = [join(data.path, 'built'), join(data.path, 'spare')];
  const buildAgainst = (live, folder = spare) => {
    server.serve(live);
    return buildSite(publisher, folder);
  };
  await expect(buildAgainst(earlier)).rejects.toThrow(/permission denied[^]*no list of its files/);

  writeFileList(earlier);
  expect(await buildAgainst(earlier, built)).toEqual({
    failure: expect.stringContaining('permission denied'),
  });
  const changed = listFiles(earlier).filter(
    (file) =>
      !/^\/(admin|_headers|publish-site)/.test(file) &&
      !readFileSync(join(earlier, file)).equals(readFileSync(join(built, file))),
  );
  expect(changed).toEqual([]);
  expect(readFileSync(join(built, 'admin.html'), 'utf8')).toContain(publishableKey);
  await expect(buildAgainst(built)).rejects.toThrow('already has this admin');

  rmSync(join(earlier, 'blog/oak.html'));
  await expect(buildAgainst(earlier)).rejects.toThrow('did not give /blog/oak.html');
});
