// Matches the rows of a file to stored rows, so that importing twice adds nothing twice.
//
// A row that has a UUID keeps it. Any other row gets an id in two halves. The first is a hash of
// its number (its id in the file) or, if it has none, of its name. The second is a hash of its
// values. So the same row gets the same id on every run. Row 1 of another sheet shares only the
// first half, which marks the two rows for comparison.
import { columnsOf, typeOf, type TableName } from '@joinery/shared/content/content-types';
import { derivedId } from '@joinery/shared/content/derived-id';
import { parentOf, partOf } from '@joinery/shared/content/links';
import type { Fields } from '@joinery/shared/content/rows';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { firstText, shorten } from '@joinery/shared/text/stored-text';
import { z } from 'zod';
import { slugOf } from './settle-slugs.ts';
import type { ImportedTable, SourceRow } from './source.ts';

const enquiryColumns = ['name', 'email', 'subject', 'message'];

/** The columns that `identify` compares, and so needs from a table's history. */
export function namingColumns(table: ImportedTable): string[] {
  if (table === enquiriesTable) return [...enquiryColumns, 'phone', 'reference'];
  const { title = [], naturalKey: key = [] } = typeOf(table);
  const addressing = [...columnsOf(table, 'slug'), ...columnsOf(table, 'link')];
  const alts = columnsOf(table, 'picture').flatMap(({ alt }) => alt ?? []);
  return [title, key, addressing.map(({ column }) => column), alts].flat();
}

export function isUuid(id: unknown): boolean {
  return z.guid().safeParse(id).success;
}

/** The id derived from a row's number alone. Version 0.1.0 stored rows under this id. */
export function numberId(table: TableName, number: string): string {
  return isUuid(number) ? number.toLowerCase() : derivedId(table, 'imported', number);
}

export function firstHalf(id: unknown): string {
  return String(id).slice(0, 19);
}

function hasNaturalKey(table: ImportedTable): boolean {
  return typeOf(table).naturalKey !== undefined;
}

/** The key that a table has at most one row for, such as a page's name. */
export function naturalKey(table: ImportedTable, row: Fields): string | undefined {
  const columns = typeOf(table).naturalKey;
  return columns && (columns.map((column) => firstText(row[column])).join('/') || table);
}

/** A name as it would be stored, with a long one shortened. */
function nameIn(row: Fields, column: string): string | undefined {
  const text = firstText(row[column]);
  return text && shorten(text, 200);
}

/** A gallery's photo is known by its picture, whatever its caption. Empty for any other row. */
function photoOf(table: ImportedTable, row: Fields): unknown[] {
  if (partOf(table) !== 'gallery') return [];
  return columnsOf(table, 'picture').map(({ column }) => row[column]);
}

/** What tells rows apart that have no `title` or `name`, or that often share one. */
const tellingColumns: Partial<Record<ImportedTable, string[]>> = {
  downloads: ['file_url', 'product_id', 'service_id', 'page_id', 'trade'],
  notices: ['text', 'starts_at'],
  special_hours: ['label', 'starts_on'],
  testimonials: ['quote'],
};

export interface NumberedRow extends SourceRow {
  numberId: string;
  hasNumber: boolean;
  hasUuid: boolean;
}

/**
 * Gives each row its `numberId`. For a row with no number, that is derived from its name and from
 * how many rows of that name came before it.
 */
export function numbered(table: ImportedTable, rows: SourceRow[]): NumberedRow[] {
  const seen = new Map<string, number>();
  return rows.map((row) => {
    const values = { ...row.values, ...row.exported };
    // Stored ids were derived from this list, so it must not change. That is why it leaves out a
    // card's link to its post.
    const naming = [
      table === 'home_blog_cards' ? undefined : parentOf(table, values)?.id,
      ...['category_name', 'title', 'name'].map((column) => nameIn(values, column)),
      values['email'],
      values['submitted_at'],
      ...photoOf(table, values),
      ...(tellingColumns[table] ?? []).map((column) => nameIn(values, column)),
    ];
    const key = naturalKey(table, values) ?? JSON.stringify(naming);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    const number = firstText(values['id']) ?? `${key} ${seen.get(key)}`;
    return {
      ...row,
      numberId: numberId(table, number),
      hasNumber: 'id' in values,
      hasUuid: isUuid(number),
    };
  });
}

/**
 * The ids that version 0.1.0 gave to enquiries with no number. Only its id is left of an erased
 * enquiry, so these keep it from being imported again. That version skipped a row that lacked a
 * field, and did not read a date under a heading such as Received.
 */
function formerEnquiryIds(rows: NumberedRow[]): Map<NumberedRow, string> {
  const seen = new Map<string, number>();
  const ids = new Map<NumberedRow, string>();
  for (const row of rows) {
    const { name, email, phone, subject, message, submitted_at } = row.ownCells ?? {};
    if ([name, email, phone, subject, message].includes(undefined)) continue;
    const date = submitted_at && row.values['submitted_at'];
    const key = JSON.stringify([null, null, null, firstText(name), firstText(email), date]);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    if (!row.hasNumber) ids.set(row, numberId(enquiriesTable, `${key} ${seen.get(key)}`));
  }
  return ids;
}

