import { expect, test } from '../support/browser-test.ts';
import { expectWithinBudgets } from '../support/budgets.ts';
import { crawl, parsePage } from '../support/crawl.ts';
import { expectSound } from '../support/sound-site.ts';

const exampleProject = '/projects/example-a-walnut-dressing-room';

test('the sample site is valid, has no broken link, and lists each page once', async ({
  sample,
}) => {
  const [languages, fixedPages] = [2, 13];
  expect(await expectSound(sample)).toHaveLength(languages * (fixedPages + 20 + 6 + 3 + 4));
  expect(await sample.html('/robots.txt')).toContain(`Sitemap: ${sample.siteUrl}/sitemap.xml`);
});

test('every picture has its size and a srcset, and only the main one is not lazy', async ({
  sample,
}) => {
  const { pages } = await crawl(sample);
  const pictured = pages.filter((page) => page.all('img').length > 0);
  expect(pictured.length).toBeGreaterThan(30);
  for (const { path, html } of pictured) {
    const images = html.match(/<img [^>]*>/g);
    // A drawing in a banner comes after a copy of itself, which is stretched to make its ground.
    const [main, ...others] = html.includes('banner drawing') ? images.slice(1) : images;
    expect.soft(main, path).toMatch(/^(?!.*loading=).*fetchpriority="high"/i);
    for (const image of others) expect.soft(image, path).toContain('loading="lazy"');
    for (const image of [main, ...others]) {
      expect.soft(image, path).toMatch(/srcset="[^"]+".* width="\d+" height="\d+" alt="[^"]+"/i);
    }
  }
});

test('each page keeps to its budgets, and asks nothing of a third party', async ({
  page,
  sample,
}) => {
  const { read } = await crawl(sample);
  for (const path of [
    '/',
    '/products',
    '/product/wardrobes',
    '/blog',
    '/about',
    '/contact',
    '/fire-rated-doors-bahrain',
    '/projects',
    exampleProject,
  ]) {
    const fonts = await expectWithinBudgets(page, sample.siteUrl + path, read);
    expect(fonts.join(), path).not.toContain('arabic');
  }
});

test('each kind of page describes itself to search engines', async ({ sample }) => {
  const dataOf = async (path) => parsePage(await sample.html(path)).data;
  const [post] = /\/blog\/[\w-]+(?=")/.exec(await sample.html('/blog'));
  for (const [path, types] of Object.entries({
    '/': ['LocalBusiness', 'FAQPage'],
    '/products': ['ItemList', 'BreadcrumbList'],
    '/product/teapoy': ['Product', 'BreadcrumbList'],
    '/fire-rated-doors-bahrain': ['Service', 'FAQPage', 'BreadcrumbList'],
    '/projects': ['ItemList', 'BreadcrumbList'],
    [exampleProject]: ['CreativeWork', 'BreadcrumbList'],
    [post]: ['BlogPosting', 'BreadcrumbList'],
  })) {
    expect(
      (await dataOf(path)).map((thing) => thing['@type']),
      path,
    ).toEqual(types);
  }

  const [business, faq] = await dataOf('/');
  expect(business.areaServed.geoRadius).toBe(50_000);
  expect(business.openingHoursSpecification).toHaveLength(6);
  expect(business.openingHoursSpecification[4]).toMatchObject({
    dayOfWeek: 'Friday',
    closes: '12:00',
  });
  expect(faq.mainEntity).toHaveLength(10);
  expect((await dataOf('/products'))[0].itemListElement).toHaveLength(20);
});

test('each old address is one 301 from a live page', async ({ sample }) => {
  const rules = (await crawl(sample)).read('/_redirects').toString().split('\n');
  const moved = rules.filter((rule) => rule.endsWith(' 301')).map((rule) => rule.split(' ', 2));
  const expected = {
    '/fire-rated-doors': '/fire-rated-doors-bahrain',
    '/product/dining-tables-chairs': '/product/dining-table-with-chairs',
    '/product/wardrobes-bahrain': '/product/wardrobes',
    '/product/tv-cabinets': '/product/tv-cabinets-bahrain',
    '/about/': '/about',
  };
  for (const [from, to] of [...moved, ...Object.entries(expected)]) {
    const { status, headers } = await sample.get(from);
    expect([from, status, headers.get('location'), (await sample.get(to)).status]).toEqual([
      from,
      301,
      to,
      200,
    ]);
  }
});
