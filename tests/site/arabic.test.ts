import { snapshotWith } from '@joinery/shared/content/test-snapshot';
import { withArabicLinks } from '@joinery/shared/html/edition-links';
import { typeset } from '@joinery/shared/html/typeset';
import { arabic } from '@joinery/shared/i18n/arabic';
import { english } from '@joinery/shared/i18n/i18n';
import { hoursText } from '@joinery/shared/site/company/hours';
import { editionsOf } from '@joinery/shared/site/editions';
import { pageNamed } from '@joinery/shared/site/pages/copy/fixed-pages';
import { routeAt, servedPath, siteOf } from '@joinery/shared/site/pages/site';
import { expect, test } from 'vitest';
import { noteOn, settleRedirect } from '../../admin-pwa/src/sections/redirects/settle-redirect.ts';
import { pageFile } from '../../site/publish/files.ts';
import { redirectsFile } from '../../site/publish/host-rules.ts';
import { oldAddresses } from '../../site/publish/old-addresses.ts';
import { pathResolver } from '../../site/serve/resolve-path.ts';
import { parseRedirects } from '../../site/serve/rule-files.ts';

const siteUrl = 'https://joinery.test';
const options = { siteUrl, apiUrl: '', pictures: { find: (src) => ({ src }), socialCard() {} } };
const fireDoors = 'fire-rated-doors-bahrain';

function published(content) {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const site = editionsOf(snapshotWith(content), { ...options, warn }, arabic);
  const pages = new Map(site.pages.map((model) => [servedPath(model), model.page]));
  const rules = parseRedirects(redirectsFile(oldAddresses(site).rules));
  return {
    ...site,
    warnings,
    rules,
    paths: [...pages.keys()],
    listed: site.sitemap.map(({ path }) => path),
    page: (path) => pages.get(path),
    resolve: pathResolver(new Set([...pages.keys()].map(pageFile)), rules),
  };
}

const doors = {
  id: 'doors',
  category_name: 'Doors',
  category_name_ar: 'أبواب',
  category_slug: 'doors',
};
const describing = (description_ar) => ({
  product_categories: [{ ...doors, seo_title: 'Oak Doors', seo_description: 'Made of oak' }],
  product_category_details: [{ category_id: 'doors', description: '<p>Oak.</p>', description_ar }],
});

test('a translated page has its own head, and is paired with its twin both ways', () => {
  const { page, listed } = published(describing('<p>من خشب البلوط.</p>'));
  const [en, ar] = [page('/product/doors'), page('/ar/product/doors')];
  expect(ar.head).toMatchObject({
    title: expect.stringMatching(/^أبواب \|/),
    description: 'من خشب البلوط.',
    canonical: `${siteUrl}/ar/product/doors`,
    isIndexed: true,
    alternates: [
      { language: 'en', url: `${siteUrl}/product/doors` },
      { language: 'ar', url: `${siteUrl}/ar/product/doors` },
      { language: 'x-default', url: `${siteUrl}/product/doors` },
    ],
  });
  expect(en.head).toMatchObject({ title: 'Oak Doors', alternates: ar.head.alternates });
  expect([en.otherLanguage.href, ar.otherLanguage.href]).toEqual([
    '/ar/product/doors',
    '/product/doors',
  ]);
  expect(JSON.stringify(ar.structuredData)).not.toMatch(/joinery\.test(?!\/ar)/);
  expect(page('/ar').head.canonical).toBe(`${siteUrl}/ar`);
  expect(listed).toEqual(expect.arrayContaining(['/', '/ar', '/ar/product/doors', '/ar/privacy']));
});

test.each([null, ' ', '<p></p>', '<p>&nbsp;<br></p>'])(
  'with %j for its Arabic, a page shows the English and is kept from search engines',
  (empty) => {
    const { page, listed } = published(describing(empty));
    const [en, ar] = [page('/product/doors'), page('/ar/product/doors')];
    expect(ar).toMatchObject({ name: 'أبواب', description: en.description });
    expect(ar.head).toMatchObject({ isIndexed: false, alternates: [] });
    expect(en.head).toMatchObject({ isIndexed: true, alternates: [] });
    expect(listed.filter((path) => path.endsWith('/doors'))).toEqual(['/product/doors']);
  },
);

test('switched off, nothing Arabic is published, but a preview can still be made', () => {
  const content = { ...describing('<p>بلوط</p>'), site_settings: [{ is_arabic_published: false }] };
  const site = published(content);
  const addresses = [...site.paths, ...site.rules.keys(), ...site.files().map(({ path }) => path)];
  expect(addresses.filter((path) => /\/ar\b/.test(path))).toEqual([]);
  expect(site.page('/').otherLanguage).toBeUndefined();
  expect(site.page('/').head.alternates).toEqual([]);
  const preview = siteOf(snapshotWith(content), { ...options, i18n: arabic });
  expect(routeAt(preview, '/product/doors').build().name).toBe('أبواب');
});

