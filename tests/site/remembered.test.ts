// A site that is made with the memory of earlier ones equals one that is made afresh.
// SEEDS=1-50 runs those seeds.
import { hash } from 'node:crypto';
import { blankRow } from '@joinery/shared/content/rows';
import { snapshotWith } from '@joinery/shared/content/test-snapshot';
import { arabic } from '@joinery/shared/i18n/arabic';
import { editionsOf } from '@joinery/shared/site/editions';
import { servedPath } from '@joinery/shared/site/pages/site';
import { sitemapXml } from '@joinery/shared/site/sitemap';
import { expect, test } from 'vitest';

const siteUrl = 'https://joinery.test';
const stored = (name) => `https://api.test/storage/v1/object/public/${name}`;

/** Few values, so that rows often name each other, and an edit often undoes an earlier one. */
function contentMaker(seed) {
  let draws = 0;
  const below = (limit) =>
    Number.parseInt(hash('md5', `${seed} ${draws++}`).slice(0, 8), 16) % limit;
  const pick = (...values) => values[below(values.length)];
  const words = () =>
    `${pick('Oak', 'Teak', 'Example Joinery')} ${pick('door', 'desks')} w${below(99)}`;
  const inArabic = () => pick(null, `باب ${pick('الساج', 'البلوط')} ${below(9)}`);
  const slug = () => `s${below(40)}`;
  const path = () => `${pick('/blog', '/product', '/projects', '')}/${slug()}`;
  const picture = () => stored(`photos/${below(6)}.avif`);
  const id = () => `${below(4)}`;
  const orNull = (make) => () => pick(null, make(), make());
  const text = () => `<p>${words()} <a href="${path()}">${words()}</a><img src="${picture()}"></p>`;
  const position = () => below(5);
  const flag = () => below(4) === 0;
  const photo = { image_url: picture, caption: words, caption_ar: inArabic, position };
  const category = {
    category_name: words,
    category_name_ar: inArabic,
    category_slug: slug,
    category_image_url: orNull(picture),
    is_noindex: flag,
  };
  const details = { category_id: id, description: text, description_ar: inArabic };
  const trade = () => pick(null, 'fire-rated-doors-bahrain', 'interior-fitouts-bahrain');
  const pageName = () => pick('home', 'blog', 'projects', 'about', 'search', 'privacy', slug());
  const columns = {
    blogs: {
      title: words,
      title_ar: inArabic,
      slug,
      author: words,
      date: () => `2026-01-1${below(9)}`,
      body_content: text,
      body_content_ar: inArabic,
      featured_image_url: orNull(picture),
      product_id: orNull(id),
      trade,
      is_noindex: flag,
    },
    product_categories: { ...category, group_name: () => pick(null, 'A'), group_name_ar: inArabic },
    product_category_details: details,
    product_gallery: { ...photo, category_id: id },
    maintenance_categories: category,
    maintenance_category_details: details,
    maintenance_gallery: { ...photo, category_id: id },
    projects: { title: words, title_ar: inArabic, slug, story: text, year: () => 2020 + below(3) },
    project_gallery: { ...photo, project_id: id },
    project_subjects: { project_id: id, product_id: orNull(id), trade },
    testimonials: {
      quote: words,
      name: words,
      product_id: orNull(id),
      project_id: orNull(id),
      source_url: path,
    },
    downloads: { title: words, product_id: id, file_url: () => stored(`downloads/${id()}.pdf`) },
    pages: { page_name: pageName, title: words, hero: () => ({ background_image: picture() }) },
    page_content: { page_slug: pageName, section_identifier: () => 'body', content_value: text },
    page_gallery: { ...photo, page_id: id },
    home_products: { category_id: orNull(id), category_name: words, slug, image_url: picture },
    home_blog_cards: { blog_id: orNull(id), title: orNull(words), link: path },
    home_services: { title: words, link: path },
    menu_items: { menu: () => pick('header', 'footer'), product_id: orNull(id), link: path },
    redirects: { from_path: path, to_path: path },
    notices: { text: words, link: path, starts_at: () => `2026-02-0${1 + below(9)}T00:00:00Z` },
    site_settings: { company_name: words, icon_url: picture, is_arabic_published: () => !flag() },
  };
  const valuesFor = (table) =>
    Object.fromEntries(Object.entries(columns[table]).map(([column, make]) => [column, make()]));
  const counts = { blogs: 14, site_settings: 1 };
  const rowsFor = (table) => Array.from({ length: counts[table] ?? 4 }, () => valuesFor(table));
  const tables = Object.keys(columns);

  function edited(snapshot) {
    const table = pick(...tables, 'blogs', 'product_categories', 'projects');
    const rows = snapshot.tables[table];
    const place = below(rows.length || 1);
    const column = pick(...Object.keys(columns[table]));
    const added = [...rows, { ...blankRow(table), id: `new-${draws}`, ...valuesFor(table) }];
    const changed = rows.map((row, at) =>
      at === place ? { ...row, [column]: columns[table][column]() } : row,
    );
    const now = `2026-02-0${1 + below(9)}T12:00:00Z`;
    return {
      ...snapshot,
      now,
      withheld: pick(snapshot.withheld, snapshot.withheld, [path(), path(), path()]),
      changeDates: { ...snapshot.changeDates, [`${table}/${rows[place]?.id}`]: now },
      tables: {
        ...snapshot.tables,
        [table]: pick(changed, changed, added, rows.toSpliced(place, 1)),
      },
    };
  }
  const first = snapshotWith(Object.fromEntries(tables.map((table) => [table, rowsFor(table)])));
  return {
    first,
    edited,
    lostFile: () => pick('', '', picture(), stored(`downloads/${id()}.pdf`)),
  };
}

