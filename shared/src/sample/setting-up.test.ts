import { expect, test } from 'vitest';
import { defaultHours, sampleCompanyName, samplePhones } from '../content/starting-values.ts';
import type { Content } from '../content/snapshot.ts';
import type { Fields } from '../content/rows.ts';
import { checkDefaults } from '../review/check-defaults.ts';
import { confirmations, setUpOf, type SetUp } from './setting-up.ts';

const drawing = 'http://a/storage/v1/object/public/pages/sample/door.webp';
const photo = 'http://a/storage/v1/object/public/pages/door.avif';
const seo_title = `Doors | ${sampleCompanyName}`;
const own = { primary_phone: '+973 1700 0111' };

test('an empty site has everything to do but remove the sample', () => {
  expect(setUpOf([], [])).toMatchObject({
    hasName: false,
    hasLogo: false,
    wrongPhone: 'primary_phone',
    hasHours: false,
    hasProduct: false,
    hasSample: 'no',
  });
});

test.each<[string, Fields, Partial<SetUp>]>([
  ['site_settings', { company_name: sampleCompanyName }, { hasName: false, hasSample: 'yes' }],
  ['site_settings', { company_name: 'Oak', logo_url: photo }, { hasName: true, hasLogo: true }],
  ['site_settings', { primary_phone: '00000000' }, { wrongPhone: 'primary_phone' }],
  [
    'site_settings',
    { ...own, whatsapp_phone: samplePhones.main },
    { wrongPhone: 'whatsapp_phone' },
  ],
  ['site_settings', own, { wrongPhone: undefined }],
  ['contact_info', { business_hours_json: { ...defaultHours } }, { hasHours: false }],
  [
    'contact_info',
    { business_hours_json: { ...defaultHours, friday: 'Closed' } },
    { hasHours: true },
  ],
  [
    'product_categories',
    { category_image_url: drawing },
    { hasProduct: false, hasSample: 'perhaps' },
  ],
  ['product_categories', { seo_title }, { hasProduct: false }],
  ['product_categories', { seo_title, category_image_url: photo }, { hasProduct: true }],
  ['product_categories', { category_name: 'Doors' }, { hasProduct: true, hasSample: 'no' }],
  ['pages', { hero: { background_image: drawing } }, { hasSample: 'perhaps' }],
])('%s with %j gives %j', (table, row, expected) => {
  expect(setUpOf([{ table, row }], [])).toMatchObject(expected);
});

test('dismissing Content Review’s question about the hours confirms them', () => {
  // oxlint-disable-next-line no-unsafe-type-assertion -- the check reads only these two tables
  const content = { contact_info: [], site_settings: [] } as unknown as Content;
  const asked = checkDefaults(content).filter(({ place }) => place.field === 'business_hours_json');
  expect(setUpOf([], [...asked.map(({ id }) => id), confirmations.noLogo])).toMatchObject({
    hasHours: true,
    hasLogo: true,
  });
});
