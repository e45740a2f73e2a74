import { compileMessage } from '@lingui/message-utils/compileMessage';
import { expect, test } from 'vitest';
import { snapshotWith } from '../../content/test-snapshot.ts';
import { english, i18nFor } from '../../i18n/i18n.ts';
import { routeAt, siteOf } from './site.ts';

const siteUrl = 'https://joinery.test';

function siteWith(content, i18n = english) {
  const site = siteOf(snapshotWith(content), {
    siteUrl,
    apiUrl: '',
    i18n,
    pictures: { find: (src) => ({ src }), socialCard() {} },
    warn() {},
  });
  return { ...site, page: (path) => routeAt(site, path).build() };
}

test('the sample’s titles and bylines follow the company’s name', () => {
  const { page } = siteWith({
    site_settings: [{ company_name: 'Oak $& Ash' }],
    product_categories: [
      { category_name: 'Doors', category_slug: 'doors', seo_title: 'Doors | Example Joinery' },
    ],
    blogs: [{ title: 'Teak', slug: 'teak', author: 'Example Joinery' }],
  });
  expect(page('/product/doors').head.title).toBe('Doors | Oak $& Ash');
  expect(page('/blog/teak').author).toBe('Oak $& Ash');
});

test('a gallery photo’s caption stands in for a missing or default alt text', () => {
  const photos = [
    [null, 'Oak'],
    ['Gallery image 11', 'Ash'],
    ['Elm', 'Yew'],
    ['Gallery image 2', null],
  ];
  const { page } = siteWith({
    product_categories: [{ category_name: 'Doors', category_slug: 'doors' }],
    product_gallery: photos.map(([alt_text, caption], position) => ({
      category_id: '0',
      image_url: 'a.jpg',
      alt_text,
      caption,
      position,
    })),
  });
  const alts = page('/product/doors').photos.map(({ picture }) => picture.alt);
  expect(alts).toEqual(['Oak', 'Ash', 'Elm', 'Gallery image 2']);
});

test('with no map stored, the map and the area served follow the address', () => {
  const contact = (address) => siteWith({ contact_info: [{ address }] }).page('/contact');
  const searched = ({ map }) => new URL(map.embed).searchParams.get('q');
  const sitra = contact('Road 12\nSitra');
  expect(searched(sitra)).toBe('Road 12, Sitra');
  expect(JSON.stringify(sitra)).not.toMatch(/Nuwaidrat|latitude/);
  expect(searched(contact(null))).toBe('Nuwaidrat, Kingdom of Bahrain');
  for (const row of [null, 'Road 4, NUWAIDRAT']) {
    const [{ geo, areaServed }] = contact(row).structuredData;
    expect([geo, areaServed.geoMidpoint.latitude]).toEqual([undefined, 26.13]);
  }
});

test('a map position leads the map, the directions and the structured data, but not an embed', () => {
  const contact = (row) => siteWith({ contact_info: [row] }).page('/contact');
  const { map, structuredData } = contact({ map_position: '26.1301, 50.6002' });
  expect(new URL(map.embed).searchParams.get('q')).toBe('26.1301, 50.6002');
  expect(new URL(map.directions).searchParams.get('query')).toBe('26.1301, 50.6002');
  const place = { latitude: 26.1301, longitude: 50.6002 };
  expect(structuredData[0]).toMatchObject({ geo: place, areaServed: { geoMidpoint: place } });
  const map_url = 'https://www.google.com/maps/embed?pb=oak';
  expect(contact({ map_position: '26.1, 50.6', map_url }).map.embed).toBe(map_url);
});

test('the copy, the tagline and the structured data state the stored facts', () => {
  const { page, chrome } = siteWith({
    site_settings: [
      {
        tagline: 'Joiners since 1975, at No. 1975',
        founding_year: 1982,
        service_radius_km: 30,
        payment_methods: 'Cash، BenefitPay, Cheque, <b>Pay',
        cr_number: '١٢٣٤٥ - ١',
        vat_number: '200000000000002',
      },
    ],
    contact_info: [{ business_hours_json: { monday: '08:00-12:00, 16:00-20:00' } }],
  });
  expect(chrome.company.tagline).toBe('Joiners since 1982, at No. 1975');
  expect(page('/about').hero.headline).toBe('A Bahrain workshop, since 1982');
  expect(JSON.stringify([page('/'), page('/about')])).not.toMatch(/(?<!No\. )1975/);
  expect(page('/contact').facts.map(({ text }) => text)).toEqual([
    'Anywhere within 30 km',
    'Cash, BenefitPay, cheque or <b>Pay, in BHD',
  ]);
  expect(JSON.stringify(page('/terms'))).toContain('cash, BenefitPay, cheque and &lt;b&gt;Pay.');
  expect(page('/contact').structuredData[0]).toMatchObject({
    foundingDate: '1982',
    identifier: { value: '12345-1' },
    vatID: '200000000000002',
    paymentAccepted: 'Cash, BenefitPay, Cheque, <b>Pay',
    areaServed: { geoRadius: 30_000 },
    openingHoursSpecification: [
      { opens: '08:00', closes: '12:00' },
      { opens: '16:00', closes: '20:00' },
    ],
  });
});

