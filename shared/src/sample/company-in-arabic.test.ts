import { expect, test } from 'vitest';
import { snapshotWith } from '../content/test-snapshot.ts';
import { arabic } from '../i18n/arabic.ts';
import { siteOf } from '../site/pages/site.ts';
import { sampleAddress, sampleCompany } from '../site/company/sample-name.ts';

const { company_name, company_name_ar } = sampleCompany;

/** All that the Arabic site's pages say, once the owner has changed these of the sample's values. */
function arabicSite(settings, contact = {}) {
  const snapshot = snapshotWith({
    site_settings: [{ ...sampleCompany, ...settings }],
    contact_info: [{ ...sampleAddress, ...contact }],
    product_categories: [
      {
        category_name: 'Doors',
        category_slug: 'doors',
        seo_title: `Doors | ${company_name}`,
        seo_title_ar: `أبواب | ${company_name_ar}`,
      },
    ],
    blogs: [{ title: 'Teak', slug: 'teak', author: company_name, author_ar: company_name_ar }],
  });
  const { routes } = siteOf(snapshot, {
    siteUrl: 'https://joinery.test',
    apiUrl: '',
    i18n: arabic,
    pictures: { find: (src) => ({ src }), socialCard() {} },
    warn() {},
  });
  return JSON.stringify(routes.map((route) => route.build()));
}

test('the sample’s Arabic shows while its English stands, with the owner’s founding year', () => {
  const said = arabicSite({ founding_year: 1998 });
  expect(said).toContain('أبواب | منجرة المثال');
  expect(said).toContain('نصنعها في البحرين منذ 1998');
  expect(said).toContain('مبنى 0000');
});

test('a company renamed in English only keeps nothing of the sample’s Arabic', () => {
  const said = arabicSite(
    { company_name: 'Oak $& Ash', tagline: 'Doors that last' },
    { address: 'Building 12, Sitra' },
  );
  for (const own of ['أبواب | Oak $& Ash', 'Doors that last', 'Building 12, Sitra'])
    expect(said).toContain(own);
  expect(said).not.toMatch(/منجرة المثال|أثاث وأبواب وأعمال نجارة، نصنعها|مبنى 0000/);
});

test('the sample’s Arabic titles and bylines follow the company’s Arabic name', () => {
  const said = arabicSite({ company_name: 'Sitra Joinery', company_name_ar: 'منجرة سترة' });
  expect(said).toContain('أبواب | منجرة سترة');
  expect(said).toContain('"author":"منجرة سترة"');
  expect(said).not.toContain(company_name_ar);
});
