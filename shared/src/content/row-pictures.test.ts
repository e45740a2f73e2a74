import { expect, test } from 'vitest';
import { photoLibrary } from './photo-library.ts';
import { editPictures, picturesIn, type PictureEditor, type PictureRow } from './row-pictures.ts';
import type { Fields } from './rows.ts';

const url = (name: string): string => `http://api/storage/v1/object/public/pages/${name}.avif`;
const [oak, ash, teak] = [url('oak'), url('ash'), url('teak')];

function editOak(holder: PictureRow, edit: ReturnType<PictureEditor>): Fields {
  return editPictures(holder, ({ path }) => (path === 'pages/oak.avif' ? edit : undefined));
}

test('in rich text only the one tag changes, and a description stays text', () => {
  const around = (tag: string): string => `<P class=a>A &amp; B</P>${tag}<img src='${ash}'>`;
  const row = { content: around(`<IMG src="${oak}#focus=1,2" alt='3" oak' dir=rtl>`) };
  const post = { table: 'blogs', row } as const;

  expect(editOak(post, { url: teak })).toEqual({
    content: around(`<img src="${teak}" alt="3&quot; oak" dir="rtl">`),
  });
  expect(editOak(post, { url: null })).toEqual({ content: around('') });
  expect(editOak(post, { alt: '3" oak' })).toEqual({});
  const alt = '"><b> & $& باب';
  const described = picturesIn({ table: 'blogs', row: editOak(post, { alt }) });
  expect(described.map((place) => place.alt)).toEqual([alt, '']);
});

test('pictures in JSON are found at any depth, even when it is stored as text', () => {
  const hero = { headline: 'Doors', background_image: oak, button_link: ash };
  const services = JSON.stringify({ items: [{ image: oak, image_alt: 'Old' }] });
  const page = { table: 'pages', row: { hero, services, faq: '{broken' } } as const;

  expect(picturesIn(page).map(({ field }) => field)).toEqual(['hero.background_image', 'services']);
  expect(editOak(page, { alt: 'New' })).toEqual({
    hero: { ...hero, background_image_alt: 'New' },
    services: { items: [{ image: oak, image_alt: 'New' }] },
  });
  expect(editOak(page, { url: null })).toEqual({
    hero: { ...hero, background_image: '' },
    services: { items: [{ image: '', image_alt: '' }] },
  });
});

test('a hero’s picture has its Arabic description among the hero’s Arabic words', () => {
  const hero_ar = { headline: 'أبواب', background_image_alt: 'بلوط' };
  const page = { table: 'pages', row: { hero: { background_image: oak }, hero_ar } } as const;
  expect(picturesIn(page)).toMatchObject([{ alt: '', arabicAlt: 'بلوط' }]);
  expect(editOak(page, { arabicAlt: 'ساج' })).toEqual({
    hero_ar: { ...hero_ar, background_image_alt: 'ساج' },
  });
  expect(editOak(page, { url: null })['hero_ar']).toEqual({ ...hero_ar, background_image_alt: '' });
});

test('an emptied column does not let its other spelling show through', () => {
  const row = { image_url: oak, image: ash, alt_text: null, image_alt: 'Old' };
  expect(editOak({ table: 'home_services', row }, { url: null })).toEqual({
    image_url: null,
    image: null,
    alt_text: null,
    image_alt: null,
  });
});

test('a tile that follows its category shows the picture, and is written only where it differs', () => {
  const parent = { id: 'c', category_image_url: oak, alt_text: null };
  const tile = (own: Fields): PictureRow => ({
    table: 'home_products',
    row: { category_id: 'c', image_url: null, alt_text: null, ...own },
    parent,
  });
  expect(picturesIn(tile({}))).toMatchObject([{ path: 'pages/oak.avif' }]);
  expect(editOak(tile({}), { url: teak, alt: 'New' })).toEqual({});
  expect(editOak(tile({ alt_text: 'Own' }), { url: teak, alt: 'New' })).toEqual({
    alt_text: 'New',
  });
  expect(editOak(tile({}), { arabicAlt: 'ساج' })).toEqual({});
  expect(editOak(tile({ alt_text: 'Own' }), { arabicAlt: 'ساج' })).toEqual({ alt_text_ar: 'ساج' });
  expect(editOak(tile({ image_url: `${oak}#focus=0,0` }), { url: teak })).toEqual({
    image_url: teak,
  });
});

test('the library lists a picture once, and knows which lack a description', () => {
  const gallery = [
    { id: '1', category_id: 'c', image_url: `${oak}#focus=5,5`, alt_text: 'Gallery image 1' },
    { id: '2', category_id: 'c', image_url: ash, caption: 'Ash' },
    { id: '3', category_id: 'deleted', image_url: url('elm') },
    { id: '4', category_id: 'c', image_url: 'https://example.com/a.jpg' },
  ];
  const library = photoLibrary(
    new Map([
      ['product_categories', [{ id: 'c', category_image_url: oak, alt_text: 'Oak' }]],
      ['product_gallery', gallery],
      ['site_settings', [{ id: 's', logo_url: teak }]],
    ]),
  );
  expect(
    library.map((photo) => [photo.description, photo.uses.length, photo.isUndescribed]),
  ).toEqual([
    ['', 1, false],
    ['Ash', 1, false],
    ['Oak', 2, true],
  ]);
});
