// What is read from an older site, before it is tidied.
import { publicTables, rowSchemas } from '@joinery/shared/content/rows';
import { enquiriesTable } from '@joinery/shared/enquiries/enquiry';
import type { Fields } from '@joinery/shared/sync/protocol';

function isParent(table: string): boolean {
  return table === 'blogs' || table.endsWith('_categories');
}

/** Parents first. */
export const importedTables = [
  ...publicTables.filter(isParent),
  ...publicTables.filter((table) => !isParent(table)),
  enquiriesTable,
] as const;
export type ImportedTable = (typeof importedTables)[number];

export interface SourceRow {
  /** For the report: "blogs.csv:4". */
  place: string;
  /** By column name. */
  values: Fields;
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

/** "Category Name", "categoryName" and "category_name" are one name. */
export function folded(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function columnNamed(table: ImportedTable, heading: string): string | undefined {
  const columns = Object.keys(rowSchemas[table].shape);
  const named = (name: string): string | undefined =>
    columns.find((column) => folded(column) === name);
  const name = folded(heading.replace(/\(.*\)|\[.*\]/, ''));
  // A spreadsheet's "Slug" and "Name" are a category's `category_slug` and `category_name`.
  return named(name) ?? named(`category${name}`) ?? named(`${name}url`) ?? named(`${name}json`);
}

/** Puts records under our column names, and reports once each heading that has values but no column. */
export function withColumns(
  table: ImportedTable,
  name: string,
  records: { place: string; cells: [string, unknown][] }[],
  report: Report,
): SourceRow[] {
  if (records.length > limits.rows)
    throw new Error(`${name} has over ${limits.rows.toLocaleString('en')} rows.`);
  const columns = new Map<string, string | undefined>();
  const unknown = new Set<string>();
  const rows = records.map(({ place, cells }) => {
    const values: Fields = {};
    for (const [heading, value] of cells) {
      if (!columns.has(heading)) columns.set(heading, columnNamed(table, heading));
      const column = columns.get(heading);
      if (column !== undefined) values[column] ||= value;
      else if (value !== null && value !== '') unknown.add(heading);
    }
    return { place, values };
  });
  for (const heading of unknown)
    report({ place: name, kind: 'ignored', text: `${table} has no column for “${heading}”` });
  return rows;
}