function ownId(table: ImportedTable, row: NumberedRow): string {
  // The admin derives this id too, so ticking the same product there cannot add a second row.
  if (partOf(table) === 'subject') return derivedId(table, naturalKey(table, row.values) ?? '');
  if (row.hasUuid) return row.numberId;
  // The columns are sorted, so that the order of a definition's fields cannot change an id.
  // The Arabic is left out, so that a file names the same rows once it has been translated.
  const isTelling = (column: string): boolean => {
    const field = typeOf(table).fields[column];
    return column !== 'id' && !field?.arabicOf && !field?.digestOf;
  };
  const said =
    partOf(table) === 'gallery'
      ? [parentOf(table, row.values)?.id, ...photoOf(table, row.values)]
      : Object.keys(row.values)
          .toSorted()
          .flatMap((column) => (isTelling(column) ? [[column, row.values[column]]] : []));
  return firstHalf(row.numberId) + derivedId(table, JSON.stringify(said)).slice(19);
}

/** Whether a file's row is the same record as a version of a stored row that has its number. */
function isAlike(table: ImportedTable, row: NumberedRow, version: Fields): boolean {
  const { values } = row;
  const agrees = (column: string): boolean =>
    [values, { ...values, ...row.exported }].some(
      (one) => nameIn(one, column) === nameIn(version, column),
    );
  if (table === enquiriesTable) {
    // A caller has no email, and so is told from a namesake by the phone.
    const telling = values['reference'] ? ['reference'] : values['email'] ? [] : ['phone'];
    return [...enquiryColumns, ...telling].every(agrees);
  }
  const hasWholeId = version['id'] === row.numberId;
  // This id was derived from the row's name, so they match however the row was edited since.
  if (!row.hasNumber && hasWholeId) return true;
  if (hasNaturalKey(table))
    return hasWholeId && naturalKey(table, values) === naturalKey(table, version);
  // Compare only the parent: the caption may have been edited, and the copy has a new address.
  if (partOf(table) === 'gallery')
    return hasWholeId && parentOf(table, values)?.id === parentOf(table, version)?.id;
  const slug = slugOf(table, values);
  const { title = '' } = typeOf(table);
  return (slug !== '' && slug === slugOf(table, version)) || (title in values && agrees(title));
}

function photoWords(table: ImportedTable, row: Fields): string {
  const columns = [typeOf(table).title, ...columnsOf(table, 'picture').map(({ alt }) => alt)];
  return columns.map((column = '') => nameIn(row, column)).join('');
}

function enquiryWords(row: Fields): string {
  return JSON.stringify([nameIn(row, 'name'), nameIn(row, 'message')]);
}

/**
 * Sets each row's id to that of the same record here, stored or deleted, or else to a new one.
 * Returns the rows whose match is uncertain. `versions` holds every version of the table's rows.
 * `isKnown` is also true for an erased enquiry, which has no versions.
 */
export function identify(
  table: ImportedTable,
  rows: NumberedRow[],
  versions: Fields[],
  isKnown: (id: string) => boolean,
): Set<SourceRow> {
  for (const row of rows) row.values['id'] = ownId(table, row);
  const claimed = new Set(rows.map(({ values }) => values['id']));
  const byNumber = Map.groupBy(versions, ({ id }) => firstHalf(id));
  const byWords = Map.groupBy(table === enquiriesTable ? versions : [], enquiryWords);
  const formerIds = formerEnquiryIds(table === enquiriesTable ? rows : []);
  const isErased = (id: string): boolean =>
    isKnown(id) && !byNumber.get(firstHalf(id))?.some((version) => version['id'] === id);
  const unsure = new Set<SourceRow>();

  for (const row of rows) {
    const { values } = row;
    if (row.hasUuid || isKnown(String(values['id']))) continue;
    const formerId = formerIds.get(row);
    if (formerId && isErased(formerId)) {
      values['id'] = formerId;
      continue;
    }
    const sameNumber = byNumber.get(firstHalf(row.numberId)) ?? [];
    const match = [...sameNumber, ...(byWords.get(enquiryWords(values)) ?? [])].find(
      (version) => !claimed.has(version['id']) && isAlike(table, row, version),
    );
    if (!match && !isErased(row.numberId)) continue;
    values['id'] = match?.['id'] ?? row.numberId;
    claimed.add(values['id']);

    // A photo that was matched by its number is confirmed only by its caption and alt text.
    const words = photoWords(table, values);
    const isConfirmed =
      partOf(table) === 'gallery'
        ? !row.hasNumber ||
          (words !== '' && sameNumber.some((version) => photoWords(table, version) === words))
        : values['id'] === row.numberId || values['reference'];
    if (!isConfirmed) unsure.add(row);
  }
  return unsure;
}
