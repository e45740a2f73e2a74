// The sample is known by digests of its values, so the admin needs neither its words nor its drawings.
// History could not tell us: it is pruned, and is not in a backup.
import { isPlainObject, omit, pick } from 'es-toolkit';
import { v3 } from 'uuid';
import { columnsOf, typeOf, type TableName } from '../content/content-types.ts';
import { withoutCopies } from '../content/follow.ts';
import { parentLink, partOf } from '../content/links.ts';
import { byPosition } from '../content/order.ts';
import type { Fields } from '../content/rows.ts';

/** These rows are part of every site. They are never removed, and lose the sample's values instead. */
export const lastingTables = ['site_settings', 'contact_info', 'pages'] as const;
export type LastingTable = (typeof lastingTables)[number];

export function isLasting(table: TableName): boolean {
  return lastingTables.some((lasting) => lasting === table);
}

/**
 * The columns that are no sign of an edit. Moving one row renumbers its neighbours, an upgrade sets
 * the edition's switch, and a translation's digest is only a note about it.
 */
function uneditedIn(table: TableName): string[] {
  const notes = columnsOf(table).flatMap((field) => (field.digestOf ? field.column : []));
  return ['id', 'created_at', 'position', 'is_arabic_published', ...notes];
}

/**
 * The same for equal values, wherever their pictures are stored. An empty value counts as absent, so
 * a column that a later release adds changes nothing.
 */
function canonical(value: unknown): unknown {
  if (typeof value === 'string')
    return value.replace(/^\S*\/storage\/v1\/object\/public\/[\w-]+\//, '') || undefined;
  if (Array.isArray(value)) return value.length > 0 ? value.map(canonical) : undefined;
  if (!isPlainObject(value)) return value === false || value === null ? undefined : value;
  const entries = Object.keys(value)
    .toSorted()
    .map((key) => [key, canonical(value[key])])
    .filter(([, inner]) => inner !== undefined);
  return entries.length > 0 ? entries : undefined;
}

function digestOf(...parts: unknown[]): string {
  return v3(JSON.stringify(parts.map(canonical)), v3.URL).slice(-10);
}

/** Today loads the list of known digests, so that holds only their ends. */
function listed(digest: string): string {
  return digest.slice(-8);
}

export interface TableRow {
  table: TableName;
  row: Fields;
}

/**
 * A child's digest has its parent's slug, so one that was moved to another page no longer matches.
 * It leaves out what a tile only repeats of its parent, since the database empties such copies.
 */
function wholeDigest({ table, row }: TableRow, parent?: TableRow): string {
  // Ids differ from site to site, except those of the products that the sample's projects show.
  const links = columnsOf(table, 'link')
    .map(({ column }) => column)
    .filter((column) => partOf(table) !== 'subject' || column === parentLink(table)?.column);
  const own = omit(row, [...uneditedIn(table), ...links]);
  if (!parent || isLasting(parent.table)) return digestOf(table, own);
  const slug = parent.row[typeOf(parent.table).address?.slug ?? ''];
  return digestOf(table, withoutCopies(table, own, parent.row), slug);
}

export function rowDigest(own: TableRow, parent?: TableRow): string {
  return listed(wholeDigest(own, parent));
}

/**
 * Which parts a page has, and the order of its photos. It tells that the owner has rearranged its
 * gallery or taken something away, when each row that is left is still the sample's. What a project
 * shows is left out, since deleting or importing a product takes that away too.
 */
export function familyDigest(page: TableRow, parts: TableRow[]): string {
  const placed = parts
    .filter(({ table }) => partOf(table) !== 'subject')
    .map((part) => ({
      id: wholeDigest(part, page),
      position: partOf(part.table) === 'gallery' ? Number(part.row['position']) : null,
    }));
  const inOrder = placed.toSorted(byPosition()).map(({ id }) => id);
  return listed(digestOf(wholeDigest(page), inOrder));
}

const heroPicture = ['background_image', 'background_image_alt'];

export interface Cell {
  column: string;
  digest: string;
  /** What the column holds once the value has gone. */
  rest: unknown;
}

/**
 * The values of a lasting row that can go one by one. A page's picture goes without its headline.
 * The hours are not among them, because the site shows the same ones when none are stored.
 */
export function cellsOf(table: LastingTable, row: Fields): Cell[] {
  const keys = (typeOf(table).naturalKey ?? []).map((column) => row[column]);
  const values = omit(row, [...uneditedIn(table), 'page_name', 'business_hours_json']);
  return Object.entries(values).flatMap(([column, stored]) => {
    const isHero = column === 'hero' || column === 'hero_ar';
    const hero = isHero && isPlainObject(stored) ? stored : undefined;
    const value = hero ? pick(hero, heroPicture) : stored;
    const words = hero && omit(hero, heroPicture);
    const rest = words && Object.keys(words).length > 0 ? words : null;
    return canonical(value) === undefined
      ? []
      : { column, digest: listed(digestOf(table, keys, column, value)), rest };
  });
}
