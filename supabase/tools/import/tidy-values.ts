// Converts a file's cells to the values that the columns take.
import { columnsOf, hasColumn, typeOf, type Column } from '@joinery/shared/content/content-types';
import { partOf } from '@joinery/shared/content/links';
import type { Fields } from '@joinery/shared/content/rows';
import { asObject, storedJson } from '@joinery/shared/content/stored-json';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { languageNamed } from '@joinery/shared/sales/enquiries/language';
import { onTheClock } from '@joinery/shared/text/typed-hours';
import { dateInBahrain, dayLength, timeInBahrain, timeOf } from '@joinery/shared/text/dates';
import { shorten } from '@joinery/shared/text/stored-text';
import { plainFigures, withoutHidden } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import { hasTimeOfDay, momentOf, orderOf, type DateOrder } from './dates.ts';
import { wholeEnquiry } from './enquiry-cells.ts';
import { fixedPageNamed, settleTradePage } from './page-names.ts';
import { textOf, type ImportedTable, type Report, type SourceRow } from './source.ts';
import { tidyPlainText, tidyRichText } from './wordpress.ts';

const periods = [
  ['starts_at', 'ends_at'],
  ['starts_on', 'ends_on'],
] as const;
/** Without one of these a row would show at the wrong time, so it has no default to fall back on. */
const timing = new Set<string>([...periods.flat(), 'publish_at']);

const isDate = ({ kind }: Column): boolean => kind === 'date' || kind === 'moment';
/**
 * Whether to strip invisible characters. Only prose keeps them. A reference is text, but it is
 * matched exactly.
 */
const isExact = ({ kind, column }: Column): boolean =>
  !['text', 'lines', 'richText', 'json'].includes(kind) || column === 'reference';

function importedColumns(table: ImportedTable): Column[] {
  return [{ column: 'id', kind: 'id' }, ...columnsOf(table)];
}

function tidyHours(stored: unknown): Fields | undefined {
  const days = Object.entries(asObject(stored));
  const tidied = days.map(([day, hours]) => [
    day.trim().toLowerCase(),
    typeof hours === 'string' ? onTheClock(hours) : hours,
  ]);
  return stored === undefined ? undefined : Object.fromEntries(tidied);
}

