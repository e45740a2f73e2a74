import { expect, onTestFinished, test, vi } from 'vitest';
import { publicTables } from '../content/content-types.ts';
import { blankRow } from '../content/rows.ts';
import { pictureKey } from '../photos/picture-key.ts';
import { checkContent } from './check-content.ts';

const siteUrl = 'https://joinery.test';
const pictured = { image_url: 'a.jpg', alt_text: 'Oak' };
const sound = {
  contact_info: [
    {
      phone: '3900 1234',
      email: 'office@joinery.test',
      address: 'Road 12',
      business_hours_json: { monday: '07:00-16:00' },
      map_url: 'https://www.google.com/maps/embed?pb=1',
    },
  ],
  site_settings: [{ company_name: 'Oak and Ash', tagline: 'Joiners' }],
  product_categories: [
    {
      id: 'doors',
      category_name: 'Doors',
      category_slug: 'doors',
      seo_title: 'Doors',
      seo_description: 'Of oak',
      ...pictured,
    },
  ],
  product_category_details: [
    { category_id: 'doors', description: '<p>Ask for a sample. <a href="/about/">Us</a></p>' },
  ],
  blogs: [
    {
      title: 'Oak',
      slug: 'oak',
      body_content: 'Words',
      seo_title: 'Oak',
      seo_description: 'On oak',
      ...pictured,
    },
  ],
};

const job = { title: 'A lobby', slug: 'a-lobby', story: 'Panelled' };
const jobPhoto = { project_id: 'projects', ...pictured };

/** The sound content, with each table's first row changed or added. */
function check(changes, unused = [], run = checkContent) {
  const tables = publicTables.map((table) => {
    const [first] = sound[table] ?? [];
    const rows =
      changes[table] === null || !(first ?? changes[table])
        ? []
        : [{ ...first, ...changes[table] }];
    return [
      table,
      rows.map((row) => ({
        ...blankRow(table),
        id: table,
        category_slug: null,
        slug: null,
        ...row,
      })),
    ];
  });
  return run(
    {
      version: { version: 0, changedAt: null },
      changeDates: {},
      withheld: [],
      tables: Object.fromEntries(tables),
    },
    siteUrl,
    unused,
  );
}

test('sound content has nothing to do', () => {
  expect(check({})).toEqual([]);
});

test.each([
  { product_categories: { category_name: 'Timber Sample', product_name: 'Example Kitchens' } },
  { blogs: { seo_title: 'Oak | Example Joinery', author: 'Example Joinery' } },
  { redirects: { from_path: '/old', to_path: '/product/doors' } },
  { projects: job, project_gallery: jobPhoto },
])('%j raises no false alarm', (changes) => {
  expect(check(changes)).toEqual([]);
});

