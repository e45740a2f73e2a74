// The published index and the browser's finder, together.
import { hash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { snapshotWith } from '@joinery/shared/content/test-snapshot';
import { english } from '@joinery/shared/i18n/i18n';
import { isReservedPath } from '@joinery/shared/routes/reserved-paths';
import { routeAt, siteOf } from '@joinery/shared/site/pages/site';
import { createFinder } from '@joinery/shared/site/search/finder';
import { indexFolder, resultsAtOnce } from '@joinery/shared/site/search/format';
import { describe, expect, test } from 'vitest';
import { searchBudgets } from '../support/search-budgets.ts';
import { paragraphs, words } from '../support/words.ts';

function pictureAt(url) {
  const name = `/pictures/${hash('sha1', url).slice(0, 20)}`;
  return {
    src: `${name}.webp`,
    srcWidth: 800,
    avifSrcset: `${name}-400.avif 400w, ${name}-800.avif 800w`,
  };
}

function siteWith(content) {
  const pictures = { find: pictureAt, socialCard() {} };
  return siteOf(snapshotWith(content), {
    siteUrl: 'https://joinery.test',
    apiUrl: '',
    i18n: english,
    pictures,
    warn() {},
  });
}

const indexOf = (content) =>
  new Map(
    siteWith(content)
      .files()
      .map(({ path, text }) => [path, text]),
  );

/** A visitor to a host, whose `files` a test may replace. */
function visit(host) {
  const sent = [];
  const find = createFinder(async (name) => {
    const text = host.files.get(indexFolder('en') + name);
    sent.push(text);
    return JSON.parse(text);
  });
  return { sent, find: (typed, count = resultsAtOnce) => find(typed, count) };
}

const shown = (stretches) =>
  stretches.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join('');
const post = (slug, body_content, title = slug) => ({ slug, title, body_content });
const pathsOf = ({ results }) => results.map(({ path }) => path);

describe('a small site', () => {
  const files = indexOf({
    product_categories: [
      { category_name: 'Wardrobes', category_slug: 'wardrobes', category_image_url: 'a#focus=5,9' },
      { category_name: 'Desks', category_slug: 'desks', materials: 'Sapele' },
    ],
    maintenance_categories: [{ category_name: 'Wardrobe Repair', category_slug: 'repair' }],
    projects: [{ title: 'A wardrobe in Saar', slug: 'saar', place: 'Budaiya' }],
    blogs: [
      post('once', 'Sapele is dark.'),
      post('often', 'Sapele, sapele and more sapele.'),
      post('care', 'How much dust is on a wardrobe?', 'Wardrobe care'),
      post('arabic', '<p>الخزائن وأبوابها من الخَشَب الصلب</p>'),
      post('shop', '<p>A cafe fitout in <b>mahogany</b>: &lt;img src=x&gt; &amp; more</p>'),
    ],
  });
  const { find } = visit({ files });

  test('names come before texts, and what is for sale before what is written about it', async () => {
    const { results } = await find('wardrobe', 4);
    expect(results.map(({ kind, title }) => `${kind}: ${shown(title)}`)).toEqual([
      'product: [Wardrobes]',
      'service: [Wardrobe] Repair',
      'project: A [wardrobe] in Saar',
      'post: [Wardrobe] care',
    ]);
    expect(results[0].picture).toMatchObject({ avif: /-400\.avif$/, position: '5% 9%' });
    expect(pathsOf(await find('sapele'))).toEqual(['/product/desks', '/blog/often', '/blog/once']);
  });

  test('a question is searched by what it asks for, though a post has all of its words', async () => {
    expect(pathsOf(await find('How much is a wardrobe?'))[0]).toBe('/product/wardrobes');
  });

  test.each([
    ['budaiya', '[Budaiya]'],
    ['Do you have prices for Budaiya?', '[Budaiya]'],
    ['mehogany', 'A cafe fitout in [mahogany]: <img src=x> & more'],
    ['amhogany', 'A cafe fitout in [mahogany]: <img src=x> & more'],
    ['maho\u200bgany cafés', 'A [cafe] fitout in [mahogany]: <img src=x> & more'],
    ['أبواب', 'الخزائن [وأبوابها] من الخَشَب الصلب'],
    ['الخشب', 'الخزائن وأبوابها من [الخَشَب] الصلب'],
    ['خشب', 'الخزائن وأبوابها من [الخَشَب] الصلب'],
  ])('%s finds “%s”', async (typed, excerpt) => {
    const { results } = await find(typed);
    expect(results.map((result) => shown(result.excerpt))).toEqual([excerpt]);
  });

  test.each(['fitout', 'fit-out', 'fit out', 'Fit-Outs'])(
    '%s finds each spelling',
    async (typed) => {
      const found = pathsOf(await find(typed));
      expect(found[0]).toBe('/interior-fitouts-bahrain');
      expect(found).toContain('/blog/shop');
    },
  );

  test.each(['zzyzx', '?!', '\ud800', '0', '龘'])('%j finds nothing', async (typed) => {
    expect(await find(typed)).toEqual({ results: [], total: 0 });
  });

  test('no redirect can hide a file of the index', () => {
    const index = [...files.keys()].filter((path) => path.startsWith(indexFolder('en')));
    expect(new Set(index.map(isReservedPath))).toEqual(new Set([true]));
  });
});

test('a page that was opened before a publish searches the new site', async () => {
  const filler = Array.from({ length: 9 }, (_, at) => post(`filler-${at}`, paragraphs(9)));
  const host = { files: indexOf({ blogs: [...filler, post('old', 'Zebrano')] }) };
  const { find } = visit(host);
  expect(pathsOf(await find('pallets'))).not.toEqual([]);
  host.files = indexOf({ blogs: [post('new', 'Zebrano')] });
  expect(pathsOf(await find('zebrano'))).toEqual(['/blog/new']);
});

test('a new or deleted post rewrites few files, and a reader never takes it for another', async () => {
  const blogs = Array.from({ length: 60 }, (_, at) => ({
    ...post(`post-${at}`, paragraphs(2)),
    id: `a${at}`,
  }));
  const [first, second] = ['Zebrano', 'Afrormosia'].map((timber) =>
    indexOf({ blogs: [...blogs, { ...post(timber.toLowerCase(), timber), id: 'b' }] }),
  );
  const without = indexOf({ blogs });
  const written = [...first].filter(([path, text]) => without.get(path) !== text);
  expect(written.length).toBeLessThan(first.size / 5);
  expect([...without.keys()]).toEqual([...first.keys()]);
  expect([...without.values()].join()).not.toMatch(/zebrano/i);

  // The two posts have one number, so only the digests tell their files apart.
  const host = { files: first };
  const { find } = visit(host);
  await find('zebrano', 0);
  host.files = second;
  expect(await find('zebrano')).toEqual({ results: [], total: 0 });
});

test('a search that could not fetch the index works once it can', async () => {
  const host = { files: new Map() };
  const { find } = visit(host);
  await expect(find('pallets')).rejects.toThrow(SyntaxError);
  host.files = indexOf({});
  expect(pathsOf(await find('pallets'))).toContain('/wooden-pallets-bahrain-saudi-arabia');
});

test('the search page is kept from search engines, unless the owner has a page there', () => {
  const isListed = ({ sitemap }) => sitemap.some(({ path }) => path === '/search');
  const usual = siteWith({ redirects: [{ from_path: '/search', to_path: '/about' }] });
  expect(routeAt(usual, '/search').build()).toMatchObject({ head: { isIndexed: false } });
  expect(isListed(usual)).toBe(false);

  const owned = siteWith({
    pages: [{ page_name: 'search', title: 'Timber search' }],
    page_content: [{ page_slug: 'search', section_identifier: 'body', content_value: 'Rare elm' }],
  });
  expect(owned.routes.filter(({ path }) => path === '/search')).toHaveLength(1);
  expect(routeAt(owned, '/search').build()).toMatchObject({
    kind: 'search',
    head: { isIndexed: true },
    added: { hero: { headline: 'Timber search' }, body: expect.stringContaining('Rare elm') },
  });
  expect(isListed(owned)).toBe(true);
});

const many = (length, make) => Array.from({ length }, (_, at) => make(at));

function titled(at) {
  const title = words(6);
  return { title, slug: `${title.replace(/\W+/g, '-')}-${at}` };
}

test('at ten times the usual content, a first page of results keeps to its budget', async () => {
  const content = {
    product_categories: many(200, (at) => ({ category_name: words(2), category_slug: `p-${at}` })),
    product_category_details: many(200, (at) => ({
      category_id: `${at}`,
      description: paragraphs(2),
    })),
    product_gallery: many(5000, (at) => ({
      category_id: `${at % 200}`,
      image_url: `photo-${at}`,
      caption: words(8),
    })),
    projects: many(300, (at) => ({ ...titled(at), story: paragraphs(2), place: words(1) })),
    blogs: many(1000, (at) => ({
      ...titled(at),
      image_url: `post-${at}`,
      body_content: paragraphs(11) + (at === 700 ? '<p>Last of all, spalted sycamore.</p>' : ''),
    })),
  };
  const files = indexOf(content);
  expect(files.size).toBeLessThan(700);

  for (const [typed, excerpt] of [
    ['sycamore', '[sycamore]'],
    ['spalted sicamore', '[spalted] [sycamore]'],
    ['the oak door', '[door]'],
    ['wadrrobe of walnt', '[walnut]'],
    ['الخشب', '[والخشب]'],
    ['shado', '[shado'],
    ['trekaribo walnt', '[walnut]'],
    ['nenxlapi nefxnbo kesxata monxmoga', ''],
    ['the oak wardrobe and door of walnut shado', '[shado'],
    [
      'tak ker rim mos sun nel lap pid dov ves sha tre bog gaf fin oak doo war wal tat kek rir',
      '[ker',
    ],
  ]) {
    const { find, sent } = visit({ files });
    const { results } = await find(typed);
    const marked = results.map((result) => shown(result.title) + shown(result.excerpt));
    expect.soft(marked.join('\n'), typed).toContain(excerpt);
    const bytes = sent.reduce((sum, text) => sum + gzipSync(text).length, 0);
    expect.soft(bytes, typed).toBeLessThan(searchBudgets.index);
  }
}, 60_000);
