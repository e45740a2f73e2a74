// PDFs, from Storage to a visitor.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pictureKey } from '@joinery/shared/photos/picture-key';
import { checkContent } from '@joinery/shared/review/check-content';
import { servedPath } from '@joinery/shared/site/pages/site';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { listen } from '../../scripts/listen.ts';
import { buildSite } from '../../site/publish/build-site.ts';
import { contentSource } from '../../site/publish/content-source.ts';
import { listFiles, pageFile } from '../../site/publish/files.ts';
import { livePdfs } from '../../site/publish/live-pdfs.ts';
import { copyLiveSite } from '../../site/publish/live-site.ts';
import { pdfCache } from '../../site/publish/pdf-cache.ts';
import { pictureCache } from '../../site/publish/picture-cache.ts';
import { createSiteServer } from '../../site/serve/site-server.ts';
import { insert, sharedBackend } from '../support/backend.ts';
import { emptyProject } from '../support/backups.ts';
import { blankPdf, uploadPdf } from '../support/pdfs.ts';
import { temporaryFolder } from '../support/stack.ts';

const { apiUrl, publishableKey, service, visitor, query } = await sharedBackend();
const data = temporaryFolder();
const host = await listen('127.0.0.1', 0, 'PORT');
const server = createSiteServer(console.error);
host.answerWith(server.listener);
afterAll(() => host[Symbol.asyncDispose]().then(data.remove));
beforeEach(() => emptyProject(query));

