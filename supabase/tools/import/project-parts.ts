// A spreadsheet of projects lists each one's photos, products and trades in cells of its own row.
// Here they become the rows that a file of their own would have.
import { storedJson } from '@joinery/shared/content/stored-json';
import { partListed } from './headings.ts';
import { textOf, type Source, type SourceRow } from './source.ts';

const names = /[,،;|\n]/;
/** A picture's name or address may have a comma, but not straight after its ending. */
const addresses = /[;|\n]|(?<=\.[a-z]{3,4}),|,\s*(?=https?:)/i;

const lists = [
  { table: 'project_gallery', column: 'image_url', separator: addresses },
  { table: 'project_subjects', column: 'product_id', separator: names },
  { table: 'project_subjects', column: 'trade', separator: names },
] as const;

/** A database's CSV writes a list as JSON. */
function itemsIn(cell: unknown, separator: RegExp): string[] {
  const list = storedJson(cell);
  const items: unknown[] = Array.isArray(list) ? list : (textOf(cell)?.split(separator) ?? []);
  return items.flatMap((item) => textOf(item) ?? []);
}

/** A row of `project_subjects` has a product or a trade, so one with both becomes two. */
function oneEach(row: SourceRow): SourceRow[] {
  const { id: _id, product_id, trade, ...rest } = row.values;
  if (product_id === undefined || trade === undefined) return [row];
  return [{ product_id }, { trade }].map((one) => ({ ...row, values: { ...rest, ...one } }));
}

export function withProjectParts(given: Source): Source {
  const source = new Map(given);
  for (const { table, column, separator } of lists) {
    const rows = (given.get('projects') ?? []).flatMap(({ place, values, listCells = [] }) => {
      const project_id = values['id'] ?? values['slug'] ?? values['title'];
      return listCells
        .filter(([heading]) => partListed(heading) === column)
        .flatMap(([heading, cell]) =>
          itemsIn(cell, separator).map((item) => ({
            place: `${place} (${heading})`,
            values: { project_id, [column]: item },
            listedIn: listCells,
          })),
        );
    });
    if (rows.length > 0) source.set(table, [...(source.get(table) ?? []), ...rows]);
  }
  const subjects = source.get('project_subjects');
  if (subjects) source.set('project_subjects', subjects.flatMap(oneEach));
  return source;
}