test('matching, order, groups and what an enquiry records all follow the English', () => {
  const beds = { category_name: 'Beds', category_name_ar: 'مضاجع', category_slug: 'beds' };
  const { page } = published({
    product_categories: [
      { ...doors, group_name: 'Home', group_name_ar: 'المنزل' },
      { ...beds, group_name: 'home' },
    ],
    home_products: [{ category_name: 'Door', category_name_ar: 'باب', slug: 'd', image_url: '/d' }],
    home_services: [
      { title: 'Pallets', title_ar: 'طبليات' },
      { title: 'Furniture', title_ar: 'أثاث' },
    ],
    contact_info: [{ address: 'Road 1, Sitra', address_ar: 'طريق 1، سترة' }],
  });
  expect(page('/ar').products.items).toMatchObject([{ label: 'باب', href: '/product/doors' }]);
  expect(page('/ar').services.items).toMatchObject([{ label: 'أثاث' }, { label: 'طبليات' }]);
  expect(page('/ar/products').groups).toMatchObject([
    { name: 'المنزل', items: [{ label: 'مضاجع' }, { label: 'أبواب' }] },
  ]);
  expect(page('/ar/product/doors').enquire.quote).toContain('product=Doors&');
  const contact = page('/ar/contact');
  expect(contact.form.products[1].choices).toContainEqual({ name: 'Doors', label: 'أبواب' });
  expect(contact.company.shownAddress).toEqual(['طريق 1، سترة']);
  expect(contact.map).toEqual(page('/contact').map);
});

test('default copy is translated even once it is stored, but what the owner changed is not', () => {
  const defaults = published({}).page(`/ar/${fireDoors}`);
  const { hero, pieces } = pageNamed(fireDoors);
  const [kept] = pieces.facts.text.split('\n');
  const { page } = published({
    pages: [
      {
        page_name: fireDoors,
        hero: { ...hero, description: 'Now 120 minutes', background_image: '/door' },
        hero_ar: { background_image_alt: 'باب', background_image: '/other' },
        faq_ar: [{ question: 'كم السعر؟', answer: null }],
      },
    ],
    page_content: [
      { page_slug: fireDoors, section_identifier: 'facts', content_value: `${kept}\nPrice: BHD 9` },
      { page_slug: 'privacy', section_identifier: 'body', content_value: '<p>We keep all.</p>' },
    ],
  });
  const edited = page(`/ar/${fireDoors}`);
  expect(edited.hero).toMatchObject({
    headline: defaults.hero.headline,
    description: 'Now 120 minutes',
    picture: { src: '/door', alt: 'باب' },
  });
  expect(edited.facts).toEqual([defaults.facts[0], { title: 'Price', text: 'BHD 9' }]);
  expect(edited.faq).toEqual([{ question: 'كم السعر؟', answer: defaults.faq[0].answer }]);
  expect(edited.head.isIndexed).toBe(true);
  expect(page('/ar/privacy').body).toContain('We keep all.');
  expect(page('/privacy').records).toContain('campaign tags');
  expect(page('/ar/privacy').records).toContain('وسوم حملة');
  expect(page('/ar/privacy').head.isIndexed).toBe(false);
});

test('a page with an untranslated search description is described by its own Arabic', () => {
  const seo_description = 'In English';
  const { page } = published({
    pages: [
      { page_name: fireDoors, seo_description },
      { page_name: 'about', seo_description, seo_description_ar: 'عن الورشة' },
      { page_name: 'care', title: 'Care', seo_description },
      { page_name: 'jobs', title: 'Jobs', seo_description },
    ],
    page_content: [
      {
        page_slug: 'care',
        section_identifier: 'body',
        content_value: '<p>Oil it.</p>',
        content_value_ar: '<p>ادهنه بالزيت.</p>',
      },
    ],
  });
  const described = (path) => page(path).head.description;
  expect(described(`/ar/${fireDoors}`)).toBe(page(`/ar/${fireDoors}`).hero.subheadline);
  expect(described('/ar/about')).toBe('عن الورشة');
  expect(described('/ar/care')).toBe('ادهنه بالزيت.');
  expect(['/care', '/ar/jobs'].map(described)).toEqual([seo_description, seo_description]);
});

test('a translation goes when its English is deleted', () => {
  const lead = { lead_time: null, lead_time_ar: 'أسبوع', lead_time_ar_digest: 'earlier' };
  const { page } = published({ product_categories: [{ ...doors, ...lead }] });
  expect(page('/ar/product/doors').facts).toEqual([]);
});

