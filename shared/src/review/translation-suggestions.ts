// A translation that the language model suggests: what it is made from, and what accepting it writes.
import { v3 } from 'uuid';
import { withAliases } from '../content/aliases.ts';
import { publicTables, type PublicTableName } from '../content/content-types.ts';
import type { Fields } from '../content/rows.ts';
import { asObject, parseJsonObject } from '../content/stored-json.ts';
import {
  translatedColumns,
  translationValues,
  wordsIn,
  type TranslatedColumn,
} from '../content/translation.ts';

/** A field's texts by their name in the English form: "title", or "faq.0.answer". */
export type Words = Record<string, string>;

export interface Translatable {
  table: PublicTableName;
  field: TranslatedColumn;
}

/** Undefined unless these name an Arabic column, such as `blogs` and `title_ar`. */
export function translatable(name: string, arabic: string): Translatable | undefined {
  const table = publicTables.find((one) => one === name);
  const field = table && translatedColumns(table).find((one) => one.arabic === arabic);
  return table && field && { table, field };
}

export function englishOf({ table, field: { column } }: Translatable, row: Fields): Words {
  return wordsIn(table, column, withAliases(table, row)[column]);
}

export function englishDigest(target: Translatable, row: Fields): string {
  return v3(JSON.stringify(englishOf(target, row)), v3.URL);
}

/** A suggestion is stored as text. For a JSON column, that text is the JSON of its words. */
export function asSuggested({ field }: Translatable, words: Words): string {
  return field.kind === 'json' ? JSON.stringify(words) : (words[field.column] ?? '');
}

export function wordsSuggested({ field }: Translatable, text: string): Words {
  if (field.kind !== 'json') return { [field.column]: text };
  return Object.fromEntries(
    Object.entries(parseJsonObject(text) ?? {}).flatMap(([name, words]) =>
      typeof words === 'string' ? [[name, words]] : [],
    ),
  );
}

/** The most items that a list may have, so that a wrong number in a name cannot fill the memory. */
const longestList = 10_000;

function withText(value: unknown, [key, ...rest]: string[], text: string): unknown {
  if (key === undefined) return text;
  if (!/^\d+$/.test(key) || Number(key) >= longestList)
    return { ...asObject(value), [key]: withText(asObject(value)[key], rest, text) };
  const list: unknown[] = Array.isArray(value) ? value : [];
  return Array.from({ length: Math.max(list.length, Number(key) + 1) }, (_item, index) =>
    index === Number(key) ? withText(list[index], rest, text) : (list[index] ?? {}),
  );
}

/** The Arabic column's value: the text itself, or JSON in the English's shape with only its words. */
function arabicValue(words: Words): unknown {
  return Object.entries(words).reduce<unknown>(
    (value, [name, text]) => withText(value, name.split('.').slice(1), text),
    null,
  );
}

/**
 * What accepting writes to the row. If the English has changed since the model read it, the digest
 * is of the older English, so Content Review lists the translation as out of date.
 */
export function acceptedValues(
  target: Translatable,
  row: Fields,
  words: Words,
  sourceDigest: string,
): Fields {
  const { table, field } = target;
  const values = translationValues(table, row, field.column, arabicValue(words));
  return englishDigest(target, row) === sourceDigest
    ? values
    : { ...values, [field.digest]: sourceDigest };
}