const faults = [
  ['has no picture', 'projects.photos', { projects: job }],
  [
    'has no story',
    'projects.story',
    { projects: { ...job, story: '' }, project_gallery: jobPhoto },
  ],
  ['no alt text', 'projects.after_alt_text', { projects: { ...job, after_image_url: 'a.jpg' } }],
  ['no page is published', 'menu_items.link', { menu_items: { menu: 'header', link: '/gone' } }],
  ['has no picture', 'blogs.featured_image_url', { blogs: { image_url: null } }],
  ['no alt text', 'product_categories.alt_text', { product_categories: { alt_text: ' ' } }],
  [
    'no alt text',
    'blogs.body_content',
    { blogs: { body_content: '<p><img src="a.jpg" alt=""></p>' } },
  ],
  [
    '1 photo with no alt text',
    'product_gallery.alt_text',
    { product_gallery: { category_id: 'doors', image_url: 'a.jpg', alt_text: 'Gallery image 1' } },
  ],
  [
    'opens at 17:00 and closes at 07:00',
    'contact_info.business_hours_json',
    { contact_info: { business_hours_json: { monday: '17:00-07:00' } } },
  ],
  ['has no details', 'product_category_details.description', { product_category_details: null }],
  [
    'has no description',
    'product_category_details.description',
    { product_category_details: { description: '' } },
  ],
  ['has no SEO title', 'blogs.seo_title', { blogs: { seo_title: null } }],
  [
    'of 161 characters',
    'product_category_details.seo_description',
    { product_category_details: { seo_description: 'a'.repeat(161) } },
  ],
  [
    'same SEO title as Oak',
    'product_categories.seo_title',
    { product_categories: { seo_title: 'OAK' } },
  ],
  [
    'links to /gone',
    'blogs.body_content',
    {
      blogs: {
        body_content: `<a href="${siteUrl}/gone?a">A</a><a href="https://other.test/a">B</a>`,
      },
    },
  ],
  [
    'links to /gone',
    'pages.hero.button_link',
    { pages: { page_name: 'about', hero: '{"button_link": "/gone"}' } },
  ],
  [
    'leads to no category',
    'home_products.category_id',
    { home_products: { category_name: 'Beds', ...pictured } },
  ],
  [
    'leads to no published post',
    'home_blog_cards.blog_id',
    { home_blog_cards: { title: 'Ash', slug: 'ash', ...pictured } },
  ],
  [
    'Lorem ipsum',
    'pages.pieces.form_note',
    {
      page_content: {
        page_slug: 'contact',
        section_identifier: 'form_note',
        content_value: 'Lorem ipsum',
      },
    },
  ],
  ['+973 0000 0000', 'contact_info.phone', { contact_info: { phone: '+973 0000 0000' } }],
  [
    'default business hours',
    'contact_info.business_hours_json',
    { contact_info: { business_hours_json: null } },
  ],
  ['searches for “Road 12”', 'contact_info.map_url', { contact_info: { map_url: '' } }],
  ['needs correcting', 'site_settings.accent_colour', { site_settings: { accent_colour: 'red' } }],
  [
    'your founding year is 1975',
    'pages.pieces.form_note',
    {
      page_content: {
        page_slug: 'contact',
        section_identifier: 'form_note',
        content_value: 'Here since 1982',
      },
    },
  ],
  ['since 1975', 'site_settings.tagline', { site_settings: { tagline: null } }],
  [
    'Example Joinery',
    'site_settings.company_name',
    { site_settings: { company_name: 'Example Joinery' } },
  ],
  ['Example Joinery', 'blogs.excerpt', { blogs: { excerpt: 'Made by Example Joinery' } }],
  ['Noor Sample', 'about_team.name', { about_team: { name: 'Noor Sample', ...pictured } }],
  [
    'a secondary picture with no alt text',
    'blogs.image_alt',
    { blogs: { featured_image_url: 'b.jpg' } },
  ],
  ['a secondary picture with no alt text', 'blogs.image_alt', { blogs: { alt_text: null } }],
  [
    'a picture with no alt text',
    'blogs.alt_text',
    { blogs: { featured_image_url: 'b.jpg', alt_text: null, image_alt: 'Ash' } },
  ],
  [
    'in its text with no alt text',
    'blogs.content',
    { blogs: { content: '<img src="a.jpg" alt="a > b"><img src="b.jpg" data-alt="Ash" alt=" ">' } },
  ],
  [
    'leads to /product/gone',
    'redirects.to_path',
    { redirects: { from_path: '/old', to_path: '/product/gone' } },
  ],
  [
    'impossible date “infinity”',
    'product_gallery.created_at',
    { product_gallery: { category_id: 'doors', created_at: 'infinity', ...pictured } },
  ],
  [
    'not valid JSON',
    'pages.faq',
    { pages: { page_name: 'about', faq: '['.repeat(40_000) + ']'.repeat(40_000) } },
  ],
  ['has no email address', 'contact_info.email', { contact_info: { email: null } }],
  [
    'sample’s drawing',
    'blogs.image_url',
    { blogs: { image_url: 'https://a.test/storage/v1/object/public/blogs/sample/a.webp' } },
  ],
  ['has no phone number', 'contact_info.phone', { contact_info: { phone: null } }],
  ['has no address', 'contact_info.address', { contact_info: { address: null } }],
  ['cannot be embedded', 'contact_info.map_url', { contact_info: { map_url: 'https://a.test' } }],
  ['has no company name', 'site_settings.company_name', { site_settings: { company_name: '' } }],
  ['has no text', 'blogs.body_content', { blogs: { body_content: null } }],
  ['has no SEO description', 'blogs.seo_description', { blogs: { seo_description: null } }],
];

