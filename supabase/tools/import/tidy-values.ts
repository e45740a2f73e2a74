// From cells as they were saved to values that the columns take.
import { rowSchemas, type Fields } from '@joinery/shared/content/rows';
import { asObject, storedJson } from '@joinery/shared/content/stored-json';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { onTheClock } from '@joinery/shared/site/company/hours';
import { dateInBahrain } from '@joinery/shared/text/dates';
import { shorten } from '@joinery/shared/text/stored-text';
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import { plainFigures, momentOf, orderOf, type DateOrder } from './dates.ts';
import { wholeEnquiry } from './enquiry-cells.ts';
import { textOf, type ImportedTable, type Report, type SourceRow } from './source.ts';

const isDate = (column: string): boolean => column === 'date' || column.endsWith('_at');
const isExact = (column: string): boolean =>
  /(^|_)(email|phone|url|link|slug|path|id|date|at|position|status|reference)$|^is_|^image$/.test(
    column,
  );

function tidyHours(stored: unknown): Fields | undefined {
  const days = Object.entries(asObject(stored));
  const tidied = days.map(([day, hours]) => [
    day.trim().toLowerCase(),
    typeof hours === 'string' ? onTheClock(hours) : hours,
  ]);
  return stored === undefined ? undefined : Object.fromEntries(tidied);
}

/** Undefined if the column cannot take it. */
function convert(column: string, type: z.ZodType, cell: string, order: DateOrder): unknown {
  const text = isExact(column) ? withoutHidden(cell) : cell;
  if (column === 'business_hours_json') return tidyHours(storedJson(text));
  if (type instanceof z.ZodUnknown) return storedJson(text);
  if (type instanceof z.ZodBoolean)
    return z
      .stringbool({ truthy: ['true', 't', '1', 'yes'], falsy: ['false', 'f', '0', 'no'] })
      .safeParse(text).data;
  if (column === 'position')
    return z.int32().safeParse(Number(plainFigures(text).replace(/,0{1,2}$/, ''))).data;
  // A spreadsheet may write the id 7 as 7.0.
  if (/(^|_)id$/.test(column)) return text.replace(/^(\d+)[.,]0+$/, '$1');
  if (!isDate(column)) return text;
  const moment = momentOf(text, order);
  return moment && column === 'date' ? dateInBahrain(moment) : moment;
}

function neededColumns(table: ImportedTable): string[] {
  const needed = [
    'category_name',
    'page_name',
    'page_slug',
    'section_identifier',
    'from_path',
    'to_path',
    'name',
  ];
  if (table.endsWith('_gallery')) return ['category_id', 'image_url'];
  if (table.endsWith('_details')) return ['category_id'];
  return [...needed, 'title'].filter((column) => column in rowSchemas[table].shape);
}

/** Empty values are left out. A row that cannot be stored is reported, and left out too. */
export function tidyValues(
  table: ImportedTable,
  rows: SourceRow[],
  givenOrder: DateOrder | undefined,
  report: Report,
): SourceRow[] {
  const dates = rows.flatMap(({ place, values }) =>
    Object.entries(values).flatMap(([column, value]) =>
      isDate(column) ? { place, typed: withoutHidden(textOf(value) ?? '') } : [],
    ),
  );
  const order = givenOrder ?? orderOf(dates);

  return rows.flatMap(({ place, values: cells, ...rest }) => {
    const values: Fields = {};
    const changes: string[] = [];
    for (const [column, type] of Object.entries<z.ZodType>(rowSchemas[table].shape)) {
      const text = textOf(cells[column]);
      const value = text === undefined ? undefined : convert(column, type, text, order);
      if (value !== undefined && value !== null) values[column] = value;
      if (text === undefined) continue;
      if (value === undefined)
        changes.push(
          `${column} “${shorten(text, 60)}” cannot be read, so it is left at its default`,
        );
      else if (column === 'date' && value !== text)
        changes.push(`date “${text}” is read as ${textOf(value)}`);
    }
    if (table === enquiriesTable) wholeEnquiry(values, (name) => textOf(cells[name]), changes);
    const lacking = neededColumns(table).find((column) => values[column] === undefined);
    const refusal = lacking && `it has no ${lacking}`;
    if (refusal) report({ place, kind: 'skipped', text: refusal });
    else for (const text of changes) report({ place, kind: 'changed', text });
    return refusal ? [] : { ...rest, place, values };
  });
}
