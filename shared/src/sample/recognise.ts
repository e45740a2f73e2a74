// Tells the sample from the owner's work, for the importer and the admin alike.
import { partition } from 'es-toolkit';
import { addressOf } from '../content/address-of.ts';
import { arabicColumn, typeOf, type TableName } from '../content/content-types.ts';
import { derivedId } from '../content/derived-id.ts';
import { cascadesFrom, ownerOf, parentOf } from '../content/links.ts';
import { recordPicture } from '../content/record-name.ts';
import type { Fields } from '../content/rows.ts';
import { isSamplePicture } from '../photos/storage-path.ts';
import { drawerLink } from '../routes/paths.ts';
import {
  cellsOf,
  familyDigest,
  isLasting,
  rowDigest,
  type Cell,
  type LastingTable,
  type TableRow,
} from './digest.ts';
import { sampleDigests } from './digests.ts';

export type RowsOf = (table: TableName) => Fields[];

/** A row that came from the sample, with the rows that belong to it and would be deleted with it. */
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

/** The row that a part belongs to. A project's link to a product goes with either, but is the project's. */
export function ownerRow({ table, row }: TableRow, rowsOf: RowsOf): TableRow | undefined {
  const owner = ownerOf(table, row);
  const found = owner && rowsOf(owner.table).find(({ id }) => id === owner.id);
  return found && { table: owner.table, row: found };
}

/** The families of a table that still have one of the sample's drawings. */
export function sampleFamilies(table: TableName, rowsOf: RowsOf): SampleFamily[] {
  if (typeOf(table).naturalKey) return [];
  return rowsOf(table).flatMap((row) => {
    // A page is never removed, so each photo of its gallery goes or stays by itself.
    const parent = parentOf(table, row);
    if (parent && !isLasting(parent.table)) return [];
    const own = { table, row };
    const all = partsOf(own, rowsOf);
    if (![own, ...all].some(hasDrawing)) return [];
    const ownerOfPart = (part: Part): TableRow => ownerRow(part, rowsOf) ?? part.parent;
    const parts = all.filter((part) => ownerOfPart(part).row === part.parent.row);
    const changed = known.has(rowDigest(own))
      ? all.find((part) => !known.has(rowDigest(part, ownerOfPart(part))))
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

/**
 * A page keeps the sample's English where the owner has written its Arabic. The made-up company's
 * details go in any case.
 */
export function sampleCells(table: LastingTable, row: Fields): Cell[] {
  const [samples, own] = partition(cellsOf(table, row), ({ digest }) => known.has(digest));
  const isTranslated = ({ column }: Cell): boolean =>
    table === 'pages' && own.some((cell) => cell.column === arabicColumn(column));
  return samples.filter((cell) => !isTranslated(cell));
}