test('redirects and missing addresses stay in Arabic', () => {
  const { resolve } = published({
    product_categories: [doors],
    redirects: [
      ['/old', '/product/doors#top'],
      ['/out', 'https://osmo.com/'],
      ['/ar/own', '/about'],
      ['/own', '/contact'],
      ['/arabic', '/ar'],
    ].map(([from_path, to_path]) => ({ from_path, to_path })),
  });
  const answers = {
    '/ar/old': { status: 301, location: '/ar/product/doors#top' },
    '/ar/product/doors-bahrain/': { status: 301, location: '/ar/product/doors' },
    '/ar/out': { status: 302, location: 'https://osmo.com/' },
    '/ar/own': { status: 301, location: '/about' },
    '/arabic': { status: 301, location: '/ar' },
    '/AR/': { status: 301, location: '/ar' },
    '/ar/none/here': { status: 404, file: '/ar/404.html' },
    '/ar/500': { status: 404, file: '/ar/404.html' },
    '/ar/product/none': { status: 404, file: '/ar/product/404.html' },
    '/art': { status: 404, file: '/404.html' },
  };
  for (const [path, answer] of Object.entries(answers)) expect(resolve(path), path).toEqual(answer);
});

test('a page that the owner added at /ar is kept, and the publish says where', () => {
  const { page, listed, warnings } = published({ pages: [{ page_name: 'ar', title: 'مرحبا' }] });
  expect(page('/ar').kind).toBe('home');
  expect(page('/ar/ar').hero.headline).toBe('مرحبا');
  expect(listed.filter((path) => path === '/ar')).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining('/ar/ar')]);
});

