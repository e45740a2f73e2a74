// Converts a file's cells to the values that the columns take.
import { columnsOf, typeOf, type Column } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import { asObject, storedJson } from '@joinery/shared/content/stored-json';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { onTheClock } from '@joinery/shared/text/typed-hours';
import { dateInBahrain } from '@joinery/shared/text/dates';
import { shorten } from '@joinery/shared/text/stored-text';
import { plainFigures, withoutHidden } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import { momentOf, orderOf, type DateOrder } from './dates.ts';
import { wholeEnquiry } from './enquiry-cells.ts';
import { textOf, type ImportedTable, type Report, type SourceRow } from './source.ts';
import { tidyPlainText, tidyRichText } from './wordpress.ts';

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

/** Returns undefined if the cell is not a valid value for the column. */
function convert(field: Column, cell: string, order: DateOrder): unknown {
  const { column, kind } = field;
  const text = isExact(field) ? withoutHidden(cell) : cell;
  if (column === 'business_hours_json') return tidyHours(storedJson(text));
  if (column === 'section_identifier') return text.replaceAll('-', '_');
  if (field.kind === 'choice' && field.values)
    return field.values.find((value) => value === text.toLowerCase());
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
  return moment && kind === 'date' ? dateInBahrain(moment) : moment;
}

/** Tidies a row's words in place. Returns the columns that changed, as the file had them. */
export function tidyWords(table: ImportedTable, values: Fields, changes: string[]): Fields {
  const exported: Fields = {};
  for (const { column, kind } of columnsOf(table)) {
    const text = values[column];
    if (typeof text !== 'string' || !['text', 'lines', 'richText'].includes(kind)) continue;
    const tidied =
      kind === 'richText' ? tidyRichText(text, changes) : tidyPlainText(text, column, changes);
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
    for (const field of columns) {
      const { column } = field;
      const text = textOf(cells[column]);
      const value = text === undefined ? undefined : convert(field, text, order);
      if (value !== undefined && value !== null) values[column] = value;
      if (text === undefined) continue;
      if (value === undefined)
        changes.push(
          `${column} “${shorten(text, 60)}” cannot be read, so it is left at its default`,
        );
      else if (field.kind === 'date' && value !== text)
        changes.push(`date “${text}” is read as ${textOf(value)}`);
    }
    if (table === enquiriesTable) wholeEnquiry(values, (name) => textOf(cells[name]), changes);
    // An enquiry is what a visitor typed, and stays so.
    const exported = table === enquiriesTable ? {} : tidyWords(table, values, changes);
    const lacking = neededColumns(table).find((column) => values[column] === undefined);
    const refusal = lacking && `it has no ${lacking}`;
    if (refusal) report({ place, kind: 'skipped', text: refusal });
    else for (const text of changes) report({ place, kind: 'changed', text });
    return refusal ? [] : { ...rest, place, values, exported };
  });
}
