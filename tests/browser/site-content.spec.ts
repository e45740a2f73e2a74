// Content written through the table API, on a site that starts empty.
import { publicTables, typeOf } from '@joinery/shared/content/content-types';
import { depthOf } from '@joinery/shared/content/links';
import { rowSchemas } from '@joinery/shared/content/row-schemas';
import { dateInBahrain } from '@joinery/shared/text/dates';
import { expectAccessible, expectNoSidewaysScroll } from '../support/accessibility.ts';
import { expect, test } from '../support/browser-test.ts';
import { crawl, parsePage } from '../support/crawl.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { expectSound } from '../support/sound-site.ts';
import { isPublished, startStack } from '../support/stack.ts';
import { openTab, signIn, skipInstalling } from '../support/admin-page.ts';
import { preparedFolder } from '../support/prepared-backend.ts';

test.describe.configure({ mode: 'serial' });

let data, stack, picture;
const read = async (path) => parsePage(await stack.html(path));

async function write(tables) {
  for (const [table, rows] of Object.entries(tables)) {
    await stack.service().from(table).insert(rows, { defaultToNull: false }).throwOnError();
  }
  await expect.poll(() => isPublished(stack), { timeout: 90_000 }).toBe(true);
}

async function emptyEverything() {
  for (const table of publicTables) {
    await stack.service().from(table).delete().not('id', 'is', null).throwOnError();
  }
}

test.beforeAll(async () => {
  data = preparedFolder();
  stack = await startStack(data.path, { TZ: 'America/Los_Angeles' });
  picture = await uploadPicture(stack.service(), 'pages', await twoTone(64, 48).jpeg().toBuffer());
});
test.beforeEach(emptyEverything);
test.afterAll(() => stack.stop().then(data.remove));

test('with no content every page builds, and says what is missing', async () => {
  await write({});
  expect(await expectSound(stack)).toHaveLength(2 * 12);
  for (const [path, messages] of Object.entries({
    '/': ['No products available at the moment', 'No blog posts available at the moment'],
    '/building-maintenance-services': ['No maintenance services available at the moment.'],
    '/about': ['No team members found.', 'Phone not available', 'Email not available', 'Nuwaidrat'],
    '/contact': ['08:30-12:00'],
    '/blog/none': ['Blog Post Not Found'],
  })) {
    for (const message of messages) expect(await stack.html(path), path).toContain(message);
  }
});

test('sparse rows get the specified fallbacks', async () => {
  const [id, serviceId] = [crypto.randomUUID(), crypto.randomUUID()];
  const words = 'Teak weathers to grey. '.repeat(20);
  await write({
    product_categories: [
      { id, category_name: 'Benches', seo_title: 'Loses' },
      { category_name: 'Bare', category_slug: 'bare' },
    ],
    product_category_details: [
      { category_id: id, seo_title: 'Wins', description: `Any width < 90 cm.\n\n${words}` },
    ],
    maintenance_categories: [{ id: serviceId, category_name: 'Roofs', category_slug: 'roofs' }],
    maintenance_category_details: [{ category_id: serviceId, description: words }],
    blogs: [
      { title: 'Blank', slug: 'blank' },
      { title: 'Short', slug: 'short', content: 'Brief.', date: '2026-03-01' },
    ],
    about_team: [
      { name: 'Last', position: null },
      { name: 'First', position: 7 },
    ],
    contact_info: [
      {
        address: 'One\\nTwo',
        business_hours_json: '{"Monday": "9am-5pm"}',
        map_url: 'https://example.com',
      },
    ],
  });
  const description = async (path) =>
    (await read(path)).values('meta[name=description]', 'content')[0];

  const product = await read(`/product/${id}`);
  expect([product.texts('title'), product.texts('.prose p')[0]]).toEqual([
    ['Wins'],
    'Any width < 90 cm.',
  ]);
  expect(await description(`/product/${id}`)).toMatch(/^Any width < 90 cm\. Teak.{125,136}$/);
  expect(await description('/building-maintenance-services/roofs')).toMatch(/^Teak.{105,116}$/);
  expect((await read('/product/bare')).texts('.empty')).toEqual([
    'No description available for this product.',
  ]);
  expect((await read('/blog/blank')).texts('.post > p')).toEqual([
    'No date available',
    'No content available for this blog post.',
  ]);
  expect((await read('/blog/short')).texts('time, .prose')).toEqual(['March 1, 2026', 'Brief.']);
  expect((await read('/about')).texts('.card :is(span, h3, p)').slice(0, 3)).toEqual([
    'Team Member',
    'First',
    'Bio information not available.',
  ]);

  const contact = await read('/contact');
  expect(contact.texts('.panel address p, .panel dd').slice(0, 5)).toEqual([
    'One\nTwo',
    'Phone not available',
    'Email not available',
    '9am-5pm',
    'Not available',
  ]);
  expect(contact.values('[data-map]', 'data-map')).toEqual([
    expect.stringContaining('google.com/maps'),
  ]);
});