/** `asked` stands for the publisher's side effects: the files that it ships, and its warnings. */
function published(snapshot, memory, lost) {
  const asked = new Set();
  const finder = (kind, answer) => (url) => {
    asked.add(`${kind} ${url}`);
    return url === lost ? undefined : answer(`/${kind}/${url.split('/').at(-1)}`);
  };
  const pictures = {
    find: finder('picture', (src) => ({ src, srcWidth: 8, width: 8, height: 6 })),
    socialCard: finder('card', (src) => src),
    icon: finder('icon', (src) => ({ tab: src, touch: src })),
  };
  const findPdf = finder('pdf', (href) => ({ href, bytes: 9 }));
  const warn = (message) => asked.add(message);
  const options = { siteUrl, apiUrl: 'https://api.test', pictures, findPdf, warn, memory };
  const { pages, files, sitemap, redirects } = editionsOf(snapshot, options, arabic);
  return {
    pages,
    files: files(),
    sitemap: sitemapXml(sitemap, siteUrl),
    redirects,
    asked: [...asked],
  };
}

function asText({ pages, files, ...rest }) {
  return [
    ...pages.map(({ page, chrome }) => ({ page, chrome: { ...chrome, i18n: undefined } })),
    ...files,
    rest,
  ].map((part) => JSON.stringify(part));
}

const [firstSeed, lastSeed = firstSeed] = (process.env.SEEDS ?? '1').split('-').map(Number);
const seeds = Array.from({ length: lastSeed - firstSeed + 1 }, (_, at) => firstSeed + at);

test.each(seeds)(
  'random edits give the same site with and without memory: seed %i',
  (seed) => {
    const { first, edited, lostFile } = contentMaker(seed);
    const memory = new Map();
    let snapshot = first;
    for (let step = 0; step < 30; step++) {
      snapshot = edited(edited(snapshot));
      const lost = lostFile();
      const fresh = published(structuredClone(snapshot), undefined, lost);
      expect(asText(published(snapshot, memory, lost)), `step ${step}`).toEqual(asText(fresh));
    }
  },
  60_000,
);

test('an edit leaves every other page and file as the same object', () => {
  const blogs = Array.from({ length: 40 }, (_, at) => ({
    title: `Post ${at}`,
    slug: `post-${at}`,
    body_content: `Oak${at}`,
  }));
  const snapshot = snapshotWith({ blogs, site_settings: [{ is_arabic_published: false }] });
  const memory = new Map();
  const before = published(snapshot, memory);
  const edit = snapshot.tables.blogs.with(0, { ...snapshot.tables.blogs[0], title: 'Elm' });
  const after = published({ ...snapshot, tables: { ...snapshot.tables, blogs: edit } }, memory);

  const isNew = ({ page, chrome }, at) =>
    page !== before.pages[at].page || chrome !== before.pages[at].chrome;
  expect(after.pages.filter(isNew).map(servedPath)).toEqual(['/blog/page/4', '/blog/post-0']);
  const written = after.files.filter(({ text }, at) => text !== before.files[at].text);
  expect(written.map(({ path }) => path)).toEqual(['/publish-site/search/en/list.json']);
});
