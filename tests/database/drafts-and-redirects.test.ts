import { protocol } from '@joinery/shared/sync/protocol';
import { outlineOf } from '@joinery/shared/site/pages/site';
import { isReservedPath } from '@joinery/shared/routes/reserved-paths';
import { expect, test } from 'vitest';
import { sharedBackend, insert, siteUrl } from '../support/backend.ts';
import { parseSnapshot } from '../support/parse-snapshot.ts';

const { admin, visitor } = await sharedBackend();
const change = (table, { id }, values) =>
  admin.from(table).update(values).eq('id', id).throwOnError();
/** Without its time, so that two can be compared. */
const snapshot = async () => ({
  ...parseSnapshot((await visitor.rpc('site_snapshot').throwOnError()).data),
  now: undefined,
});
const redirect = (from_path, to_path) => admin.from('redirects').insert({ from_path, to_path });

async function allPages() {
  const { routes } = outlineOf(await snapshot(), siteUrl);
  return JSON.stringify(routes.map((route) => route.build()));
}

test('once a post or a category is a draft, no page links to it, by any of its addresses', async () => {
  const post = await insert(admin, 'blogs', { title: 'Hinges', slug: 'first-hinges' });
  const category = await insert(admin, 'product_categories', {
    category_name: 'Gates',
    category_slug: 'gates',
  });
  await change('blogs', post, { slug: 'hinges' });
  const body_content = `<p><a href="/blog/first-hinges">Old</a> <a href="${siteUrl}/product/gates/#top">Kept words</a></p>`;
  await insert(admin, 'blogs', { title: 'Other', slug: 'other', body_content });
  await insert(admin, 'home_blog_cards', { title: 'A card', slug: 'hinges' });
  await insert(admin, 'home_services', { title: 'A service', link: '/product/gates' });
  await insert(admin, 'home_products', {
    category_name: 'A tile',
    slug: 'gates',
    image_url: 'a.jpg',
  });
  await insert(admin, 'pages', {
    page_name: 'home',
    hero: { button_text: 'Go', button_link: `/product/${category.id}` },
  });
  expect(await allPages()).toMatch(/blog\/first-hinges/);

  await change('blogs', post, { is_draft: true });
  await change('product_categories', category, { is_draft: true });
  const pages = await allPages();
  expect(pages).not.toMatch(new RegExp(`/(first-)?hinges|/gates|${category.id}`, 'i'));
  expect(pages).toContain('Kept words');
});

test('renaming a withdrawn category tells visitors nothing until it is published again', async () => {
  const category = await insert(admin, 'product_categories', {
    category_name: 'Cots',
    category_slug: 'cots',
  });
  const details = await insert(admin, 'product_category_details', { category_id: category.id });
  const tile = await insert(admin, 'home_products', {
    category_id: category.id,
    category_name: 'Cots',
    slug: 'cots',
  });
  await change('product_categories', category, { is_draft: true });
  const before = await snapshot();
  expect(JSON.stringify(before)).not.toContain(details.id);

  await change('product_categories', category, { category_slug: 'secret' });
  await change('home_products', tile, { slug: 'cradles' });
  expect(await snapshot()).toEqual(before);

  await change('product_categories', category, { is_draft: false });
  const { redirects } = outlineOf(await snapshot(), siteUrl);
  expect(redirects).toContainEqual({ from: '/product/cots', to: '/product/cradles' });
  expect(JSON.stringify(redirects)).not.toContain('secret');
});

test('a link to a post that is renamed as it is withdrawn is left out too', async () => {
  const post = await insert(admin, 'blogs', { title: 'Wax', slug: 'beeswax' });
  await insert(admin, 'home_services', { title: 'Polish', link: '/blog/beeswax' });
  await change('blogs', post, { slug: 'carnauba', is_draft: true });
  expect(await allPages()).not.toContain('/blog/beeswax');
  expect(JSON.stringify(await snapshot())).not.toContain('carnauba');
});

test('deleting a draft does not publish its card, which is in the trash with it', async () => {
  const { id } = await insert(admin, 'blogs', { title: 'Soon', slug: 'soon', is_draft: true });
  await insert(admin, 'home_blog_cards', { title: 'Unannounced', blog_id: id });
  const before = await snapshot();
  await admin.from('blogs').delete().eq('id', id).throwOnError();
  expect(await snapshot()).toEqual(before);
  expect((await admin.rpc('list_trash', { protocol })).data.entries[0]).toMatchObject({
    id,
    companions: { home_blog_cards: 1 },
  });
});

test('a loop of any length is refused', async () => {
  await redirect('/a', '/b').throwOnError();
  await redirect('/b', '/c').throwOnError();
  expect((await redirect('/c', '/a')).error).toMatchObject({
    code: '23514',
    message: expect.stringContaining('circle'),
  });
});

test('a hand-made redirect never stands in the way of a rename', async () => {
  const post = await insert(admin, 'blogs', { title: 'Glue', slug: 'glue' });
  await redirect('/blog/hide-glue', '/via').throwOnError();
  await redirect('/via', '/blog/glue').throwOnError();
  await change('blogs', post, { slug: 'hide-glue' });
  expect(outlineOf(await snapshot(), siteUrl).redirects).toContainEqual({
    from: '/via',
    to: '/blog/hide-glue',
  });
});

test.each([
  '/a b',
  '/a\n/b',
  '/*',
  '/a*',
  '/a/*/b',
  '/?a=1',
  '/?p=1&cat=2',
  '/:name',
  '/a#b',
  '/a/../b',
  '//example.com',
  '/',
])('%j would break a rule file, and is refused', async (path) => {
  expect((await redirect(path, '/about')).error?.code).toBe('23514');
});

test('a folder rule and a query address are stored, and published', async () => {
  const stored = ['/portfolio/*', '/?p=123', '/index.php?page_id=7', '/ar?cat=2'];
  for (const from of stored) await redirect(from, '/').throwOnError();
  const site = outlineOf(await snapshot(), siteUrl);
  const asked = ['/portfolio/oak', '/index.php?p=123', '/?page_id=7', '/ar/?cat=2'];
  expect(asked.map((address) => site.answerAt(address).from)).toEqual(stored);
});

test.each([
  '/admin',
  '/Admin/blogs',
  '/admin-app/a.js',
  '/admin/*',
  '/login',
  '/assets/a.js',
  '/version.json',
  '/404.html',
  '/administration',
  '/index.php',
])('the form and the database agree on whether %s is reserved', async (path) => {
  expect((await redirect(path, '/about')).error !== null).toBe(isReservedPath(path));
});

test.each([
  ['https://www.instagram.com/a?b=c#d', true],
  ['http://[::1]:8080/', true],
  ['/about?from=old#team', true],
  ['/#services', true],
  ['javascript:alert(1)', false],
  ['//example.com', false],
  ['/\\example.com', false],
  ['https://joinery.test@example.com/', false],
  ['https://example.com/ 200', false],
  ['https://example.com/\n/* /', false],
  ['/about#\r\nSet-Cookie:a', false],
  ['/admin?x', false],
  ['/outward#again', false],
])('whether a redirect may lead to %j is %s', async (to, isAllowed) => {
  const { error } = await redirect('/outward', to);
  expect(error?.code).toBe(isAllowed ? undefined : '23514');
  await admin.from('redirects').delete().eq('from_path', '/outward').throwOnError();
});