test('the home page orders, links and skips its cards as specified', async () => {
  const id = crypto.randomUUID();
  await write({
    pages: [
      {
        page_name: 'home',
        hero: { title: 'Ours', button_text: 'Story' },
        products: '{not json',
        services: { section_title: 'Trades', items: [{ title: 'Carving' }] },
      },
    ],
    home_services: [
      { title: 'Building Maintenance' },
      { title: '' },
      { title: 'Custom Furniture', image: picture },
    ],
    product_categories: [{ id, category_name: 'Outdoor Furniture' }],
    home_products: [
      {
        category_name: 'Outdoor Wooden Furniture',
        slug: 'outdoor',
        image_url: picture,
        created_at: '2026-01-01',
      },
      { category_name: 'Swings', slug: 'swings', image_url: picture, created_at: '2026-01-02' },
      { category_name: 'No slug', image_url: picture },
      { category_name: 'No picture', slug: 'no-picture' },
    ],
    home_blog_cards: [
      { title: 'Late', link: '/about', published_at: '2026-05-31T22:00:00Z' },
      { slug: 'untitled' },
    ],
  });

  const home = await read('/');
  expect([home.texts('h1, .hero .quiet'), home.values('.hero .quiet', 'href')]).toEqual([
    ['Ours', 'Story'],
    ['/about'],
  ]);
  expect(home.texts('h2').slice(0, 2)).toEqual(['Trades', 'Product Designs']);
  expect(home.texts('.services h3')).toEqual([
    'Custom Furniture',
    'Building Maintenance',
    'Carving',
  ]);
  expect(home.values('.tiles a', 'href')).toEqual(['/product/swings', '/product/outdoor']);
  expect(home.texts('.posts :is(time, h3)')).toEqual(['June 1, 2026', 'Late']);
  expect((await read('/product/swings')).texts('h1')).toEqual(['Swings']);
  expect((await stack.get(`/product/${id}`)).headers.get('location')).toBe('/product/outdoor');
  expect(stack.run.output).toContain('home (page) has text in “products” that is not valid JSON');
});

test('named pieces of copy override the fit-outs page, and its own row', async () => {
  const name = 'interior-fitouts-bahrain';
  const pieces = {
    hero_title: 'Title',
    hero_description: 'Lead',
    meta_description: 'Meta',
    structured_data_description: 'Data',
    keywords: 'oak, ash',
  };
  await write({
    pages: [
      { page_name: name, hero: { title: 'Loses', subtitle: 'Stays' }, seo_description: 'Loses' },
    ],
    page_content: Object.entries(pieces).map(([key, value]) => ({
      page_slug: name,
      section_identifier: key,
      content_value: value,
    })),
  });
  const page = await read(`/${name}`);
  expect(page.texts('.hero-words > :is(h1, p)')).toEqual(['Title', 'Stays', 'Lead']);
  expect(page.values('meta[name=description], meta[name=keywords]', 'content')).toEqual([
    'Meta',
    'oak, ash',
  ]);
  expect(page.data[0]).toMatchObject({ '@type': 'Service', description: 'Data' });
});

for (const hostile of ['</script><script>x()</script><img src=x onerror=x()>', 'javascript:x()']) {
  test(`${hostile} in every stored field is inert`, async () => {
    const id = crypto.randomUUID();
    const known = {
      id,
      category_id: id,
      slug: 'oak',
      category_slug: 'oak',
      page_name: 'home',
      page_slug: 'privacy',
      section_identifier: 'body',
      project_id: id,
      starts_on: dateInBahrain(new Date().toISOString()),
      product_id: id,
      trade: null,
    };
    const filled = (...keys) => Object.fromEntries(keys.map((key) => [key, hostile]));
    const json = {
      ...filled('headline', 'button_text', 'button_link', 'monday', 'section_title'),
      items: [filled('title', 'link')],
    };
    const rowOf = (table) =>
      Object.fromEntries(
        Object.entries(rowSchemas[table].shape).flatMap(([column, type]) => {
          // A menu item has one target, and here that is its link.
          if (table === 'menu_items' && column === 'product_id') return [];
          if (column in known) return [[column, known[column]]];
          const { kind, max, required } = typeOf(table).fields[column];
          if (kind === 'link') return [[column, required ? id : null]];
          if (['date', 'moment', 'id'].includes(kind)) return [];
          if (type.safeParse({}).success)
            return [[column, column === 'faq' ? [filled('question', 'answer')] : json]];
          return type.safeParse('').success ? [[column, hostile.slice(0, max)]] : [];
        }),
      );
    const tables = publicTables.filter((table) => table !== 'redirects');
    const parentsFirst = tables.toSorted((first, second) => depthOf(first) - depthOf(second));
    await write(Object.fromEntries(parentsFirst.map((table) => [table, [rowOf(table)]])));

    const { pages } = await crawl(stack);
    for (const page of pages) {
      expect(
        page.all('[onerror], [href^="javascript"], script:not([src], [type$=json])'),
        page.path,
      ).toEqual([]);
    }
    const product = await read('/product/oak');
    expect([product.texts('h1')[0], product.data[0].name]).toEqual([hostile, hostile]);
  });
}

