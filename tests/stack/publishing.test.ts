import { publicTables } from '@joinery/shared/content/content-types';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pictureKey } from '@joinery/shared/photos/picture-key';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { insert } from '../support/backend.ts';
import { readRelease } from '../support/crawl.ts';
import { exampleRow } from '../support/example-rows.ts';
import { cornerColours, phonePhoto, twoTone, uploadPicture } from '../support/photos.ts';
import { preparedFolder } from '../support/prepared-backend.ts';
import { isPublished, startStack } from '../support/stack.ts';

const data = preparedFolder();
const stack = await startStack(data.path);
afterAll(() => stack.stop().then(data.remove));
const service = stack.service();
const patiently = { timeout: 60_000 };
const published = () => expect.poll(() => isPublished(stack), patiently).toBe(true);
const bytesAt = async (path) => Buffer.from(await (await stack.get(path)).arrayBuffer());

async function addCategory(slug, values) {
  const row = await insert(service, 'product_categories', {
    category_name: slug,
    category_slug: slug,
    ...values,
  });
  await published();
  return row;
}

test('a picture is shipped upright, in several sizes, without its metadata', async () => {
  const url = await uploadPicture(service, 'product-categories', await phonePhoto());
  await addCategory('doors', { category_image_url: url });
  const html = await stack.html('/product/doors');
  expect(html).not.toContain(stack.apiUrl);
  expect(html).toContain('width="1440" height="1920"');

  const sizes = [...html.matchAll(/(\/pictures\/\S+\.avif) (\d+)w/g)];
  expect(sizes.map(([, , width]) => width)).toEqual(['400', '800', '1440']);
  for (const [, path, width] of sizes) {
    const bytes = await bytesAt(path);
    const { compression, exif, width: actual } = await sharp(bytes).metadata();
    expect([compression, exif, actual]).toEqual(['av1', undefined, Number(width)]);
    expect(await cornerColours(bytes)).toEqual(['red', 'red', 'blue', 'blue']);
    expect((await stack.get(path)).headers.get('cache-control')).toContain('immutable');
  }
});

test.each([
  [
    'missing',
    async () => `${stack.apiUrl}/storage/v1/object/public/blogs/none.jpg`,
    'not in Storage',
  ],
  ['foreign', async () => `${stack.siteUrl}/icon.svg`, 'not in our Storage'],
  ['damaged', () => uploadPicture(service, 'blogs', Buffer.from('oak')), 'cannot be read'],
])('a %s picture becomes a placeholder and a warning', async (slug, address, reason) => {
  await addCategory(slug, { category_image_url: await address() });
  expect(await stack.html(`/product/${slug}`)).toContain('No product images available');
  await expect.poll(() => stack.run.output, patiently).toContain(reason);
});

test('a failed publish leaves the last site up, and the next one catches up by itself', async () => {
  const url = await uploadPicture(service, 'blogs', await twoTone(64, 48).jpeg().toBuffer());
  const { id } = await addCategory('tables');
  // Storage answers with a server error once the file's record is damaged.
  const storage = join(data.path, 'backend/storage');
  const records = readdirSync(storage).filter((file) => file.endsWith('.json'));
  const saved = records.map((file) => readFileSync(join(storage, file)));
  for (const file of records) rmSync(join(storage, file));

  await service
    .from('product_categories')
    .update({ product_name: 'Oak', category_image_url: url })
    .eq('id', id);
  await expect.poll(() => stack.run.output, patiently).toContain('Publishing failed');
  expect(await stack.html('/product/tables')).toContain('No product images available');

  records.forEach((file, index) => writeFileSync(join(storage, file), saved[index]));
  await published();
  expect(await stack.html('/product/tables')).not.toContain('No product images available');
});

test('a renamed page redirects, and a deleted one is gone', async () => {
  const { id } = await addCategory('chairs');
  await service.from('product_categories').update({ category_slug: 'seats' }).eq('id', id);
  await published();
  for (const former of ['chairs', id, 'seats-bahrain', 'chairs/', 'seats.html']) {
    const { status, headers } = await stack.get(`/product/${former}?from=mail`);
    expect([status, headers.get('location')]).toEqual([301, '/product/seats?from=mail']);
  }
  const offer = { from_path: '/offer', to_path: '/contact?product=Doors#enquiry' };
  await service.from('redirects').insert(offer).throwOnError();
  await published();
  expect((await stack.get('/offer?utm_campaign=eid&a=b')).headers.get('location')).toBe(
    '/contact?product=Doors&utm_campaign=eid#enquiry',
  );

  await service.from('product_categories').delete().eq('id', id);
  await published();
  for (const slug of ['seats', 'chairs']) {
    const response = await stack.get(`/product/${slug}`);
    expect([response.status, await response.text()]).toEqual([
      404,
      expect.stringContaining('Product Not Found'),
    ]);
  }
  expect(await stack.html('/sitemap.xml')).not.toContain('seats');
});

test.each([
  '/nowhere',
  '/blog/%E0%A4',
  '/404',
  '/_headers',
  '/%2e%2e/backend/secrets.json',
  '//example.com/',
  '/assets/x.js',
])('%s is a true 404', async (path) => {
  const response = await stack.get(path);
  expect([response.status, await response.text()]).toEqual([
    404,
    expect.stringContaining('Not Found</h1>'),
  ]);
  expect(response.headers.get('cache-control')).toContain('max-age=0');
});

