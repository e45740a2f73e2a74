// A static host goes on serving a file that a deploy leaves out, unless a rule covers its address.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { indexFolder, listFile } from '@joinery/shared/site/search/format';
import { servedPath } from '@joinery/shared/site/pages/site';
import { afterAll, expect, test } from 'vitest';
import { listen } from '../../scripts/listen.ts';
import { buildSite } from '../../site/publish/build-site.ts';
import { contentSource } from '../../site/publish/content-source.ts';
import { listFiles, pageFile } from '../../site/publish/files.ts';
import { livePdfs } from '../../site/publish/live-pdfs.ts';
import { pdfCache } from '../../site/publish/pdf-cache.ts';
import { pictureCache } from '../../site/publish/picture-cache.ts';
import { createSiteServer } from '../../site/serve/site-server.ts';
import { sharedBackend, insert } from '../support/backend.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { temporaryFolder } from '../support/stack.ts';

const { apiUrl, publishableKey, service, query } = await sharedBackend();
const data = temporaryFolder();
afterAll(data.remove);

test('a page and its pictures are covered from the build that drops them until they return', async () => {
  await using host = await listen('127.0.0.1', 0, 'PORT');
  const server = createSiteServer(console.error);
  let listStatus;
  host.answerWith((request, response) =>
    listStatus && request.url.endsWith('files.json')
      ? response.writeHead(listStatus).end()
      : server.listener(request, response),
  );
  const source = contentSource({ apiUrl, publishableKey });
  const pageFiles = (models) =>
    new Map(models.map(servedPath).map((path) => [pageFile(path), path]));
  /** Like the host's, each build starts with nothing. */
  async function deploy() {
    const folder = join(data.path, crypto.randomUUID());
    const cache = pictureCache(`${folder}-cache`, source);
    const pdfs = pdfCache(`${folder}-pdfs`, source, await livePdfs(host.url));
    await buildSite(
      { apiUrl, siteUrl: host.url, source, cache, pdfCache: pdfs, pageFiles },
      folder,
    );
    server.serve(folder);
    return folder;
  }
  const statusOf = async (path) => (await fetch(host.url + path, { redirect: 'manual' })).status;

  const picture = await uploadPicture(service, 'blogs', await twoTone(60, 40).jpeg().toBuffer());
  await insert(service, 'blogs', { title: 'Oak', slug: 'oak', featured_image_url: picture });
  await insert(service, 'blogs', { title: 'Ash', slug: 'ash' });
  await insert(service, 'blogs', { title: 'Soon', slug: 'never-published', is_draft: true });
  const scheduled = { is_draft: true, publish_at: '2999-01-01T00:00:00Z' };
  await insert(service, 'projects', { title: 'Later', slug: 'never-published', ...scheduled });
  await insert(service, 'product_categories', { category_name: 'never-published', ...scheduled });
  const pictures = listFiles(await deploy()).filter((file) => file.startsWith('/pictures/'));
  expect(pictures).not.toEqual([]);

  await query(`update blogs set is_draft = true where slug = 'oak'`);
  await query(`delete from blogs where slug <> 'oak'`);
  await deploy();
  const later = await deploy();
  for (const path of ['/blog/oak', '/blog/ash', ...pictures])
    expect(await statusOf(path)).toBe(302);
  expect((await fetch(`${host.url}/blog/oak`)).status).toBe(404);
  for (const file of listFiles(later))
    expect(readFileSync(join(later, file), 'utf8')).not.toContain('never-published');
  const searched = async () => (await fetch(host.url + indexFolder('en') + listFile)).text();
  expect(await searched()).not.toContain('"Oak"');

  listStatus = 502;
  await expect(deploy()).rejects.toThrow('answered 502');
  listStatus = undefined;

  await query('update blogs set is_draft = false');
  await deploy();
  for (const path of ['/blog/oak', ...pictures]) expect(await statusOf(path)).toBe(200);
  expect(await statusOf('/blog/ash')).toBe(302);
  expect(await searched()).toContain('"Oak"');

  // A host would take "index.html" for the folder's page, so a rule serves this one.
  await insert(service, 'blogs', { title: 'Index', slug: 'index' });
  expect(listFiles(await deploy())).not.toContain('/blog/index.html');
  const index = await fetch(`${host.url}/blog/index`, { redirect: 'manual' });
  expect(await index.text()).toBe('/blog/index');
  expect(readFileSync(join(await deploy(), '_redirects'), 'utf8')).toContain(
    '/blog/index /blog/index.page 200',
  );
  await query(`delete from blogs where slug = 'index'`);
  await deploy();
  expect(await statusOf('/blog/index')).toBe(302);

  // A refusal would meet every later build too, so it stops none.
  listStatus = 403;
  await insert(service, 'blogs', { title: 'Elm', slug: 'elm' });
  await deploy();
  expect(await statusOf('/blog/elm')).toBe(200);
});