test('a fact that is missing or unusable gives the default', () => {
  const { page, chrome } = siteWith({
    site_settings: [
      {
        founding_year: 9999,
        service_radius_km: -1,
        accent_colour: '#abc;}body{display:none',
        is_name_hidden: true,
      },
    ],
  });
  expect(chrome.brand).toEqual({ isNameHidden: false });
  expect(page('/contact').facts.map(({ text }) => text)).toEqual([
    'Anywhere within 50 km',
    'Cash, credit card or bank transfer, in BHD',
  ]);
  expect(JSON.stringify(page('/terms'))).toContain(
    'We accept cash, credit card and bank transfer.',
  );
  expect(page('/contact').structuredData[0]).toMatchObject({
    foundingDate: '1975',
    paymentAccepted: 'Cash, Credit Card, Bank Transfer',
  });
});

test('a page whose canonical address is elsewhere is not in the sitemap', () => {
  const canonicals = {
    about: 'https://other.test/about',
    terms: '/privacy',
    blog: '/',
    contact: `${siteUrl}/contact`,
    home: siteUrl,
  };
  const { sitemap } = siteWith({
    pages: Object.entries(canonicals).map(([page_name, url]) => ({
      page_name,
      seo_canonical_url: url,
    })),
    blogs: Array.from({ length: 13 }, (_, index) => ({ title: 'Oak', slug: `oak-${index}` })),
  });
  const listed = new Set(sitemap.map(({ path }) => path));
  const asked = ['/about', '/terms', '/blog', '/contact', '/', '/blog/page/2'];
  expect(asked.filter((path) => listed.has(path))).toEqual(['/contact', '/', '/blog/page/2']);
});

test('another language changes the words, but no address and nothing that is stored', () => {
  const shouting = i18nFor('en').setMessagesCompiler((message) =>
    compileMessage(message, (text) => text.toUpperCase()),
  );
  const [plain, loud] = [siteWith({}), siteWith({}, shouting)];
  const links = ({ routes }) => routes.map(({ path, build }) => [path, build().enquire.quote]);
  expect(links(loud)).toEqual(links(plain));

  const contact = loud.page('/contact');
  expect(contact.hero.headline).toBe('CONTACT US');
  expect(contact.map).toEqual(plain.page('/contact').map);
  expect(contact.form.products[0].choices[0]).toEqual({
    name: 'Fire-Rated Doors',
    label: 'FIRE-RATED DOORS',
    trade: 'doors',
  });
});

test.each([
  ['/About/?from=post#team', '/about?from=post#team'],
  ['http://www.joinery.test/ABOUT.html', '/about'],
  ['/باب/', '/%d8%a8%d8%a7%d8%a8'],
  ['/Insta', '/insta'],
  ['1700 0111', 'tel:+97317000111'],
  ['brochure.pdf', undefined],
])('a stored link to %s is published as %s', (link, published) => {
  const { page } = siteWith({
    blogs: [{ title: 'Teak', slug: 'teak', body_content: `<a href="${link}">Oil</a>` }],
    redirects: [
      { from_path: '/%d8%a8%d8%a7%d8%a8', to_path: '/about' },
      { from_path: '/insta', to_path: 'https://www.instagram.com/' },
    ],
  });
  expect(/href=\\"(.*?)\\">Oil/.exec(JSON.stringify(page('/Blog/Teak/')))?.[1]).toBe(published);
});

test('an added page is called by its title, or else after its address', () => {
  const { page } = siteWith({
    pages: [{ page_name: 'alenayt', title: 'العناية' }, { page_name: 'admin-tips' }],
  });
  expect(page('/alenayt').hero.headline).toBe('العناية');
  expect(page('/alenayt').head.title).toMatch(/^العناية/);
  expect(page('/admin-tips').hero.headline).toBe('Admin tips');
});

test('an item of the home page is not shown beside the card of the same post, after a rename', () => {
  const items = [{ title: 'Oak', slug: 'oak' }, { title: 'Other' }];
  const { page } = siteWith({
    blogs: [{ title: 'Ash', slug: 'ash' }],
    redirects: [{ from_path: '/blog/oak', to_path: '/blog/ash' }],
    home_blog_cards: [{ blog_id: '0' }],
    pages: [{ page_name: 'home', blog: { items } }],
  });
  expect(page('/').posts.items.map(({ label }) => label)).toEqual(['Ash', 'Other']);
  expect(page('/about').hero.headline).toBe('A Bahrain workshop, since 1975');
});
