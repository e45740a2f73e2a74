// Reviews, and what a post leads to: its quote button, the feed and the home page.
import { snapshotWith } from '@joinery/shared/content/test-snapshot';
import { feedPath } from '@joinery/shared/routes/paths';
import { outlineOf, routeAt } from '@joinery/shared/site/pages/site';
import { expect, test } from 'vitest';

const siteUrl = 'https://joinery.test';
const pallets = 'wooden-pallets-bahrain-saudi-arabia';
const product_categories = [{ id: 'doors', category_name: 'Doors', category_slug: 'doors' }];

function published(content) {
  const site = outlineOf(snapshotWith(content), siteUrl);
  return {
    page: (path) => routeAt(site, path).build(),
    feed: () => site.files().find(({ path }) => path === feedPath).text,
  };
}

const post = (slug, values) => ({ title: slug, slug, ...values });

test('a post asks about its product or trade, and about nothing that is hidden', () => {
  const { page } = published({
    product_categories,
    blogs: [
      post('a', { product_id: 'doors' }),
      post('b', { trade: pallets }),
      post('c', { product_id: 'draft', content: 'Whole' }),
    ],
  });
  const asked = (path) =>
    Object.fromEntries(new URL(page(path).enquire.quote, siteUrl).searchParams);
  expect(asked('/blog/a')).toEqual({ product: 'Doors', from: '/blog/a', about: 'a' });
  expect(asked('/blog/b').product).toBe('Wooden Pallets');
  expect(page('/blog/b').enquire.quote).toMatch(/#.*shipping/);
  expect(page('/blog/c')).toMatchObject({ about: undefined, body: '<p>Whole</p>' });
});

test('a review suits its product, its project, and what that project shows', () => {
  const review = (name, values) => ({ name, quote: '"Good"', ...values });
  const { page } = published({
    product_categories,
    projects: [{ id: 'hall', title: 'Hall', slug: 'hall' }],
    project_subjects: [
      { project_id: 'hall', product_id: 'doors' },
      { project_id: 'hall', trade: pallets },
    ],
    testimonials: [
      review('– Job', { project_id: 'hall', source_url: 'www.reviews.example/1' }),
      review('Own', { product_id: 'doors', source_url: 'javascript:alert(1)' }),
      review('Hidden', { product_id: 'draft', project_id: 'draft', source_url: '+973 3300 0000' }),
    ],
    blogs: [post('a', { product_id: 'doors' }), post('b', { trade: pallets })],
  });
  const names = (path) => page(path).reviews.map(({ name }) => name);
  expect(['/blog/a', '/blog/b', '/projects/hall'].map(names)).toEqual([
    ['Own', 'Job'],
    ['Job'],
    ['Job'],
  ]);
  expect(page('/').reviews).toMatchObject([
    {
      quote: 'Good',
      about: { href: '/projects/hall' },
      source: { label: 'Read it on reviews.example', href: 'https://www.reviews.example/1' },
    },
    { about: { href: '/product/doors' }, source: undefined },
    { about: undefined, source: undefined },
  ]);
  expect(JSON.stringify(page('/').structuredData)).not.toMatch(/review|rating/i);
});

const posts = Array.from({ length: 25 }, (_none, index) =>
  post(`p${index}`, { date: `20${10 + index}-03-09` }),
);

test('the home page shows the latest posts until a card is chosen', () => {
  const labels = (content) =>
    published(content)
      .page('/')
      .posts.items.map(({ label }) => label);
  expect(labels({ blogs: posts })).toEqual(['p24', 'p23', 'p22']);
  expect(labels({ blogs: posts, home_blog_cards: [{ title: 'Own' }] })).toEqual(['Own']);
});

test('the feed has what Atom requires with no posts, and the latest 20 of many', () => {
  const empty = published({}).feed();
  for (const required of ['<id>', '<title>', '<updated>', '<author><name>', 'rel="self"'])
    expect(empty).toContain(required);
  const ids = published({ blogs: posts })
    .feed()
    .match(/(?<=urn:uuid:)\d+/g);
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([20, '24', '5']);
});

test('an entry’s links are whole, and a post with no usable date is still dated', () => {
  const content = '<a href="/about">Us</a> <a href="#care">Care</a> <a href="/gone">Gone</a>';
  const feed = published({ blogs: [post('a', { content, created_at: 'infinity' })] }).feed();
  expect(feed.match(/(?<=href=&quot;).*?(?=&quot;)/g)).toEqual([
    `${siteUrl}/about`,
    `${siteUrl}/blog/a#care`,
  ]);
  expect(feed).toContain('<published>1970-01-01T00:00:00.000Z</published>');
});
