// What is read from an older site, before it is tidied.
import { publicTables } from '@joinery/shared/content/content-types';
import { depthOf, linksTo } from '@joinery/shared/content/links';
import type { Fields } from '@joinery/shared/content/rows';
import { withoutApostrophe } from '@joinery/shared/sales/enquiries/csv-cells';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { tidyProse } from '@joinery/shared/text/typed-text';
import { uniq } from 'es-toolkit/array';
import { folded } from './folded.ts';
import { columnCalled, columnNamed, partListed } from './headings.ts';
import { datingHeadings, isStatusHeading, withheldBy, type Withheld } from './publication.ts';

const linkedTo = publicTables
  .filter((table) => linksTo(table).length > 0)
  .toSorted((first, second) => depthOf(first) - depthOf(second));

/** Each table comes after those that it links to, at any depth. */
export const importedTables = [...new Set([...linkedTo, ...publicTables]), enquiriesTable] as const;
export type ImportedTable = (typeof importedTables)[number];

type Cells = [heading: string, value: unknown][];

export interface SourceRow {
  /** For the report: "blogs.csv:4". */
  place: string;
  /** By column name. */
  values: Fields;
  /** Set if the older site did not show it. */
  withheld?: Withheld | undefined;
  /** The cells whose headings are column names, as typed. Version 0.1.0 read only these. */
  ownCells?: Fields | undefined;
  /** The values whose entities or shortcodes were tidied, as they were. Version 0.1.0 stored these. */
  exported?: Fields | undefined;
  /** A project's cells that list its photos, products or trades, each with its heading. */
  listCells?: Cells;
  /** For a row made from such a cell: the `listCells` of its project, which may have a namesake. */
  listedIn?: Cells;
  /** A post's date with its time of day, which the `date` column does not keep. */
  datedAt?: string | undefined;
  /** The number in its address `/?p=123`, if the file's headings are WordPress's. */
  postNumber?: string | undefined;
}

export type Source = Map<ImportedTable, SourceRow[]>;

export interface Note {
  place: string;
  kind: 'changed' | 'skipped' | 'ignored';
  text: string;
}

export type Report = (note: Note) => void;

export const limits = {
  fileBytes: 100 * 2 ** 20,
  rows: 100_000,
  pictureBytes: 50 * 2 ** 20,
  pictureSeconds: 30,
};

/** Exports write an empty value as NULL or \\N. */
export function textOf(value: unknown): string | undefined {
  if (value === null || value === undefined) return undefined;
  const text = tidyProse(typeof value === 'string' ? value : JSON.stringify(value));
  return /^(|NULL|null|\\N)$/.test(text) ? undefined : text;
}

/** Joins cells such as "Opens" and "Closes", without which special hours would read as closed. */
function withHoursJoined(cells: Cells): Cells {
  const [opens, closes] = [/^open(s|ing)?(at|time)?$/, /^clos(es?|ing)(at|time)?$/].map((name) =>
    cells.find(([heading]) => name.test(folded(heading))),
  );
  if (!opens || !closes) return cells;
  // Both cells may say "Closed".
  const hours = uniq([opens, closes].flatMap(([, time]) => textOf(time) ?? [])).join('-');
  return [...cells.filter((cell) => cell !== opens && cell !== closes), ['hours', hours]];
}

/**
 * Renames each record's headings to our columns. A heading that has values but matches no column is
 * reported once.
 */
export function withColumns(
  table: ImportedTable,
  name: string,
  read: { place: string; cells: Cells }[],
  report: Report,
): SourceRow[] {
  const records =
    table === 'special_hours'
      ? read.map(({ place, cells }) => ({ place, cells: withHoursJoined(cells) }))
      : read;
  if (records.length > limits.rows)
    throw new Error(`${name} has over ${limits.rows.toLocaleString('en')} rows.`);
  const isEnquiry = table === enquiriesTable;
  const filled = new Set(
    records.flatMap(({ cells }) =>
      cells.flatMap(([heading, value]) => (textOf(value) === undefined ? [] : heading)),
    ),
  );
  // A hidden menu item is imported as it is, since its row may be what hides a default item.
  const statuses = isEnquiry || table === 'menu_items' ? [] : [...filled].filter(isStatusHeading);
  const isList = (heading: string): boolean => table === 'projects' && !!partListed(heading);
  const own = new Map<string, string>();
  const aliased = new Map<string, string>();
  const unknown: string[] = [];
  for (const heading of filled) {
    if (statuses.includes(heading) || isList(heading)) continue;
    const column = columnNamed(table, heading);
    const alias = columnCalled(table, heading);
    if (column) own.set(heading, column);
    else if (alias) aliased.set(heading, alias);
    else unknown.push(heading);
  }

  // A card's `published_at` is a column of its own, and says nothing of whether it was shown.
  const dating = datingHeadings([...statuses, ...aliased.keys(), ...unknown]);
  const deciding = isEnquiry ? [] : [...statuses, ...dating];

  const isWordPress = [...filled].some((heading) => /^post(name|type)$/.test(folded(heading)));

  const rows = records.map(({ place, cells }) => {
    const values: Fields = {};
    const ownCells: Fields = {};
    // A heading that is a column's own name wins.
    for (const columns of [own, aliased]) {
      for (const [heading, value] of cells) {
        const column = columns.get(heading);
        const text = textOf(value);
        if (!column || !text) continue;
        values[column] ??= isEnquiry ? withoutApostrophe(text) : value;
        if (columns === own) ownCells[column] ??= value;
      }
    }
    const reasons = deciding.flatMap(
      (status) =>
        withheldBy(status, textOf(cells.find(([heading]) => heading === status)?.[1]) ?? '') ?? [],
    );
    // The strictest wins: a scheduled post with a password must not go live.
    const withheld =
      reasons.find(({ isBinned }) => isBinned) ??
      reasons.find(({ waits }) => !waits) ??
      reasons.find(({ waits }) => waits === 'for-its-date') ??
      reasons[0];
    const listCells = cells.filter(([heading]) => isList(heading));
    const postNumber = isWordPress ? textOf(values['id'])?.match(/^\d{1,20}$/)?.[0] : undefined;
    return { place, values, ownCells, withheld, listCells, postNumber };
  });
  for (const heading of unknown)
    report({ place: name, kind: 'ignored', text: `${table} has no column for “${heading}”` });
  return rows;
}
