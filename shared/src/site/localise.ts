// The content as an Arabic reader gets it: each translated column holds its Arabic, or else its
// English. Page models are made from this, and never read an `_ar` column.
import { mapKeys } from 'es-toolkit';
import { jsonAliases, withSpellings } from '../content/aliases.ts';
import { byIdentity } from '../content/by-identity.ts';
import { arabicColumn, publicTables, type TableName } from '../content/content-types.ts';
import { withSubjects } from '../content/follow.ts';
import { isPairedByPlace, questionPairs } from '../content/question-pairs.ts';
import type { Fields, Row } from '../content/rows.ts';
import type { Content } from '../content/snapshot.ts';
import { asObject, storedJson } from '../content/stored-json.ts';
import {
  isEmptyTranslation,
  translatedColumns,
  translationState,
  wordKeys,
} from '../content/translation.ts';
import { firstText } from '../text/stored-text.ts';
import { withShown } from './catalogue/entry.ts';
import { groupsOf } from './catalogue/groups.ts';
import { serviceSubjects } from './catalogue/services.ts';
import { pageNamed } from './pages/copy/fixed-pages.ts';

/** Only words are taken from the Arabic. Links and pictures are the same in both languages. */
function withWords(english: unknown, arabic: unknown): unknown {
  if (Array.isArray(english))
    return english.map((item, index) => withWords(item, Array.isArray(arabic) && arabic[index]));
  if (isEmptyTranslation(arabic ?? null)) return english;
  const stored = asObject(english);
  const words = Object.entries(asObject(arabic)).flatMap(([key, value]) => {
    if (typeof value !== 'string')
      return key in stored ? [[key, withWords(stored[key], value)]] : [];
    return wordKeys.includes(key) && !isEmptyTranslation(value) ? [[key, value]] : [];
  });
  return words.length > 0 ? { ...stored, ...Object.fromEntries(words) } : english;
}

/** A plain list may have more or fewer questions than the English. */
function questionsInArabic(page: Fields): unknown[] {
  const isWhole = isPairedByPlace(page);
  const defaults = pageNamed(firstText(page['page_name']) ?? '')?.faq;
  return questionPairs(page, defaults)
    .filter(({ key, english, arabic }) => (english ? arabic || !isWhole : key === null))
    .map(({ english, arabic }) => withWords(english ?? {}, arabic));
}

function jsonInArabic(column: string, english: unknown, arabic: unknown): unknown {
  if (!Array.isArray(arabic)) {
    const spellings = column === 'hero' ? jsonAliases.hero : {};
    return withWords(english, withSpellings(spellings, asObject(arabic)));
  }
  return arabic.map((item, index) => withWords(Array.isArray(english) ? english[index] : {}, item));
}

const rowInArabic = byIdentity(<Stored extends Fields>(row: Stored, table: TableName): Stored => {
  const values = translatedColumns(table).flatMap(({ column, arabic, kind }) => {
    if (isEmptyTranslation(row[arabic] ?? null)) return [];
    // The owner has deleted the English that this was made from, so it is withdrawn too.
    if (isEmptyTranslation(row[column]) && translationState(table, row, column) === 'out-of-date')
      return [];
    if (kind !== 'json') return [[column, row[arabic]]];
    const [english, words] = [storedJson(row[column]), storedJson(row[arabic])];
    if (column === 'faq' && Array.isArray(words)) return [[column, questionsInArabic(row)]];
    return words === undefined ? [] : [[column, jsonInArabic(column, english, words)]];
  });
  return { ...row, ...Object.fromEntries(values) };
});

const rowsInArabic = byIdentity((rows: Fields[], table: TableName) =>
  rows.map((row) => rowInArabic(row, table)),
);

/** An older site kept a post's text in both columns. Translating either translates both. */
const withOneText = byIdentity((post: Row<'blogs'>): Row<'blogs'> => {
  if (!firstText(post.content) || firstText(post.content) !== firstText(post.body_content))
    return post;
  const arabic = [post.body_content_ar, post.content_ar].find((text) => !isEmptyTranslation(text));
  return arabic ? { ...post, content_ar: arabic, body_content_ar: arabic } : post;
});

const withGroupName = byIdentity((product: Row<'product_categories'>, name: string | null) => ({
  ...product,
  group_name_ar: name,
}));

/** Products are grouped by their English, so that a half translated group does not split in two. */
const withGroupNames = byIdentity((products: Row<'product_categories'>[]) => {
  const names = new Map(
    groupsOf(products, ({ group_name }) => group_name).flatMap(({ items }) => {
      const name = firstText(...items.map(({ group_name_ar }) => group_name_ar));
      return items.map((product) => [product, name]);
    }),
  );
  return products.map((product) => withGroupName(product, names.get(product) ?? null));
});

/** What a service's card follows is made from three tables, so its Arabic is made in the same way. */
function serviceCardsInArabic(english: Content, arabic: Content): Row<'home_services'>[] {
  const subjects = withShown(serviceSubjects(english), serviceSubjects(arabic)).map(
    ([subject, shown]) =>
      Object.assign(
        mapKeys(shown, (_value, column) => arabicColumn(column)),
        subject,
      ),
  );
  return withSubjects('home_services', english.home_services, subjects).map((card) =>
    rowInArabic(card, 'home_services'),
  );
}

export function contentInArabic(english: Content): Content {
  const stored: Content = {
    ...english,
    blogs: english.blogs.map((post) => withOneText(post)),
    // A tile or card that repeats its subject's English shares its translation.
    home_products: withSubjects('home_products', english.home_products, english.product_categories),
    home_blog_cards: withSubjects('home_blog_cards', english.home_blog_cards, english.blogs),
    product_categories: withGroupNames(english.product_categories),
  };
  const tables = publicTables.map((table) => [table, rowsInArabic(stored[table], table)]);
  const arabic: Content = { ...stored, ...Object.fromEntries(tables) };
  return { ...arabic, home_services: serviceCardsInArabic(english, arabic) };
}