test.each(faults)('"%s" is found, and opens %s', (fault, place, changes) => {
  const found = check(changes).map((one) => [one.fault, `${one.place.table}.${one.place.field}`]);
  expect(found).toEqual([[expect.stringContaining(fault), place]]);
});

test('a redirect from the search page’s address is said to be unused', () => {
  expect(check({ redirects: { from_path: '/search', to_path: '/about' } })).toMatchObject([
    {
      fault: expect.stringContaining('has its own page at /search'),
      place: { field: 'from_path' },
    },
  ]);
});

test('a picture that the publisher left out is traced to its field', () => {
  const found = check({ blogs: { image_url: 'b.jpg' } }, [
    { key: pictureKey('b.jpg'), problem: 'it is not in Storage' },
  ]);
  expect(found).toMatchObject([
    { fault: expect.stringContaining('not in Storage'), place: { field: 'image_url' } },
  ]);
});

test('a finding keeps its id while other things change, and not when its fault does', () => {
  const idOf = (blogs) => check({ blogs })[0].id;
  const link = { body_content: '<a href="/gone">A</a>' };
  expect(idOf({ ...link, title: 'Renamed' })).toBe(idOf(link));
  expect(idOf({ body_content: '<a href="/lost">A</a>' })).not.toBe(idOf(link));
});

// Dismissals in people's databases hold these ids. Add to the list, but never change one.
test('each kind of finding keeps its id', () => {
  const unused = [{ key: pictureKey('b.jpg'), problem: 'it is not in Storage' }];
  const found = [
    ...check({ blogs: { image_url: 'b.jpg' } }, unused),
    ...faults.flatMap(([, , changes]) => check(changes)),
  ];
  // prettier-ignore
  expect(found.map(({ id }) => id.slice(0, 6))).toEqual([
    'ce3ea6', '3ac485', '203a2e', '4cc143', '726bb7', '82e8d6', 'c63331', '9944af', '3ade9b',
    '2513db', 'e5b845', '75d400', 'f89f2e', '4b698b', 'b39cc6', 'e4ee46', '8f8521', 'c28cd8',
    '9501f9', 'ac6911', 'af1f21', 'd0aa58', '0736b8', '4648eb', '917015', '0d7cb8', '121a9d',
    '121fab', 'b02f81', 'f9c4c6', 'f9c4c6', '2669da', '9b3183', 'f98ee5', 'cbe276', 'd205c6',
    'c14bd6', '388a81', '6a6590', '25b72e', 'dccf2e', '75cb65', '7d5767', '0f5ed0',
  ]);
});

test('a finding has the same id in every language, as dismissals store it', async () => {
  const changes = { blogs: { seo_title: 'Doors' }, product_categories: { alt_text: null } };
  // Other test files share this worker's modules, and must not get the translated ones.
  onTestFinished(() => vi.resetModules());
  vi.resetModules();
  const { i18n } = await import('../i18n/i18n.ts');
  i18n.load('en', {
    'Blog post': 'مقال',
    '{name} has a picture with no alt text': 'صورة بلا وصف في {name}',
  });
  const translated = check(changes, [], (await import('./check-content.ts')).checkContent);
  expect(translated.map(({ fault }) => fault)).toEqual([
    'صورة بلا وصف في {name}',
    expect.stringMatching(/مقال/),
  ]);
  expect(translated.map(({ id }) => id)).toEqual(check(changes).map(({ id }) => id));
});

test('a finding that mentions a service keeps the id that its dismissal has', () => {
  const service = { category_name: 'Hanging', category_slug: 'hanging', seo_title: 'Doors' };
  const same = check({ maintenance_categories: service }).find(({ fault }) => /same/.test(fault));
  expect(same.id.slice(0, 6)).toBe('3dbaa5');
  expect(same.fault).toMatch(/as Hanging \(service\)$/);
});

test('a PDF that the site left out is named, with the cause', () => {
  const file_url = 'https://a.test/storage/v1/object/public/downloads/1.pdf';
  const unused = [{ key: pictureKey(file_url), problem: 'The file is not in Storage.' }];
  expect(check({ downloads: { title: 'FD60', file_url } }, unused)).toMatchObject([
    {
      kind: 'unused-pdf',
      fault: expect.stringContaining('not in Storage'),
      place: { field: 'file_url' },
    },
  ]);
});
