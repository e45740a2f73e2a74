import { recordName } from '@joinery/shared/content/record-name';
import { blankRow } from '@joinery/shared/content/rows';
import { snapshotWith } from '@joinery/shared/content/test-snapshot';
import { i18n } from '@joinery/shared/i18n/i18n';
import { checkedRows } from '@joinery/shared/review/checked-rows';
import { beforeEach, expect, test } from 'vitest';
import { shownMenus } from '../data/store/menus.ts';
import { parentName } from '../editor/gallery/galleries.ts';
import { recordsIn } from '../features/search/records.ts';
import { speakArabic } from './in-arabic.ts';

const table = 'product_categories';
const doors = {
  ...blankRow(table),
  id: 'doors',
  category_name: 'Doors',
  category_name_ar: 'أبواب',
};

beforeEach(() => speakArabic(i18n));

test('a record goes by its Arabic name only where it has one, and only in the Arabic admin', () => {
  expect(recordName(table, doors)).toBe('أبواب');
  expect(recordName(table, { ...doors, category_name_ar: ' ' })).toBe('Doors');
  expect(parentName('pages', { page_name: 'care', title: 'Care', title_ar: 'عناية' })).toBe(
    'عناية',
  );
  expect(parentName('pages', { page_name: 'home' })).toBe('الرئيسية');
  i18n.activate('en');
  expect(recordName(table, doors)).toBe('Doors');
});

test('Search shows the Arabic name, and still has the English one to find', () => {
  const { title, texts } = recordsIn([{ table, row: doors }])[0].read();
  expect([title, ...texts.map(({ text }) => text)]).toEqual(['أبواب', 'Doors']);
});

test('the name that goes into a finding’s id stays English', () => {
  const [checked] = checkedRows(snapshotWith({ [table]: [doors] }).tables);
  expect(checked.name).toBe('\u200F\u2068أبواب\u2069 (منتج)');
  expect(checked.englishName).toBe('Doors (product category)');
});

test('a menu item shows its Arabic, and its edits start from the stored row', () => {
  const item = {
    ...blankRow('menu_items'),
    position: 99,
    id: 'item',
    menu: 'header',
    link: '/about',
    label: 'Us',
    label_ar: 'نحن',
  };
  const {
    lists: { header },
    choices,
    targets,
  } = shownMenus(new Map([['menu_items', [item]]]), 'https://joinery.test');
  expect(choices.map(({ href }) => href)).toEqual(targets.map(({ href }) => href));
  expect([choices[0].name, targets[0].name]).toEqual(['الرئيسية', 'Home']);
  expect(header[0]).toMatchObject({ label: 'الرئيسية', name: 'Home' });
  expect(header.at(-1)).toMatchObject({ label: 'نحن', row: item });
});