test('a portrait is cropped only around its focal point, and never in a gallery', async ({
  page,
}) => {
  const image_url = await uploadPicture(
    stack.service(),
    'pages',
    await twoTone(40, 60).jpeg().toBuffer(),
  );
  const id = crypto.randomUUID();
  await write({
    about_team: [
      { name: 'Whole', image_url, position: 1 },
      { name: 'Cropped', image_url: `${image_url}#focus=50,20`, position: 2 },
    ],
    product_categories: [{ id, category_name: 'Stools', category_slug: 'stools' }],
    product_gallery: [{ category_id: id, image_url }],
  });
  await page.goto(`${stack.siteUrl}/about`);
  await expect(page.locator('.team img').first()).toHaveCSS('object-fit', 'contain');
  await expect(page.locator('.team img').last()).toHaveCSS('object-fit', 'cover');
  await page.goto(`${stack.siteUrl}/product/stools`);
  const { width, height } = await page.locator('.gallery .frame').boundingBox();
  expect(width / height).toBeCloseTo(40 / 60);
});

test('a post is shared, is in a well-formed feed, and leads to a quote beside a review', async ({
  page,
}) => {
  const product_id = crypto.randomUUID();
  const title = 'خشب & "teak" ]]> \u0001<b>';
  await write({
    product_categories: [{ id: product_id, category_name: 'Benches', category_slug: 'benches' }],
    blogs: [{ title, slug: 'teak', product_id, content: '<p>&#8; ]]></p>', image_url: picture }],
    testimonials: [{ name: 'Sam', quote: 'Well made. '.repeat(180), product_id }],
    redirects: [{ from_path: '/blog/feed.xml', to_path: '/about' }],
  });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.addInitScript(() => {
    delete Navigator.prototype.share;
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await page.goto(`${stack.siteUrl}/blog/teak`);
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Link copied')).toBeVisible();
  expect(await page.evaluate(() => window.copied)).toBe(page.url());
  const shared = await page.locator('.share a').first().getAttribute('href');
  expect(new URL(shared).searchParams.get('text')).toBe(`${title}\n${page.url()}`);

  const feed = await page.evaluate(async () => {
    const reply = await fetch(document.querySelector('link[rel=alternate]').href);
    const xml = new DOMParser().parseFromString(await reply.text(), 'application/xml');
    const textOf = (selector) => xml.querySelector(selector)?.textContent;
    const [, source] = /src="(.*?)"/.exec(textOf('content'));
    return {
      type: reply.headers.get('content-type'),
      fault: textOf('parsererror'),
      title: textOf('entry title'),
      picture: (await fetch(new URL(source))).status,
    };
  });
  expect(feed).toEqual({
    type: 'application/atom+xml; charset=utf-8',
    title: title.replace('\u0001', ''),
    picture: 200,
  });

  const isClipped = () =>
    page.locator('.review blockquote').evaluate((one) => one.scrollHeight > one.clientHeight + 5);
  expect(await isClipped()).toBe(true);
  await page.getByText('The whole review').click();
  expect(await isClipped()).toBe(false);
  await expectAccessible(page, 'post');
  await expectNoSidewaysScroll(page, 'post');
  await page.getByRole('article').getByRole('link', { name: 'Request a Quote' }).click();
  await expect(page.locator('#product')).toHaveValue('Benches');
});

// It is last, so that no test has to delete the posts.
test('1,201 posts all reach the site, its index, the sitemap and the admin', async ({
  page: tablet,
}) => {
  const blogs = Array.from({ length: 1201 }, (_, index) => ({
    title: `Post ${index}`,
    slug: `post-${index}`,
    date: '2026-01-01',
  }));
  await write({ site_settings: [{ is_arabic_published: false }], blogs });
  const linked = new Set();
  for (let path = '/blog'; path;) {
    const page = await read(path);
    for (const href of page.values('.card a', 'href')) linked.add(href);
    [path] = page.values('[rel=next]', 'href');
  }
  expect(linked.size).toBe(1201);
  expect((await stack.html('/sitemap.xml')).match(/\/blog\/post-/g)).toHaveLength(1201);
  expect((await stack.get('/blog/post-1200')).status).toBe(200);

  await skipInstalling(tablet);
  await signIn(tablet, stack);
  await openTab(tablet, 'Blogs');
  await expect(tablet.getByText(/of 1,?201/)).toBeVisible();
});