test('the admin is served at its own addresses, with the settings and no secret', async () => {
  expect((await stack.get('/login')).headers.get('location')).toBe('/admin/login');
  const response = await stack.get('/admin/product-categories');
  expect(response.headers.get('x-robots-tag')).toBe('noindex');
  expect(response.headers.get('content-security-policy')).toContain(
    "script-src 'self' 'wasm-unsafe-eval';",
  );
  const html = await response.text();
  expect(html).toContain(stack.publishableKey);
  expect(html).not.toMatch(new RegExp(`sb_secret_|${stack.adminPassword}`));
  expect(await stack.html('/admin-app/service-worker.js')).not.toContain('__ADMIN');
});

test('pages are compressed, and an unchanged one is not sent twice', async () => {
  const headers = { 'accept-encoding': 'gzip, br' };
  const first = await stack.get('/', { headers });
  expect(first.headers.get('content-encoding')).toBe('br');
  const again = await stack.get('/', {
    headers: { ...headers, 'if-none-match': first.headers.get('etag') },
  });
  expect(again.status).toBe(304);
  expect((await stack.get('/', { method: 'POST' })).status).toBe(405);
});

test('a file that arrives after its row is picked up with no further edit', async () => {
  await addCategory('late', {
    category_image_url: `${stack.apiUrl}/storage/v1/object/public/blogs/late.jpg`,
  });
  await uploadPicture(service, 'blogs', await twoTone(32, 24).jpeg().toBuffer(), 'late.jpg');
  await expect.poll(() => stack.html('/product/late'), patiently).toContain('width="32"');
});

test('nothing published names a Storage address, and the cache follows the content', async () => {
  const photo = await twoTone(90, 60).jpeg().toBuffer();
  const url = await uploadPicture(service, 'about-team', photo, 'private-name.jpg');
  const gone = url.replace('private-name', 'private-gone');
  const member = await insert(service, 'about_team', { name: 'Huda', image_url: url });
  const post = await insert(service, 'blogs', {
    title: 'Huda',
    slug: 'huda',
    featured_image_url: url,
    image_url: gone,
    body_content: `<p><a href="${url}">Larger</a> <a href="${gone}">Lost</a></p>`,
  });
  await published();
  const naming = [...(await readRelease(stack))].flatMap(([file, bytes]) =>
    bytes.includes('private-') ? file : [],
  );
  expect(naming).toEqual([]);
  expect(await (await stack.get('/pictures.json')).json()).toContainEqual({
    key: pictureKey(gone),
    problem: 'it is not in Storage',
  });
  expect(stack.run.output).toContain('private-gone.jpg of Huda (blog post) is left out');
  const [, copy, name] = /<a href="(\/pictures\/(\w+)[^"]+)">Larger/.exec(
    await stack.html('/blog/huda'),
  );

  const cache = join(data.path, 'pictures');
  const cached = () => readdirSync(cache).filter((file) => file.startsWith(name));
  for (const folder of [cache, join(data.path, 'bundles')]) rmSync(folder, { recursive: true });
  await service.from('about_team').delete().eq('id', member.id);
  await published();
  expect((await stack.get(copy)).status).toBe(200);
  expect(cached()).toHaveLength(3);

  await service.from('blogs').delete().eq('id', post.id);
  await published();
  expect(cached()).toEqual([]);
});

test('no value that the database takes stops a publish, and an unreadable one is named', async () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  // The embedded backend reads a string as JSON source twice over.
  const asText = (source) => JSON.stringify(JSON.stringify(source));
  const deep = await service
    .from('pages')
    .insert({ page_name: 'deep', faq: JSON.parse(nested(500)) });
  expect(deep.error?.message).toContain('pages_faq_depth_check');

  await insert(service, 'pages', {
    page_name: 'home',
    seo_title: '__VITE_PLUGIN_SSR__ASSETS_FIRST__',
    seo_canonical_url: 'https://[',
    faq: asText(nested(9000)),
    blog: asText(
      '{"items": [null, {"title": "\\ud800", "date": "x", "published_at": "+275760-09-13"}]}',
    ),
  });
  for (const table of publicTables) await insert(service, table, await exampleRow(service, table));
  for (const created_at of ['2999-01-01', '294276-01-01', '0001-01-01 BC', 'infinity']) {
    for (const table of publicTables)
      await service.from(table).update({ created_at }).not('id', 'is', null).throwOnError();
    await published();
    expect(await stack.html('/sitemap.xml')).not.toMatch(/<lastmod>(?!20\d\d-)/);
  }
  expect(stack.run.output).toContain('home (page) has text in “faq” that is not valid JSON');
  const { data: photo } = await service
    .from('product_gallery')
    .select('product_categories(category_name)')
    .eq('image_url', 'a.jpg')
    .single()
    .throwOnError();
  expect(stack.run.output).toContain(
    `${photo.product_categories.category_name} (gallery photo) has the impossible date “infinity”`,
  );
});

test('it goes on publishing when nothing reads its output any more', async () => {
  for (const output of [stack.run.child.stdout, stack.run.child.stderr]) output.destroy();
  for (const slug of ['unread-1', 'unread-2', 'unread-3']) {
    await insert(service, 'blogs', { title: slug, slug });
    await published();
  }
  expect(await stack.html('/blog/unread-3')).toContain('unread-3');
});
