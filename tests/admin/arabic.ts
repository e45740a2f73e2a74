// Translating in the forms. The rich-text editor, a phone and the preview are in `translating.spec.ts`.
import { tableNames, typeOf } from '@joinery/shared/content/content-types';
import { derivedId } from '@joinery/shared/content/derived-id';
import { questionPairs } from '@joinery/shared/content/question-pairs';
import {
  translatedColumns,
  translationState,
  withDigests,
} from '@joinery/shared/content/translation';
import { arabic } from '@joinery/shared/i18n/arabic';
import { fireDoorsCopy } from '@joinery/shared/site/pages/copy/fire-doors';
import { copyIn } from '@joinery/shared/site/pages/copy/in-language';
import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { afterEach, expect, test } from 'vitest';
import * as app from './app.ts';

const { service } = app;
const read = async (table, match) =>
  (await service.from(table).select().match(match).maybeSingle().throwOnError()).data;
const stored = (table, match) => expect.poll(() => read(table, match), { timeout: 30_000 });
const input = (name) => document.querySelector(`[name="${name}"], [data-field="${name}"]`);
const type = (name, value) => fireEvent.input(input(name), { target: { value } });

async function add(table, values) {
  const insert = service.from(table).insert(withDigests(table, {}, values));
  const { data: row } = await insert.select().single().throwOnError();
  dispatchEvent(new Event('online'));
  return { ...row, [Symbol.asyncDispose]: () => service.from(table).delete().eq('id', row.id) };
}

async function translate(address, opener) {
  app.visit(address);
  const dialog = await app.pressForDialog(opener);
  await app.press('English and Arabic', dialog);
  await waitFor(() => expect(dialog.querySelector('[lang=ar]')).not.toBeNull());
  return dialog;
}

async function save(dialog) {
  await app.press('Save', dialog);
  await app.dialogClosed();
}

afterEach(() => localStorage.removeItem('is-translating'));

// A page's form is tested below, and the two tables of one row have no form for adding.
const notAdded = new Set(['pages', 'page_content', 'site_settings', 'contact_info']);
const lists = tableNames.filter((table) => {
  const { section, parent } = typeOf(table);
  const isListed = section && !notAdded.has(table) && parent?.as !== 'gallery';
  return isListed && translatedColumns(table).length > 0;
});

test.each(lists)('%s: an address opens an Arabic input, and each field has one', async (table) => {
  const names = translatedColumns(table).flatMap((field) => (field.label ? field.arabic : []));
  app.visit(`${typeOf(table).section}?add=${crypto.randomUUID()}&field=${names[0]}`);
  await waitFor(() => expect(document.activeElement).toBe(input(names[0])));
  expect(names.filter((name) => !input(name))).toEqual([]);
  await app.press('Cancel');
  await app.dialogClosed();
});

test('a translator and an author do not conflict, and "Still right" clears what is out of date', async () => {
  await using member = await add('about_team', { name: 'Huda', role: 'Turner' });
  const { id } = member;
  const state = async () =>
    translationState('about_team', await read('about_team', { id }), 'role');
  const { section } = typeOf('about_team');
  app.visit(section);
  const english = await app.pressForDialog('Edit Huda');
  expect(english.querySelector('[lang=ar]')).toBeNull();
  await app.press('English and Arabic', english);

  await app.whileOffline(async () => {
    await app.fillIn(english, { 'Role (Arabic)': 'خرّاطة' });
    expect(input('role_ar').getAttribute('dir')).toBe('rtl');
    await save(english);
    await service.from('about_team').update({ role: 'Wood turner' }).eq('id', id).throwOnError();
  });
  await stored('about_team', { id }).toMatchObject({ role: 'Wood turner', role_ar: 'خرّاطة' });
  expect(await state()).toBe('out-of-date');

  await screen.findByText('Wood turner');
  const again = await app.pressForDialog('Edit Huda');
  await within(again).findByText('Out of date: the English has changed.');
  await app.press('Still right', again);
  await save(again);
  await expect.poll(state, { timeout: 30_000 }).toBe('current');
});

test('a half-written form keeps its Arabic, and an error in it is shown while it is hidden', async () => {
  await using member = await add('about_team', { name: 'Salman' });
  const { section } = typeOf('about_team');
  const dialog = await translate(section, 'Edit Salman');
  type('role_ar', 'ن'.repeat(201));
  await app.press('English', dialog);
  await waitFor(() => expect(input('role_ar')).toBeNull());
  await app.press('Save', dialog);
  await within(dialog).findByText(/\(Arabic\) can be at most 200 characters/);
  type('role_ar', 'نجار');

  app.visit('today');
  await app.dialogClosed();
  app.visit(`${section}?edit=${member.id}`);
  await waitFor(() => expect(input('role_ar')?.value).toBe('نجار'));
  await save();
  await stored('about_team', { id: member.id }).toMatchObject({ role_ar: 'نجار' });
});

