// Handles text that is over its column's limit. Where possible, it is moved to a column that can
// hold it. Only a hint for search engines or screen readers is cut. Otherwise the row is skipped
// until its file is corrected.
import { seo } from '@joinery/shared/content/common-fields';
import { columnsOf, typeOf } from '@joinery/shared/content/content-types';
import { forms } from '@joinery/shared/content/forms';
import type { Fields } from '@joinery/shared/content/rows';
import { asMarkup } from '@joinery/shared/html/as-markup';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { firstText, shorten } from '@joinery/shared/text/stored-text';
import { addToNotes } from './enquiry-cells.ts';
import type { ImportedTable } from './source.ts';

/** The limits of an enquiry's columns that have no form field. Their overflow goes in the notes. */
const enquiryLimits = columnsOf(enquiriesTable).flatMap((field) =>
  'max' in field && field.kind !== 'json' && !field.label
    ? [[field.column, field.max] as const]
    : [],
);
const searchHints = [...Object.keys(seo), 'seo_image_alt'];
/** An excerpt that is too long is cut to this, and its whole text is put at the top of the post. */
const leadLimit = 160;

function isHint(table: ImportedTable, column: string): boolean {
  const field = typeOf(table).fields[column];
  const name = field?.aliasOf ?? field?.arabicOf ?? column;
  return searchHints.includes(name) || columnsOf(table, 'picture').some(({ alt }) => alt === name);
}

function isProse(table: ImportedTable, column: string): boolean {
  const kind = typeOf(table).fields[column]?.kind ?? '';
  return !['slug', 'picture', 'pdf', 'url', 'map'].includes(kind);
}

function tooLong(table: ImportedTable, values: Fields): [string, number, string][] {
  return Object.entries(forms[table].shape).flatMap(([column, field]) => {
    const text = values[column];
    if (typeof text !== 'string' || !isProse(table, column)) return [];
    const fault = field
      .safeParse(text)
      .error?.issues.find(({ code, path }) => code === 'too_big' && path.length === 0);
    return fault?.code === 'too_big' ? [[column, Number(fault.maximum), fault.message]] : [];
  });
}

function fitEnquiry(values: Fields, changes: string[]): void {
  for (const [column, limit] of enquiryLimits) {
    const text = firstText(values[column]) ?? '';
    if (text.length <= limit) continue;
    const start = shorten(text, limit);
    values[column] = start;
    addToNotes(values, `The ${column} goes on: …${text.slice(start.length - 1)}`);
    changes.push(`${column} is over ${limit} characters, so the rest of it is in the notes`);
  }
}

/**
 * Shortens `values` in place, and describes each change in `changes`. Returns the reason if the row
 * cannot be stored without losing words.
 */
export function fitLengths(
  table: ImportedTable,
  values: Fields,
  changes: string[],
): string | undefined {
  if (table === enquiriesTable) fitEnquiry(values, changes);
  const opening: string[] = [];
  for (const [column, limit, message] of tooLong(table, values)) {
    const text = String(values[column]);
    const start = shorten(text, column === 'excerpt' ? leadLimit : limit);
    if (isHint(table, column)) {
      values[column] = start;
      changes.push(`${message}, so it is shortened by “${text.slice(start.length - 1).trim()}”`);
    } else if (table === 'blogs' && ['title', 'author', 'excerpt'].includes(column)) {
      values[column] = start;
      opening.push(text);
      changes.push(`${message}, so it is shortened, and the whole of it opens the post`);
    }
  }
  if (opening.length > 0)
    values['content'] = [...opening, firstText(values['content']) ?? []]
      .flat()
      .map(asMarkup)
      .join('');
  const [, , message] = tooLong(table, values)[0] ?? [];
  return message && `${message}. Shorten it in the file, and run this again`;
}
