import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { insert } from '../support/backend.ts';
import { cornerColours, phonePhoto, twoTone, uploadPicture } from '../support/photos.ts';
import { isPublished, startStack, temporaryFolder } from '../support/stack.ts';

const data = temporaryFolder();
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