test('each translation of a product goes to the row that has its English', async () => {
  const own = { category_name: 'Chests', category_slug: 'chests', seo_keywords: 'chest' };
  await using product = await add('product_categories', own);
  const category_id = product.id;
  const details = { category_id, seo_title: 'Teak chests', description: '<p>Old</p>' };
  await add('product_category_details', { ...details, description_ar: '<p>قديم</p>' });
  const captions = { caption: 'Lid', caption_ar: 'غطاء', image_url: app.libraryPhoto };
  const photo = await add('product_gallery', { category_id, alt_text: 'A chest', ...captions });
  await service.from('product_gallery').update({ caption: 'The lid' }).eq('id', photo.id);
  dispatchEvent(new Event('online'));
  app.visit(`product-gallery?tab=manage&category=${category_id}`);
  await screen.findByText('The lid');

  const dialog = await translate('products', 'Edit Chests');
  await app.fillIn(dialog, {
    'Name (Arabic)': 'صناديق',
    'SEO Title (Arabic)': 'صناديق ساج',
    'SEO Keywords (Arabic)': 'صندوق',
    'Description (Arabic)': '<p></p>',
  });
  type('photos.0.alt_text_ar', 'صندوق مبيّت');
  await app.press('Still right', dialog);
  await save(dialog);

  await stored('product_categories', { id: category_id }).toMatchObject({
    category_name_ar: 'صناديق',
    seo_keywords_ar: 'صندوق',
    seo_title_ar: null,
  });
  await stored('product_category_details', { category_id }).toMatchObject({
    seo_title_ar: 'صناديق ساج',
    seo_title_ar_digest: expect.any(String),
    description_ar: null,
  });
  await stored('product_gallery', { category_id }).toMatchObject({ alt_text_ar: 'صندوق مبيّت' });
  const row = await read('product_gallery', { category_id });
  expect(translationState('product_gallery', row, 'caption')).toBe('current');
});

test('a page shows the catalogue’s Arabic, and stores only the Arabic that was changed', async () => {
  const { name, hero, pieces, faq } = copyIn(arabic, fireDoorsCopy);
  const [key] = Object.entries(pieces).find(([, { kind }]) => kind === 'text');
  const dialog = await translate('pages', `Edit ${name}`);
  await waitFor(() => expect(input('hero_ar.headline').value).toBe(hero.headline));
  expect(input('faq_ar.1.question').value).toBe(faq[1].question);
  expect(input('hero_ar.button_link')).toBeNull();

  type('hero_ar.headline', 'أبواب تصمد');
  type(`pieces_ar.${key}`, 'عنوان جديد');
  type('faq_ar.1.answer', 'نعم');
  await app.press('Move up question 2', dialog);
  await waitFor(() => expect(input('faq_ar.0.answer').value).toBe('نعم'));
  await save(dialog);

  const id = derivedId('pages', name);
  await stored('pages', { id }).toMatchObject({ hero: null });
  const page = await read('pages', { id });
  expect(page.hero_ar).toEqual({ headline: 'أبواب تصمد' });
  expect(page.faq_ar[0]).toMatchObject({ question: null, answer: 'نعم' });
  await stored('page_content', { page_slug: name }).toMatchObject({
    section_identifier: key,
    content_value: null,
    content_value_ar: 'عنوان جديد',
  });
  await service.from('pages').delete().eq('id', id).throwOnError();
});

test('the English questions are moved, reworded and removed without writing the Arabic', async () => {
  const faq = ['Oak?', 'Ash?', 'Elm?'].map((question) => ({ question, answer: 'Yes' }));
  const faq_ar = ['بلوط؟', 'مران؟', 'دردار؟'].map((question) => ({ question, answer: 'نعم' }));
  await using page = await add('pages', { page_name: 'timbers', title: 'timbers', faq, faq_ar });
  const { id } = page;
  app.visit('pages');
  let dialog = await app.pressForDialog('Edit timbers');
  await app.press('Move up question 3', dialog);
  await app.press('Remove question 1', dialog);
  type('faq.0.question', 'Wych elm?');
  await app.press('Add a question', dialog);
  await waitFor(() => type('faq.2.question', 'Teak?'));
  type('faq.2.answer', 'No');
  await save(dialog);
  await stored('pages', { id }).toMatchObject({ faq: [{ question: 'Wych elm?' }, {}, {}], faq_ar });
  expect((await read('pages', { id })).faq[2]).toEqual({ question: 'Teak?', answer: 'No' });

  dialog = await translate('pages', 'Edit timbers');
  const shown = () => [0, 1, 2, 3].map((place) => input(`faq_ar.${place}.question`)?.value);
  expect(shown()).toEqual(['دردار؟', 'مران؟', '', 'بلوط؟']);
  expect(dialog.textContent).toContain('Its English was removed');
  type('faq_ar.2.question', 'ساج؟');
  await app.press('Remove question 4', dialog);
  await save(dialog);
  await stored('pages', { id }).toMatchObject({ faq_ar: [{}, {}, { question: 'ساج؟' }] });
  expect(questionPairs(await read('pages', { id })).map((pair) => pair.arabic.question)).toEqual([
    'دردار؟',
    'مران؟',
    'ساج؟',
  ]);
});

test('Business translates both its rows, and switches the edition', async () => {
  app.visit('business?field=address_ar');
  await waitFor(() => expect(document.activeElement.name).toBe('address_ar'));
  type('address_ar', 'سلماباد');
  type('company_name_ar', 'منجرة');
  const { checked } = input('is_arabic_published');
  input('is_arabic_published').click();
  await app.press('Save');
  await stored('contact_info', {}).toMatchObject({ address_ar: 'سلماباد' });
  await stored('site_settings', {}).toMatchObject({
    company_name_ar: 'منجرة',
    is_arabic_published: !checked,
  });
  const restored = { company_name_ar: null, is_arabic_published: checked };
  await service.from('site_settings').update(restored).not('id', 'is', null).throwOnError();
  await service.from('contact_info').update({ address_ar: null }).not('id', 'is', null);
});