/** The last year in "2023", "March 2023" or "2022-2023". A spreadsheet may write "2,023". */
function yearIn(text: string): number | undefined {
  const figures = plainFigures(text).replace(/^(\d)[,.'’٬\s](?=\d{3}(?!\d))/, '$1');
  const year = figures.match(/(?<!\d)(19|2\d)\d\d(?!\d)/g)?.at(-1);
  return year === undefined ? undefined : Number(year);
}

/** Returns undefined if the cell is not a valid value for the column. */
function convert(field: Column, cell: string, order: DateOrder): unknown {
  const { column, kind } = field;
  const text = isExact(field) ? withoutHidden(cell) : cell;
  if (column === 'business_hours_json') return tidyHours(storedJson(text));
  if (column === 'section_identifier') return text.replaceAll('-', '_');
  if (column === 'year') return yearIn(text);
  if (column === 'language') return languageNamed(text);
  if (field.kind === 'choice' && field.values) {
    const wanted = column === 'trade' ? fixedPageNamed(text) : text.toLowerCase();
    return field.values.find((value) => value === wanted);
  }
  if (kind === 'json') return storedJson(text);
  if (kind === 'switch')
    return z
      .stringbool({ truthy: ['true', 't', '1', 'yes'], falsy: ['false', 'f', '0', 'no'] })
      .safeParse(text).data;
  if (kind === 'number' || kind === 'money')
    return z.int32().safeParse(Number(plainFigures(text).replace(/,0{1,2}$/, ''))).data;
  // A spreadsheet may write the id 7 as 7.0.
  if (kind === 'id' || kind === 'link') return text.replace(/^(\d+)[.,]0+$/, '$1');
  if (!isDate(field)) return text;
  const moment = momentOf(text, order);
  if (moment === undefined || column === 'created_at' || column === 'submitted_at') return moment;
  const time = timeOf(moment);
  if (time === undefined || kind === 'date') return dateInBahrain(moment);
  // "Until 3 April" includes that day.
  return column === 'ends_at' && !hasTimeOfDay(text)
    ? new Date(time + dayLength).toISOString()
    : moment;
}

/** Why a row's words would show at the wrong time, or be about nothing. */
function faultIn(table: ImportedTable, values: Fields): string | undefined {
  for (const [start, end] of periods) {
    const [from, to] = [textOf(values[start]), textOf(values[end])];
    // Special hours may last one day, but a notice that ends as it starts never shows.
    const isEmpty = end === 'ends_at' && to === from;
    if (from && to && (to < from || isEmpty)) return `its ${end} is before its ${start}`;
  }
  const places = ['product_id', 'service_id', 'page_id', 'trade'].filter((name) => name in values);
  if (table === 'downloads' && places.length > 1)
    return `it has a ${places.join(' and a ')}. Give it a row for each`;
  const isEmpty = partOf(table) === 'subject' && !values['product_id'] && !values['trade'];
  return isEmpty ? 'it names neither a product nor one of the four trades' : undefined;
}

/** Tidies a row's words in place. Returns the columns that changed, as the file had them. */
export function tidyWords(table: ImportedTable, values: Fields, changes: string[]): Fields {
  const exported: Fields = {};
  for (const { column, kind, arabicOf } of columnsOf(table)) {
    const text = values[column];
    if (typeof text !== 'string' || !['text', 'lines', 'richText'].includes(kind)) continue;
    const tidied =
      kind === 'richText'
        ? tidyRichText(text, changes)
        : tidyPlainText(text, arabicOf ?? column, changes);
    if (tidied === text.trim()) continue;
    exported[column] = text;
    if (tidied.trim() === '') delete values[column];
    else values[column] = tidied;
  }
  return exported;
}

/** A row needs its title and whatever its table requires, except what the importer can supply. */
function neededColumns(table: ImportedTable): string[] {
  const { title, parent } = typeOf(table);
  const isNeeded = ({ column, kind, required }: Column): boolean =>
    column === title
      ? required !== undefined
      : required === true && table !== enquiriesTable && kind !== 'slug' && kind !== 'moment';
  const needed = columnsOf(table)
    .filter(isNeeded)
    .map(({ column }) => column);
  return needed.toSorted(
    (first, second) => Number(second === parent?.link) - Number(first === parent?.link),
  );
}

/** Empty values are left out. A row that cannot be stored is reported, and left out too. */
export function tidyValues(
  table: ImportedTable,
  rows: SourceRow[],
  givenOrder: DateOrder | undefined,
  report: Report,
): SourceRow[] {
  const columns = importedColumns(table);
  const dates = rows.flatMap(({ place, values }) =>
    columns
      .filter((field) => isDate(field) && field.column in values)
      .map(({ column }) => ({ place, typed: withoutHidden(textOf(values[column]) ?? '') })),
  );
  const order = orderOf(dates, givenOrder);

  return rows.flatMap(({ place, values: cells, ...rest }) => {
    const values: Fields = {};
    const changes: string[] = [];
    let unread: string | undefined;
    for (const field of columns) {
      const { column } = field;
      const text = textOf(cells[column]);
      const value = text === undefined ? undefined : convert(field, text, order);
      if (value !== undefined && value !== null) values[column] = value;
      if (text === undefined) continue;
      if (value === undefined && timing.has(column))
        unread ??= `${column} “${shorten(text, 60)}” cannot be read. Write it like 2027-03-09 14:30`;
      else if (value === undefined)
        changes.push(
          `${column} “${shorten(text, 60)}” cannot be read, so it is left at its default`,
        );
      else if (field.kind === 'date' && value !== text)
        changes.push(`date “${text}” is read as ${textOf(value)}`);
      else if (column === 'ends_at' && !hasTimeOfDay(text))
        changes.push(`it shows all through “${text}”, until ${timeInBahrain(textOf(value) ?? '')}`);
    }
    if (hasColumn(table, 'trade')) settleTradePage(values);
    if (table === enquiriesTable) wholeEnquiry(values, (name) => textOf(cells[name]), changes);
    // An enquiry is what a visitor typed, and stays so.
    const exported = table === enquiriesTable ? {} : tidyWords(table, values, changes);
    const lacking = neededColumns(table).find((column) => values[column] === undefined);
    const refusal = unread ?? (lacking ? `it has no ${lacking}` : faultIn(table, values));
    if (refusal) report({ place, kind: 'skipped', text: refusal });
    else for (const text of changes) report({ place, kind: 'changed', text });
    const datedAt = momentOf(withoutHidden(textOf(cells['date']) ?? ''), order);
    return refusal ? [] : { ...rest, place, values, exported, datedAt };
  });
}