test('the feed and the search index lead to Arabic pages', () => {
  const post = { title: 'Teak', title_ar: 'الساج', slug: 'teak', body_content: 'Teak' };
  const body_content_ar = '<p><a href="/about">نحن</a> <a href="/ar/contact">اتصل</a></p>';
  const files = published({ blogs: [{ ...post, body_content_ar }] }).files();
  const text = (path) => files.find((file) => file.path === path).text;
  const feed = text('/ar/blog/feed.xml');
  expect(feed).toContain('<title>الساج</title>');
  expect(feed).toContain(`${siteUrl}/ar/contact`);
  expect(feed).not.toMatch(/joinery\.test(?!\/ar\/(?!ar))/);
  expect(text('/publish-site/search/ar/list.json')).toContain('الساج');
  const texts = files.filter(({ path }) => path.startsWith('/publish-site/search/ar/texts-'));
  expect(texts.map((file) => file.text).join()).toContain('"path":"/ar/blog/teak"');
  expect(texts.map((file) => file.text).join()).not.toMatch(/"path":"(?!\/ar\/)/);
});

test.each([
  ['/', '/ar'],
  ['/#work', '/ar#work'],
  ['/contact?from=%2F&amp;a=b#form', '/ar/contact?from=%2F&amp;a=b#form'],
  ['/articles', '/ar/articles'],
  ['/blog/feed.xml', '/ar/blog/feed.xml'],
  ...[
    '/ar/about',
    '#main',
    'mailto:a@b.bh',
    'tel:+97317000111',
    'https://osmo.com/',
    '/pictures/a.avif',
    '/assets/downloads/a.pdf',
    '/admin',
  ].map((href) => [href, href]),
])('in an Arabic page, a link to %s leads to %s', (href, moved) => {
  expect(withArabicLinks(`<a href="${href}">x</a>`)).toBe(`<a href="${moved}">x</a>`);
});

test('an Arabic page keeps the development server’s stylesheet', () => {
  const link = '<link rel="stylesheet" type="text/css" href="/styles/site.css?direct">';
  expect(withArabicLinks(link)).toBe(link);
});

test.each([
  ['<p>Solid oak</p>', '<p lang="en">Solid oak</p>'],
  ['<p>باب <b>Oak</b></p>', '<p>باب <b lang="en">Oak</b></p>'],
  ['<p>باب Oak &amp; Ash</p>', '<p><span>باب <span lang="en">Oak &amp; Ash</span></span></p>'],
  ['<img alt="A door"/>', '<img alt="A door" lang="en"/>'],
  ...[
    '<p>باب MDF &amp; PVC</p>',
    '<a lang="en"><b>English</b></a>',
    '<script>{"name":1}</script>',
  ].map((markup) => [markup, markup]),
])('in an Arabic page, %s is set as %s', (markup, marked) => {
  const inPage = (inner) => `<html lang="ar" dir="rtl"><body>${inner}</body></html>`;
  expect(typeset(inPage(markup))).toBe(inPage(marked));
});

test('hours that were typed in English are given in figures', () => {
  expect(hoursText('8am-12pm and 4-8pm', arabic)).toBe('08:00-12:00, 16:00-20:00');
  expect(hoursText('8am-12pm and 4-8pm', english)).toBe('8am-12pm and 4-8pm');
  expect(hoursText('By appointment', arabic)).toBe('By appointment');
});

test('a tile that repeats its product’s English shares its translation', () => {
  const { page } = published({
    product_categories: [
      { ...doors, category_image_url: '/d', alt_text: 'Oak', alt_text_ar: 'بلوط' },
    ],
    home_products: [
      { category_id: 'doors', category_name: 'Doors', image_url: '/d', alt_text: 'Oak' },
    ],
  });
  expect(page('/ar').products.items).toMatchObject([{ label: 'أبواب', picture: { alt: 'بلوط' } }]);
});

test('so does a service’s card, unless it has words of its own', () => {
  const service = { category_name: 'Polish', category_name_ar: 'تلميع', category_slug: 'polish' };
  const card = { service_id: 'polish', title: 'Polish', description: 'By hand.' };
  const shown = (own) =>
    published({
      maintenance_categories: [{ ...service, id: 'polish' }],
      maintenance_category_details: [
        { category_id: 'polish', description: '<p>By hand.</p>', description_ar: '<p>باليد.</p>' },
      ],
      home_services: [{ ...card, ...own }],
    }).page('/ar').services.items;
  const inherited = { label: 'تلميع', text: 'باليد.' };
  expect(shown({})).toMatchObject([inherited]);
  expect(shown({ title: null, description: null })).toMatchObject([inherited]);
  expect(shown({ title_ar: 'صقل', description: 'Fast' })).toMatchObject([
    { label: 'صقل', text: 'Fast' },
  ]);
});

test.each([
  [{ title_ar: 'الساج' }, true],
  [{ title_ar: 'الساج', excerpt: 'An oily wood' }, false],
  [{ title_ar: 'الساج', content: '<p>Oily</p>' }, false],
  [{ title_ar: 'الساج', content: '<p>Oily</p>', content_ar: '<p>زيتي</p>' }, true],
  [{ title_ar: 'الساج', body_content: '<p>Oily</p>', body_content_ar: '<p>زيتي</p>' }, true],
  [{ content: '<p>زيتي</p>' }, true],
  [{}, false],
])('the Arabic page of a post with %j is listed: %s', (columns, isListed) => {
  const { page, listed } = published({ blogs: [{ title: 'Teak', slug: 'teak', ...columns }] });
  const [en, ar] = [page('/blog/teak').head, page('/ar/blog/teak').head];
  expect([ar.isIndexed, listed.includes('/ar/blog/teak')]).toEqual([isListed, isListed]);
  expect([en.alternates.length, ar.alternates.length]).toEqual(isListed ? [3, 3] : [0, 0]);
});

test('a trade page rewritten in English is unlisted, though each list keeps a default line', () => {
  const { blocks, pieces } = pageNamed(fireDoors);
  const ownLines = 'We now make these in another way, with other timbers.\n'.repeat(20);
  const { page } = published({
    page_content: blocks.map(({ key, look }) => ({
      page_slug: fireDoors,
      section_identifier: key,
      content_value: look === 'prose' ? '<p>New.</p>' : ownLines + pieces[key].text.split('\n')[0],
    })),
  });
  expect(page(`/ar/${fireDoors}`).head.isIndexed).toBe(false);
});

test('the admin refuses a redirect from an Arabic page, while that page is published', () => {
  const siteWith = (is_arabic_published) =>
    siteOf(snapshotWith({ site_settings: [{ is_arabic_published }] }), {
      ...options,
      i18n: english,
    });
  const settled = (site, from_path) =>
    settleRedirect(site, siteUrl, { from_path, to_path: '/contact' }, []);
  const [on, off] = [siteWith(true), siteWith(false)];
  for (const path of ['/ar', '/ar/about', '/AR/About/'])
    expect(settled(on, path).error, path).toBe('A page is published at this address.');
  expect(settled(on, '/ar/old').values).toEqual({ from_path: '/ar/old', to_path: '/contact' });
  expect(settled(off, '/ar/about').error).toBeUndefined();
  expect(noteOn(on, { from_path: '/ar/about' })).toBe('Not in use: a page has this address');
});

test('Arabic twins cost no English redirect any of its spellings', () => {
  const redirects = Array.from({ length: 300 }, (_item, index) => ({
    from_path: encodeURI(`/باب-${index}`),
    to_path: '/about',
  }));
  const [alone, paired] = [false, true].map(
    (is_arabic_published) =>
      oldAddresses(
        editionsOf(
          snapshotWith({ redirects, site_settings: [{ is_arabic_published }] }),
          options,
          arabic,
        ),
      ).rules,
  );
  expect(paired.slice(0, alone.length)).toEqual(alone);
  expect(paired.length).toBeGreaterThanOrEqual(alone.length + 300);
});
