// From cells as they were saved to values that the columns take.
import { onTheClock } from '@joinery/shared/company/hours';
import { forms } from '@joinery/shared/content/forms';
import { rowSchemas } from '@joinery/shared/content/rows';
import { asObject, storedJson } from '@joinery/shared/content/stored-json';
import type { Fields } from '@joinery/shared/sync/protocol';
import { dateInBahrain } from '@joinery/shared/text/dates';
import { shorten } from '@joinery/shared/text/stored-text';
import { tidyProse, withoutHidden } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import { plainFigures, momentOf, orderOf, type DateOrder } from './dates.ts';
import type { ImportedTable, Report, SourceRow } from './source.ts';

const isDate = (column: string): boolean => column === 'date' || column.endsWith('_at');
const isExact = (column: string): boolean =>
  /(^|_)(email|phone|url|link|slug|path|id|date|at|position|status|reference)$|^is_|^image$/.test(
    column,
  );

/** Exports write an empty value as NULL or \\N. */
function textOf(value: unknown): string | undefined {
  if (value === null || value === undefined) return undefined;
  const text = tidyProse(typeof value === 'string' ? value : JSON.stringify(value));
  return /^(|NULL|null|\\N)$/.test(text) ? undefined : text;
}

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
  if (table === 'contact_form_submissions') return ['name', 'email', 'phone', 'subject', 'message'];
  if (table.endsWith('_gallery')) return ['category_id', 'image_url'];
  if (table.endsWith('_details')) return ['category_id'];
  return [...needed, 'title'].filter((column) => column in rowSchemas[table].shape);
}

/** Past this a text is a page's own words, which are not for us to cut. */
const longestShortened = 2000;

/** Shortens what is too long, since skipping the row would lose its page. Returns what cannot be. */
function fitLengths(table: ImportedTable, values: Fields, changes: string[]): string | undefined {
  for (const [column, field] of Object.entries<z.ZodType>(forms[table].shape)) {
    const text = values[column];
    if (typeof text !== 'string' || /(slug|image|_url|link)$/.test(column)) continue;
    const fault = field
      .safeParse(text)
      .error?.issues.find(({ code, path }) => code === 'too_big' && path.length === 0);
    if (fault?.code !== 'too_big') continue;
    if (fault.maximum > longestShortened) return fault.message;
    values[column] = shorten(text, Number(fault.maximum));
    changes.push(`${fault.message}, so it is shortened`);
  }
  return undefined;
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

  return rows.flatMap(({ place, values: cells }) => {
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
    const lacking = neededColumns(table).find((column) => values[column] === undefined);
    const refusal = lacking ? `it has no ${lacking}` : fitLengths(table, values, changes);
    if (refusal) report({ place, kind: 'skipped', text: refusal });
    else for (const text of changes) report({ place, kind: 'changed', text });
    return refusal ? [] : { place, values };
  });
}
