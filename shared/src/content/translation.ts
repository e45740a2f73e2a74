// Whether a field has its Arabic, and whether that was made from the English as it is now.
import { v3 } from 'uuid';
import { withAliases } from './aliases.ts';
import {
  arabicColumn,
  columnsOf,
  digestColumn,
  forEachTable,
  typeOf,
  type Column,
  type TableName,
} from './content-types.ts';
import { orderNote } from './question-pairs.ts';
import type { Fields } from './rows.ts';
import { storedJson } from './stored-json.ts';
import { textLeaves } from './text-leaves.ts';

export type TranslationState = 'untranslated' | 'current' | 'out-of-date';

/** An English field, with the names of its two siblings. */
export type TranslatedColumn = Column & { max: number; arabic: string; digest: string };

const translated = forEachTable((table) =>
  columnsOf(table).flatMap((field): TranslatedColumn[] =>
    field.translated && 'max' in field
      ? [{ ...field, arabic: arabicColumn(field.column), digest: digestColumn(field.column) }]
      : [],
  ),
);

export function translatedColumns(table: TableName): TranslatedColumn[] {
  return translated[table];
}

/** The keys that hold words in a page's JSON. `private.words_in` has the same list. */
export const wordKeys: readonly string[] = [
  'alt_text',
  'answer',
  'background_image_alt',
  'button_text',
  'category_name',
  'description',
  'excerpt',
  'headline',
  'image_alt',
  'question',
  'section_title',
  'subheadline',
  'subtitle',
  'title',
];

/**
 * What an editor leaves behind when its text is deleted. A picture is not among it. The pattern is
 * sticky, so a long text is read only as far as its first word.
 */
const emptyMarkup = /<\/?(?!img|iframe)[a-z][^<>]*>|&nbsp;|&#160;|[\s\p{Cf}]/giuy;

function isBlank(text: string): boolean {
  return text.replaceAll(emptyMarkup, '') === '';
}

/** Whether a value has no words: null, spaces, an empty paragraph, or JSON that holds only those. */
export function isEmptyTranslation(value: unknown): boolean {
  return textLeaves('', value).every(([, text]) => isBlank(text));
}

/**
 * The words in a value of that English column, or of its Arabic, by their field's name in the form:
 * "title", "hero.headline" or "faq.0.answer". Links and pictures in JSON are not words.
 */
export function wordsIn(table: TableName, column: string, value: unknown): Record<string, string> {
  const isJson = typeOf(table).fields[column]?.kind === 'json';
  const leaves = textLeaves(column, isJson ? storedJson(value ?? null) : value).filter(
    ([field, text]) =>
      !isBlank(text) && (!isJson || wordKeys.includes(field.slice(field.lastIndexOf('.') + 1))),
  );
  return Object.fromEntries(leaves.toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Replacing a picture in rich text changes no word, so its address is left out. */
function digestOf(words: Record<string, string>): string {
  const bare = Object.entries(words).map(([field, text]) => [
    field,
    text.replaceAll(/ src="[^"]*"/g, '').trim(),
  ]);
  // The library's own way of turning text into bytes is many times slower.
  return v3(new TextEncoder().encode(JSON.stringify(bare)), v3.URL).slice(-12);
}

function bothLanguages(
  table: TableName,
  row: Fields,
  column: string,
): [english: Record<string, string>, arabic: Record<string, string>] {
  return [
    wordsIn(table, column, withAliases(table, row)[column]),
    wordsIn(table, column, row[arabicColumn(column)]),
  ];
}

/**
 * Undefined if there is nothing to translate. `column` is the English one, and `row` is as it is
 * stored, so a tile that follows its subject has nothing of its own to translate.
 */
export function translationState(
  table: TableName,
  row: Fields,
  column: string,
): TranslationState | undefined {
  const [english, arabic] = bothLanguages(table, row, column);
  if (isEmptyTranslation(arabic)) return isEmptyTranslation(english) ? undefined : 'untranslated';
  const digest = row[digestColumn(column)];
  if (typeof digest === 'string' && !digest.startsWith(digestOf(english))) return 'out-of-date';
  // An object, such as the hero, needs each of its lines. A list may have items of its own.
  const isPartial = Object.keys(english).some((field) => !/\.\d/.test(field) && !arabic[field]);
  return isPartial ? 'untranslated' : 'current';
}

/**
 * The value to write for "Still right": the row's Arabic matches its English as it is now.
 *
 * The digest includes the Arabic's own, so that it changes with every translation. That is how the
 * database tells a translation that was written with no digest.
 */
export function stillRight(table: TableName, row: Fields, column: string): Fields {
  const [english, arabic] = bothLanguages(table, row, column);
  const digest = `${digestOf(english)}.${digestOf(arabic)}`;
  return {
    [digestColumn(column)]: isEmptyTranslation(arabic) ? null : withOrder(digest, row, column),
  };
}

function withOrder(digest: string, row: Fields, column: string): string {
  if (column !== 'faq' || digest.includes(':')) return digest;
  return digest + orderNote(row[digestColumn(column)], row[column]);
}

/** The values to write for a translation of the row's English. An empty one is stored as null. */
export function translationValues(
  table: TableName,
  row: Fields,
  column: string,
  arabic: unknown,
): Fields {
  const values = { [arabicColumn(column)]: isEmptyTranslation(arabic) ? null : arabic };
  const fresh = { ...row, ...values, [digestColumn(column)]: null };
  return { ...values, ...stillRight(table, fresh, column) };
}

/** A change to a row, with the digest of each translation that it changes or leaves behind. */
export function withDigests(table: TableName, base: Fields, values: Fields): Fields {
  const row = { ...base, ...values };
  const stamped = { ...values };
  for (const { column, arabic, digest } of translated[table]) {
    const isChanged = (name: string): boolean =>
      name in values &&
      digestOf(wordsIn(table, column, row[name])) !== digestOf(wordsIn(table, column, base[name]));
    if (isChanged(arabic))
      Object.assign(stamped, translationValues(table, row, column, row[arabic]));
    else if (isChanged(column) && !isEmptyTranslation(row[arabic])) {
      const stored = row[digest];
      // The database would mark this one too, but the device must know of it while offline.
      if (typeof stored !== 'string') Object.assign(stamped, stillRight(table, base, column));
      else if (withOrder(stored, base, column) !== stored)
        stamped[digest] = withOrder(stored, base, column);
    }
  }
  return stamped;
}
