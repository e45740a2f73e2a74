// @vitest-environment jsdom
import { derivedId } from '@joinery/shared/content/derived-id';
import { expect, test } from 'vitest';
import { createFinder } from './finder.ts';
import { thingsIn } from './things.ts';

const isOffered = () => true;
const sections = [{ path: 'trash', title: 'Trash', description: 'What has been deleted.' }];
const rowsOf = (tables) =>
  Object.entries(tables).flatMap(([table, rows]) => rows.map((row) => ({ table, row })));

const sam = {
  id: 'sam',
  name: 'Sam Example',
  email: 'sam@example.com',
  phone: '+973 3912 3456',
  reference: 'Q-3F7A',
  message: 'A quote for a gazebo',
  fingerprint: 'abcdef',
};
const content = {
  product_categories: [{ id: 'doors', category_name: 'Fire Doors and Pallets', is_draft: true }],
  product_category_details: [
    { id: 'more', category_id: 'doors', description: '<p>Of <strong>iro</strong>ko &amp; ash</p>' },
  ],
  product_gallery: [{ id: 'photo', category_id: 'doors', caption: 'Iroko in a gatehouse' }],
  projects: [{ id: 'job', title: 'A lobby', title_ar: 'ردهة', title_ar_digest: 'outworn' }],
  project_gallery: [{ id: 'desk', project_id: 'job', caption: 'Bubinga' }],
  page_gallery: [{ id: 'oiled', page_id: 'care', caption: 'Cocobolo' }],
  pages: [
    { id: 'care', page_name: 'timber-care' },
    {
      id: 'about',
      page_name: 'about',
      hero: JSON.stringify({ title: 'Dovetails', background_image: 'https://x.test/kumiko.png' }),
      faq: [{ question: 'Why?', answer: 'For marquetry.' }],
    },
  ],
  page_content: [
    {
      id: 'piece',
      page_slug: 'home',
      section_identifier: 'closing_text',
      content_value: 'Yakisugi',
      content_value_ar: 'تفحيم',
    },
  ],
  site_settings: [{ id: 'settings', tagline: 'Measured twice', tagline_ar: 'إتقان' }],
  contact_info: [{ id: 'contact', phone: '1700 1122' }],
  contact_form_submissions: [sam],
  enquiry_notes: [{ id: 'note', enquiry_id: 'sam', body: 'Prefers padauk' }],
};

function finderOf(tables, drafts = [], finder = createFinder()) {
  for (const step of finder.update(thingsIn(sections, rowsOf(tables), drafts, isOffered))) step();
  return finder;
}
const finder = finderOf(content);

test.each([
  ['pallet', 'Wooden Pallets'],
  ['palelt', 'Wooden Pallets'],
  ['fire door', 'Fire-Rated Doors'],
  ['trash', 'Trash'],
  ['logo', 'Logo'],
  ['hours', 'Business Hours'],
  ['VAT', 'VAT Number'],
  ['17001122', 'First Phone'],
  ['٣٩١٢٣٤٥٦', 'Sam Example'],
  ['q-3f7a', 'Sam Example'],
  ['sam@example.com', 'Sam Example'],
])('“%s” finds %s first', (typed, title) => {
  expect(finder.search(typed)[0].entry.title).toBe(title);
});

const pallets = derivedId('pages', 'wooden-pallets-bahrain-saudi-arabia');
const home = derivedId('pages', 'home');

test.each([
  ['iroko', 'products?edit=doors&field=description&find=iroko'],
  ['gatehouse', 'products?edit=doors&field=photo.caption&find=gatehouse'],
  ['bubinga', 'projects?edit=job&field=desk.caption&find=Bubinga'],
  ['cocobolo', 'pages?edit=care&field=oiled.caption&find=Cocobolo'],
  ['dovetails', 'pages?edit=about&field=hero.headline&find=Dovetails'],
  ['marquetry', 'pages?edit=about&field=faq.0.answer&find=marquetry'],
  ['polymer', `pages?edit=${pallets}&field=pieces.sizes&find=polymer`],
  ['yakisugi', `pages?edit=${home}&field=pieces.closing_text&find=Yakisugi`],
  ['measured twice', 'business?edit=settings&field=tagline&find=Measured'],
  ['padauk', 'enquiries?edit=sam'],
  ['gazebo', 'enquiries?edit=sam'],
])('“%s” has one result, which opens %s', (typed, address) => {
  expect(finder.search(typed).map((result) => result.address)).toEqual([`/admin/${address}`]);
});

test.each(['strong iroko', 'kumiko', 'abcdef', 'outworn'])(
  '“%s” is not among the words',
  (typed) => {
    expect(finder.search(typed)).toEqual([]);
  },
);

test.each([
  ['ردهة', 'job', 'title_ar'],
  ['اتقان', 'settings', 'tagline_ar'],
  ['تفحيم', home, 'pieces_ar.closing_text'],
])('the Arabic “%s” is found, and opens its own field', (typed, id, field) => {
  expect(finder.search(typed).map((result) => result.address)).toEqual([
    expect.stringContaining(`?edit=${id}&field=${field}&`),
  ]);
});

test('typing that is not saved is found, in a new form or as part of its record', () => {
  const { search } = finderOf(content, [
    { table: 'blogs', id: 'new', isNew: true, base: {}, values: { title: 'Kerfing' } },
    { table: 'product_categories', id: 'doors', base: {}, values: { product_name: 'Kerfing' } },
  ]);
  expect(search('kerfing').map(({ address }) => address)).toEqual([
    '/admin/blogs?add=new',
    '/admin/product-categories?edit=doors&field=product_name&find=Kerfing',
  ]);
});

test('an unsaved photo is found by its words, and not by its id or its file', () => {
  const id = 'facade00-772f-7003-966d-114d157694d1';
  const photo = { id, image_url: `pending-photo:${id}`, caption: 'Kerfing', fileName: 'DSC.jpg' };
  const values = { photos: [photo] };
  const { search } = finderOf(content, [
    { table: 'product_categories', id: 'doors', screen: 'products', base: {}, values },
  ]);
  expect([search('facade00'), search('dsc')]).toEqual([[], []]);
  expect(search('kerfing')).toMatchObject([
    {
      entry: { kind: 'Product' },
      address: '/admin/products?edit=doors&field=photos.0.caption&find=Kerfing',
    },
  ]);
});

test('a change is indexed alone, and a deleted enquiry goes at once', () => {
  const changing = finderOf(content);
  const edited = { ...content, contact_form_submissions: [{ ...sam, notes: 'Pergola' }] };
  expect(changing.update(thingsIn(sections, rowsOf(edited), [], isOffered))).toHaveLength(1);
  expect(finderOf(edited, [], changing).search('pergola')).toHaveLength(1);
  changing.update(
    thingsIn(sections, rowsOf({ ...content, contact_form_submissions: [] }), [], isOffered),
  );
  expect(changing.search('gazebo')).toEqual([]);
});
