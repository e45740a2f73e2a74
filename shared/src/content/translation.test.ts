import { expect, test } from 'vitest';
import { withSubjects } from './follow.ts';
import { editPictures, picturesIn } from './row-pictures.ts';
import { translationState, translationValues, withDigests } from './translation.ts';

const stored = (name) => `https://x.test/storage/v1/object/public/blogs/${name}.avif`;
const translated = (table, row, column, arabic) => ({
  ...row,
  ...translationValues(table, row, column, arabic),
});

test.each([null, '', ' \n', '<p></p>', '<p dir="rtl"><br></p>', '<ul><li>&nbsp;\u200f</li></ul>'])(
  '%j is no translation, and is stored as null',
  (content_ar) => {
    const post = { content: '<p>Oak</p>', content_ar };
    expect(translationState('blogs', post, 'content')).toBe('untranslated');
    expect(translationState('blogs', { content: content_ar }, 'content')).toBeUndefined();
    expect(withDigests('blogs', { ...post, content_ar: 'بلوط' }, { content_ar })).toEqual({
      content_ar: null,
      content_ar_digest: null,
    });
  },
);

test('a translation is out of date while its own English differs, even if it had no digest', () => {
  const before = { title: 'Oak', title_ar: 'بلوط', author: 'Sam', author_ar: 'سام' };
  const after = { ...before, ...withDigests('blogs', before, { title: 'Ash' }) };
  expect(translationState('blogs', after, 'title')).toBe('out-of-date');
  expect(translationState('blogs', after, 'author')).toBe('current');
  expect(translationState('blogs', { ...after, title: 'Oak' }, 'title')).toBe('current');
});

test('a hero needs each of its lines, however its English is stored', () => {
  const page = { hero: { headline: 'Oak', description: 'Hard', button_link: '/blog' } };
  const state = (row) => translationState('pages', row, 'hero');
  expect(state(translated('pages', page, 'hero', { headline: 'بلوط' }))).toBe('untranslated');
  const whole = translated('pages', page, 'hero', { headline: 'بلوط', description: 'صلب' });
  expect(state({ ...whole, hero: '{"description": "Hard", "title": "Oak"}' })).toBe('current');
});

test('a tile takes its subject’s Arabic only where it shows its subject’s English', () => {
  const product = { id: 'a', category_name: 'Doors', category_name_ar: 'أبواب' };
  const tiles = [
    { category_name: null },
    { category_name: 'Doors' },
    { category_name: 'Gates', category_name_ar: null },
    { category_name: null, category_name_ar: 'بوابات' },
  ].map((tile) => ({ ...tile, category_id: 'a' }));
  expect(
    withSubjects('home_products', tiles, [product]).map((tile) => tile.category_name_ar),
  ).toEqual(['أبواب', 'أبواب', null, 'بوابات']);
});

test('a photo is replaced and removed in both languages, and its English description stays out of the Arabic', () => {
  const text = (name, alt) => `<img src="${stored(name)}" alt="${alt}">`;
  const english = { content: text('oak', 'Oak'), image_url: stored('oak'), image_alt_ar: 'بلوط' };
  const row = translated('blogs', english, 'content', text('oak', 'بلوط'));
  const edited = (edit) => editPictures({ table: 'blogs', row }, () => edit);
  expect(picturesIn({ table: 'blogs', row }).map(({ alt }) => alt)).toEqual(['Oak', undefined, '']);
  expect(edited({ alt: 'Ash' })).toEqual({ content: text('oak', 'Ash'), image_alt: 'Ash' });
  const replaced = { ...row, ...edited({ url: stored('ash') }) };
  expect(replaced.content_ar).toBe(text('ash', 'بلوط'));
  expect(translationState('blogs', replaced, 'content')).toBe('current');
  expect(edited({ url: null })).toMatchObject({ content_ar: null, image_alt_ar: null });
});
