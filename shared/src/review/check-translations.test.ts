import { expect, test } from 'vitest';
import { publicTables } from '../content/content-types.ts';
import { blankRow } from '../content/rows.ts';
import { translationState, translationValues } from '../content/translation.ts';
import { checkContent } from './check-content.ts';
import { checkSeo } from './check-seo.ts';
import { checkTranslations } from './check-translations.ts';
import { checkedRows } from './checked-rows.ts';
import { acceptedValues, englishDigest, translatable } from './translation-suggestions.ts';

function contentOf(tables) {
  const rowsOf = (table) =>
    (tables[table] ?? []).map((row, index) => ({ ...blankRow(table), id: table + index, ...row }));
  return Object.fromEntries(publicTables.map((table) => [table, rowsOf(table)]));
}
const left = (tables) => checkTranslations(contentOf(tables), Date.parse('2026-03-09'));
const fields = (records) =>
  records.map(({ name, gaps }) => [name, gaps.map((gap) => gap.place.field)]);
const doors = { id: 'doors', category_name: 'Doors', category_slug: 'doors' };
const piece = { page_slug: 'about', section_identifier: 'story' };

test('a product is one record with its details and photos, and a page with its copy', () => {
  const { untranslated } = left({
    product_categories: [doors],
    product_gallery: Array.from({ length: 500 }, () => ({ category_id: 'doors', caption: 'Oak' })),
    product_category_details: [
      { category_id: 'doors', description: '<p>Oak</p>', description_ar: '<p></p>' },
    ],
    pages: [
      {
        page_name: 'about',
        hero: { headline: 'Us', button_text: 'Call' },
        hero_ar: { button_text: 'اتصل' },
      },
    ],
    page_content: [{ ...piece, content_value: 'Since then' }],
  });
  expect(fields(untranslated)).toEqual([
    ['about (page)', ['hero_ar.headline', 'pieces_ar.story']],
    ['Doors (product)', ['category_name_ar', 'description_ar', ...Array(500).fill('caption_ar')]],
  ]);
});

test('what no Arabic reader would see in English is not listed', () => {
  expect(
    left({
      product_categories: [
        { ...doors, category_name_ar: 'أبواب', lead_time: '3–4', materials: 'خشب الساج' },
      ],
      product_gallery: [{ category_id: 'doors', alt_text: 'Gallery image 3' }],
      home_products: [{ category_id: 'doors', category_name: 'Doors' }],
      blogs: [
        {
          title: 'Oak',
          title_ar: 'البلوط',
          content: 'Hard',
          body_content: 'Hard',
          body_content_ar: 'صلب',
        },
      ],
      notices: [
        { text: 'Closed', starts_at: '2026-01-01T00:00:00Z', ends_at: '2026-01-02T00:00:00Z' },
      ],
    }),
  ).toEqual({ untranslated: [], outOfDate: [] });
});

test('“Still right” clears an out-of-date translation, but not for English that changed again', () => {
  const translated = translationValues('product_categories', doors, 'category_name', 'أبواب');
  const row = { ...doors, ...translated, category_name: 'Oak doors' };
  const [{ gaps }] = left({ product_categories: [row] }).outOfDate;
  expect(gaps).toMatchObject([{ english: 'Oak doors', arabic: 'أبواب' }]);
  const confirmed = { ...row, ...gaps[0].stillRight.values };
  expect(left({ product_categories: [confirmed] }).outOfDate).toEqual([]);
  expect(
    left({ product_categories: [{ ...confirmed, category_name: 'Gates' }] }).outOfDate,
  ).toHaveLength(1);
});

test('an accepted translation has the English’s shape, and is current only for the same English', () => {
  const target = translatable('pages', 'faq_ar');
  const row = { faq: [{ question: 'Why?', answer: 'Oak' }] };
  const words = { 'faq.0.question': 'لماذا؟', 'faq.0.answer': 'البلوط' };
  const accept = (into) => ({
    ...into,
    ...acceptedValues(target, into, words, englishDigest(target, row)),
  });
  expect(accept(row).faq_ar).toEqual([{ question: 'لماذا؟', answer: 'البلوط' }]);
  expect(translationState('pages', accept(row), 'faq')).toBe('current');
  const changed = { faq: [{ question: 'Why?', answer: 'Teak' }] };
  expect(translationState('pages', accept(changed), 'faq')).toBe('out-of-date');
});

test('the other checks read the Arabic too, and keep the English findings’ ids', () => {
  const check = (values) => {
    const tables = contentOf({ page_content: [{ ...piece, content_value: 'TODO', ...values }] });
    return checkContent(
      { version: { version: 0 }, changeDates: {}, withheld: [], tables },
      'https://a.test',
      [],
    ).filter(({ place }) => place.table === 'pages');
  };
  const [english] = check({});
  const links = '<a href="/ar/about">نحن</a><a href="/ar/gone">هنا</a>';
  expect(check({ content_value_ar: `TODO ${links}` })).toMatchObject([
    english,
    {
      kind: 'placeholder',
      name: expect.stringContaining('The Arabic version of'),
      place: { field: 'pieces_ar.story' },
    },
    { kind: 'link', fault: expect.stringContaining('/ar/gone') },
  ]);
  expect(check({ content_value_ar: 'هذا نص تجريبي' })).toHaveLength(2);
});

test('Arabic search text is checked for length and repeats, in the row that the site reads', () => {
  const long = 'باب '.repeat(20).trim();
  const content = contentOf({
    product_categories: [
      { ...doors, seo_title: 'Doors', seo_title_ar: 'أبواب', seo_description_ar: long.repeat(3) },
      { category_name: 'Gates', seo_title: 'Gates', seo_description_ar: 'من البلوط' },
      { category_name: 'Stairs', seo_title: 'Stairs', seo_description_ar: 'من البلوط' },
    ],
    product_category_details: [
      { category_id: 'doors', seo_title_ar: long, seo_description: 'Oak' },
    ],
  });
  expect(
    checkSeo(checkedRows(content)).filter(({ place }) => place.field.endsWith('_ar')),
  ).toMatchObject([
    {
      name: 'The Arabic version of Doors (product)',
      fault: expect.stringContaining('of 79 characters'),
      place: { table: 'product_category_details', field: 'seo_title_ar' },
      suggestible: undefined,
    },
    { fault: expect.stringContaining('same SEO description as Gates') },
  ]);
});