const fetched = [];
const source = contentSource({ apiUrl, publishableKey }, (url, init) => {
  if (new Request(url).url.includes('/storage/')) fetched.push(url);
  return fetch(url, init);
});
const trade = 'fire-rated-doors-bahrain';
const get = (path, headers) => fetch(host.url + path, { redirect: 'manual', headers });
const linksOn = async (path) =>
  (await (await get(path)).text()).match(/\/assets\/downloads\/[^"\\]+/g) ?? [];
const pdfsIn = (folder) => listFiles(folder).filter((file) => file.endsWith('.pdf'));

/** Each page is its model as JSON. With no `cache` it starts with nothing, as a static host does. */
async function deploy(cache) {
  const folder = join(data.path, crypto.randomUUID());
  const publisher = {
    apiUrl,
    siteUrl: host.url,
    source,
    cache: pictureCache(`${folder}-pictures`, source),
    pdfCache: cache ?? pdfCache(`${folder}-pdfs`, source, await livePdfs(host.url)),
    pageFiles: (models) =>
      new Map(models.map((model) => [pageFile(servedPath(model)), JSON.stringify(model.page)])),
  };
  const built = await buildSite(publisher, folder);
  server.serve(folder);
  return { ...built, folder };
}

test('a PDF is served whole or in ranges, under its own name, where a browser can show it', async () => {
  const bytes = blankPdf(20 * 2 ** 20);
  const file_url = await uploadPdf(service, 'شهادة FD60 #1.pdf', bytes);
  await insert(service, 'downloads', { title: 'Certificate', file_url, trade });
  const { folder, warnings } = await deploy();
  expect(warnings).toEqual([]);
  expect(await (await get(`/${trade}`)).text()).toContain('PDF, 20 MB');
  const [href] = await linksOn(`/${trade}`);
  expect(decodeURI(href)).toMatch(/\/شهادة-FD60-1\.pdf$/);

  const whole = await get(href);
  expect(bytes.equals(await whole.bytes())).toBe(true);
  const headers = Object.fromEntries(whole.headers);
  expect(headers).toMatchObject({
    'content-type': 'application/pdf',
    'x-content-type-options': 'nosniff',
    'cache-control': expect.stringContaining('immutable'),
    'content-security-policy': expect.stringContaining("script-src 'none'"),
  });
  expect(headers['content-security-policy']).not.toMatch(/object-src|default-src/);
  expect((await get(href, { 'if-none-match': headers.etag })).status).toBe(304);
  for (const [range, status, text] of [
    ['bytes=0-4', 206, '%PDF-'],
    ['bytes=-6', 206, '%%EOF\n'],
    [`bytes=${bytes.length - 2}-${bytes.length + 9}`, 206, 'F\n'],
    [`bytes=${bytes.length}-`, 416, ''],
  ]) {
    const part = await get(href, { range });
    expect([part.status, await part.text()]).toEqual([status, text]);
  }
  const stale = await get(href, { range: 'bytes=0-4', 'if-range': '"another"' });
  expect((await stale.bytes()).length).toBe(bytes.length);
  const lost = await get('/assets/downloads/none/a.pdf');
  expect([lost.status, lost.headers.get('content-type')]).toEqual([
    404,
    'text/html; charset=utf-8',
  ]);

  await copyLiveSite(host.url, `${folder}-copy`);
  expect(pdfsIn(`${folder}-copy`)).toEqual(pdfsIn(folder));
});

test('one upload serves several pages and a link in a text, and is fetched and stored once', async () => {
  const file_url = await uploadPdf(service, 'Catalogue.pdf');
  const product = await insert(service, 'product_categories', {
    category_name: 'Doors',
    category_slug: 'doors',
  });
  const repair = await insert(service, 'maintenance_categories', {
    category_name: 'Roofs',
    category_slug: 'roofs',
  });
  const page = await insert(service, 'pages', { page_name: 'care', title: 'Care' });
  const body = `<p><a href="${file_url}">Catalogue</a></p>`;
  await insert(service, 'page_content', {
    page_slug: 'terms',
    section_identifier: 'body',
    content_value: body,
  });
  for (const place of [{ product_id: product.id }, { service_id: repair.id }, { page_id: page.id }])
    await insert(service, 'downloads', { title: 'Catalogue', file_url, ...place });

  fetched.length = 0;
  const cache = pdfCache(join(data.path, 'kept'), source);
  const [first, second] = [await deploy(cache), await deploy(cache)];
  const [file, ...others] = pdfsIn(second.folder);
  expect(others).toEqual([]);
  expect(statSync(join(second.folder, file)).ino).toBe(statSync(join(first.folder, file)).ino);
  await deploy();
  expect(fetched).toHaveLength(1);
  for (const path of ['/product/doors', '/building-maintenance-services/roofs', '/care', '/terms'])
    expect(await linksOn(path), path).toEqual([file]);
  expect(await linksOn(`/${trade}`)).toEqual([]);
});

test.each([
  ['downloads', 'product_categories', 'product_id'],
  ['product_categories', 'product_categories', 'product_id'],
  ['maintenance_categories', 'maintenance_categories', 'service_id'],
])('a PDF is withdrawn when its row in %s becomes a draft', async (drafted, table, link) => {
  const owner = await insert(service, table, { category_name: 'Doors' });
  const file_url = await uploadPdf(service, 'شهادة.pdf');
  await insert(service, 'downloads', { title: 'Secret', file_url, [link]: owner.id });
  const href = encodeURI(pdfsIn((await deploy()).folder)[0]);
  expect((await get(href)).status).toBe(200);

  await query(`update ${drafted} set is_draft = true`);
  const { folder, version } = await deploy();
  expect([pdfsIn(folder), (await get(href)).status]).toEqual([[], 302]);
  expect(readFileSync(join(folder, '_redirects'), 'utf8')).toContain(`${href} `);
  expect((await visitor.from('downloads').select()).data).toEqual([]);
  await query(`update downloads set title = 'Still secret'`);
  expect(await source.version()).toEqual(version);

  await query(`update ${drafted} set is_draft = false`);
  await deploy();
  expect((await get(href)).status).toBe(200);
});

test('a missing, false or foreign file is left out with a warning, and stops nothing', async () => {
  const bad = {
    'not in Storage': `${apiUrl}/storage/v1/object/public/downloads/none.pdf`,
    'not a PDF': await uploadPdf(service, 'page.pdf', Buffer.from('<script></script>')),
    'not among our stored PDFs': `${host.url}/elsewhere.pdf`,
  };
  for (const file_url of [...Object.values(bad), null, await uploadPdf(service, 'good.pdf')])
    await insert(service, 'downloads', { title: 'Sheet', file_url, trade });
  const { warnings, absentFiles } = await deploy();
  expect(await linksOn(`/${trade}`)).toEqual([expect.stringMatching(/good\.pdf$/)]);
  expect(absentFiles).toEqual(['downloads/none.pdf']);
  expect(warnings).toHaveLength(3);
  const report = await (await get('/pictures.json')).json();
  for (const [cause, url] of Object.entries(bad))
    expect(report).toContainEqual({
      key: pictureKey(url),
      problem: expect.stringContaining(cause),
    });
});

test.each(['Storage', 'the site'])(
  'a link in a text, to the address in %s, goes when its download is withdrawn',
  async (place) => {
    const file_url = await uploadPdf(service, 'شهادة.pdf');
    await insert(service, 'downloads', { title: 'Certificate', file_url, trade });
    await deploy();
    const [href] = await linksOn(`/${trade}`);
    const link = place === 'Storage' ? file_url : host.url + href;
    const content = `<p><a href="${link}">Our certificate</a></p>`;
    await insert(service, 'blogs', { title: 'Passed', slug: 'passed', content });
    await query('update downloads set trade = null');
    await deploy();
    expect(await linksOn('/blog/passed')).toEqual([href]);

    await query('update downloads set is_draft = true');
    const { folder } = await deploy();
    expect([pdfsIn(folder), await linksOn('/blog/passed')]).toEqual([[], []]);
    const report = await (await get('/pictures.json')).json();
    expect(checkContent(await source.snapshot(), host.url, report)).toContainEqual(
      expect.objectContaining({ kind: 'unused-pdf' }),
    );
  },
);
