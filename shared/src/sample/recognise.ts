// Tells the sample from the owner's work, for the importer and the admin alike.
import { typeOf, type TableName } from '../content/content-types.ts';
import { cascadesFrom, parentOf } from '../content/links.ts';
import { recordPicture } from '../content/record-name.ts';
import type { Fields } from '../content/rows.ts';
import { isSamplePicture } from '../photos/storage-path.ts';
import { cellsOf, rowDigest, type Cell, type LastingTable, type TableRow } from './digest.ts';
import { sampleDigests } from './digests.ts';

export type RowsOf = (table: TableName) => Fields[];

/** A row that came from the sample, with every row that would be deleted along with it. */
export interface SampleFamily extends TableRow {
  parts: TableRow[];
  /** The first row, of these, that holds the owner's work. Without one, the family is untouched. */
  changed: TableRow | undefined;
}

const known = new Set(sampleDigests.split(/\s+/));

function hasDrawing({ table, row }: TableRow): boolean {
  return isSamplePicture(recordPicture(table, row) ?? '');
}

/** An item that the owner has hidden, and not named, is no reason to keep its page. */
function isIdleMenuItem({ table, row }: TableRow): boolean {
  return table === 'menu_items' && row['is_hidden'] === true && !row['label'];
}

interface Part extends TableRow {
  parent: TableRow;
}

function partsOf(parent: TableRow, rowsOf: RowsOf): Part[] {
  return cascadesFrom(parent.table).flatMap(({ from: table, column }) =>
    (table === parent.table ? [] : rowsOf(table))
      .filter((row) => row[column] === parent.row['id'])
      .flatMap((row) => [{ table, row, parent }, ...partsOf({ table, row }, rowsOf)]),
  );
}

/** The families of a table that still have one of the sample's drawings. */
export function sampleFamilies(table: TableName, rowsOf: RowsOf): SampleFamily[] {
  if (typeOf(table).naturalKey) return [];
  return rowsOf(table).flatMap((row) => {
    if (parentOf(table, row)) return [];
    const own = { table, row };
    const parts = partsOf(own, rowsOf);
    if (![own, ...parts].some(hasDrawing)) return [];
    const changed = known.has(rowDigest(own))
      ? parts.find((part) => !isIdleMenuItem(part) && !known.has(rowDigest(part, part.parent)))
      : own;
    return { ...own, parts, changed };
  });
}

export function sampleCells(table: LastingTable, row: Fields): Cell[] {
  return cellsOf(table, row).filter(({ digest }) => known.has(digest));
}
