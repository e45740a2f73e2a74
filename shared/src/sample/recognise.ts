// Tells the sample from the owner's work, for the importer and the admin alike.
import { addressOf } from '../content/address-of.ts';
import { typeOf, type TableName } from '../content/content-types.ts';
import { derivedId } from '../content/derived-id.ts';
import { cascadesFrom, parentOf } from '../content/links.ts';
import { recordPicture } from '../content/record-name.ts';
import type { Fields } from '../content/rows.ts';
import { isSamplePicture } from '../photos/storage-path.ts';
import { drawerLink } from '../routes/paths.ts';
import {
  cellsOf,
  familyDigest,
  rowDigest,
  type Cell,
  type LastingTable,
  type TableRow,
} from './digest.ts';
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

/** A default item's row holds no link to its page, and is known by an id derived from the address. */
function editedMenuItem({ table, row }: TableRow, rowsOf: RowsOf): TableRow | undefined {
  const address = addressOf(table, row) ?? '';
  const path = address === drawerLink.to ? drawerLink.from : address;
  const item = rowsOf('menu_items').find(
    ({ id, menu, label, is_hidden }) =>
      (label || is_hidden) && id === derivedId('menu_items', String(menu), path),
  );
  return item && { table: 'menu_items', row: item };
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
      ? parts.find((part) => !known.has(rowDigest(part, part.parent)))
      : own;
    return { ...own, parts, changed };
  });
}

/**
 * Also counts as changed a page that holds none of the owner's work, but that the owner has
 * rearranged, thinned or edited in a menu. An import may replace such a page. A removal leaves it.
 */
export function withRearranging(family: SampleFamily, rowsOf: RowsOf): SampleFamily {
  if (family.changed || !typeOf(family.table).address) return family;
  const isWhole = known.has(familyDigest(family, family.parts));
  return { ...family, changed: isWhole ? editedMenuItem(family, rowsOf) : family };
}

export function sampleCells(table: LastingTable, row: Fields): Cell[] {
  return cellsOf(table, row).filter(({ digest }) => known.has(digest));
}
