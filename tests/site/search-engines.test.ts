import { snapshotWith } from '@joinery/shared/content/test-snapshot';
import { arabic } from '@joinery/shared/i18n/arabic';
import { editionsOf } from '@joinery/shared/site/editions';
import { outlineOptions, servedPath } from '@joinery/shared/site/pages/site';
import { expect, test } from 'vitest';

function published(content) {
  const site = editionsOf(snapshotWith(content), outlineOptions('https://joinery.test'), arabic);
  const heads = new Map(site.pages.map((model) => [servedPath(model), model.page.head]));
  return { heads, listed: site.sitemap.map(({ path }) => path) };
}

const fireDoors = 'fire-rated-doors-bahrain';
const contentWith = (is_noindex) => ({
  pages: ['home', 'blog', fireDoors, 'quotation'].map((page_name) => ({
    page_name,
    title_ar: 'صفحة',
    is_noindex,
  })),
  product_categories: [
    { id: 'doors', category_name: 'أبواب', category_slug: 'doors', is_noindex },
    { id: 'beds', category_name: 'أسرة', is_noindex },
  ],
  home_products: [{ category_id: 'beds', slug: 'at-its-tile' }],
  maintenance_categories: [{ category_name: 'طلاء', category_slug: 'paint', is_noindex }],
  projects: [{ title: 'مجلس', slug: 'majlis', is_noindex }],
  blogs: Array.from({ length: 13 }, (_, index) => ({
    title: 'خشب',
    slug: `post-${index}`,
    is_noindex: is_noindex && index === 0,
  })),
});

test('a page of any kind that is kept out has noindex, and no sitemap entry or hreflang, in both editions', () => {
  const keptOut = [
    '/',
    '/blog',
    '/blog/page/2',
    '/blog/post-0',
    `/${fireDoors}`,
    '/pages/quotation',
    '/product/doors',
    '/product/at-its-tile',
    '/building-maintenance-services/paint',
    '/projects/majlis',
  ].flatMap((path) => [path, path === '/' ? '/ar' : `/ar${path}`]);
  const [before, after] = [published(contentWith(false)), published(contentWith(true))];
  expect(before.listed).toEqual(expect.arrayContaining(keptOut));
  expect(after.listed).toEqual(before.listed.filter((path) => !keptOut.includes(path)));
  for (const path of keptOut)
    expect(after.heads.get(path), path).toMatchObject({ isIndexed: false, alternates: [] });
  for (const path of after.listed) expect(after.heads.get(path).isIndexed, path).toBe(true);
});

test('the home page has the code from a stored tag, and nothing from a value that has none', () => {
  const google_verification = '<meta name="google-site-verification" content="abc_DEF-123" />';
  const { heads } = published({
    site_settings: [{ google_verification, bing_verification: '"><script>' }],
  });
  expect(heads.get('/').verifications).toEqual([
    { name: 'google-site-verification', code: 'abc_DEF-123' },
  ]);
  expect(heads.get('/about').verifications).toEqual([]);
});
