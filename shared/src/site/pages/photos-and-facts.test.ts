import { expect, test } from 'vitest';
import { snapshotWith } from '../../content/test-snapshot.ts';
import { english } from '../../i18n/i18n.ts';
import { jsonLd } from '../seo/structured-data.ts';
import { routeAt, siteOf } from './site.ts';

function routesOf(content, changeDates = {}) {
  const pictures = { find: (src) => (src === 'lost' ? undefined : { src }), socialCard() {} };
  const site = siteOf(snapshotWith(content, { changeDates }), {
    siteUrl: 'https://joinery.test',
    apiUrl: '',
    i18n: english,
    pictures,
    warn() {},
  });
  return (path) => routeAt(site, path);
}

const doors = { category_name: 'Doors', category_slug: 'doors' };
const shown = (photos) => photos.map(({ picture, caption }) => [picture.src, caption]);

test('a price, timbers and a lead time are in structured data only where they are shown', () => {
  const facts = { price_from_fils: 1_250_500, lead_time: '3 weeks', materials: 'Teak' };
  const rows = [
    { ...doors, ...facts },
    { category_name: 'Beds', category_slug: 'beds', price_from_fils: 0, lead_time: ' ' },
  ];
  const route = routesOf({ product_categories: rows, maintenance_categories: rows });
  const data = (path) => JSON.parse(jsonLd(route(path).build().structuredData[0]));
  const offers = { '@type': 'AggregateOffer', lowPrice: 1250.5, priceCurrency: 'BHD' };

  expect(data('/product/doors')).toMatchObject({
    offers,
    material: 'Teak',
    additionalProperty: { value: '3 weeks' },
  });
  expect(data('/building-maintenance-services/doors').offers).toMatchObject({
    ...offers,
    deliveryLeadTime: { value: '3 weeks' },
  });
  for (const path of ['/product/beds', '/building-maintenance-services/beds'])
    expect(Object.keys(data(path)).join()).not.toMatch(/offers|material|additionalProperty/);
});

test('a main picture that is also in the gallery is shown once, with its caption', () => {
  const route = routesOf({
    product_categories: [{ ...doors, category_image_url: 'b' }],
    product_gallery: ['a', 'b'].map((image_url, position) => ({
      category_id: '0',
      image_url,
      caption: image_url.toUpperCase(),
      position,
    })),
  });
  expect(shown(route('/product/doors').build().photos)).toEqual([
    ['b', 'B'],
    ['a', 'A'],
  ]);
});

test('a trade page and an added page show their own usable photos in order, and are dated by them', () => {
  const route = routesOf(
    {
      pages: [
        { page_name: 'interior-fitouts-bahrain', hero: { background_image: 'hero' } },
        { page_name: 'showroom' },
      ],
      page_gallery: [
        { page_id: '0', image_url: 'second', position: 2 },
        { page_id: '0', image_url: 'lost', position: 3 },
        { page_id: '0', image_url: 'first', position: 1 },
        { page_id: '1', image_url: 'room' },
      ],
    },
    { 'pages/0': '2026-01-01', 'page_gallery/0': '2026-02-02', 'page_gallery/1': '2026-03-03' },
  );
  const [trade, added] = [route('/interior-fitouts-bahrain'), route('/showroom')];
  expect(trade.build().photos.map(({ picture }) => picture.src)).toEqual([
    'hero',
    'first',
    'second',
  ]);
  expect(shown(added.build().gallery)).toEqual([['room', undefined]]);
  expect([trade, added].map(({ listing }) => listing.changedAt)).toEqual([
    '2026-02-02',
    '2026-03-03',
  ]);
});
