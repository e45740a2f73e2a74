// What removing the sample would take, and what it would leave.
import { addressOf } from '../content/address-of.ts';
import { publicTables, typeOf, type TableName } from '../content/content-types.ts';
import { links, partOf } from '../content/links.ts';
import type { Fields, Row } from '../content/rows.ts';
import { matchCategory } from '../site/catalogue/match-category.ts';
import { lastingTables, type Cell, type TableRow } from './digest.ts';
import {
  ownerRow,
  sampleCells,
  sampleFamilies,
  withRearranging,
  type RowsOf,
  type SampleFamily,
} from './recognise.ts';

export interface Clearing extends TableRow {
  cells: Cell[];
}

/** `by` is the row that holds the owner's work, or the link. */
export interface Kept extends TableRow {
  reason: 'changed' | 'linked' | 'unfinished';
  by: TableRow;
}

export interface Removal {
  going: SampleFamily[];
  clearing: Clearing[];
  kept: Kept[];
}

const prefixes = publicTables.flatMap((table) => typeOf(table).address?.prefix ?? []);
const addressPattern = new RegExp(`(?:${prefixes.join('|')})[\\w-]+`, 'gi');
/** A home tile or card, in its table or in the page's JSON, may name its subject by slug alone. */
const slugPattern = /(?<=slug\\?": ?\\?")[\w-]+/g;

/** A product answers with and without "-bahrain". */
function keyOf(name: unknown): string {
  return String(name)
    .toLowerCase()
    .replace(/-bahrain$/, '');
}

/** The ids, addresses and slugs by which a row refers to others. */
function referencesOf({ table, row }: TableRow, rowsOf: RowsOf): unknown[] {
  const text = JSON.stringify({ ...row, from_path: null });
  // oxlint-disable no-unsafe-type-assertion -- each row is of the table that it was read from
  const matched =
    table === 'home_products' &&
    matchCategory(
      row as Row<typeof table>,
      rowsOf('product_categories') as Row<'product_categories'>[],
    );
  // oxlint-enable no-unsafe-type-assertion
  return [
    ...links[table].map(({ column }) => row[column]),
    ...(text.match(addressPattern) ?? []),
    ...((typeOf(table).address ? undefined : text.match(slugPattern)) ?? []),
    matched && matched.id,
  ].filter(Boolean);
}

function namesOf({ table, row }: TableRow): unknown[] {
  const { address } = typeOf(table);
  const { id } = row;
  return address ? [id, row[address.slug], addressOf(table, row), addressOf(table, { id })] : [id];
}

/** The ids that a family links to, such as the products that a project shows or a post names. */
function linkedBy(family: SampleFamily): unknown[] {
  return [family, ...family.parts.filter(({ table }) => partOf(table) === 'subject')]
    .flatMap(({ table, row }) => links[table].map(({ column }) => row[column]))
    .filter(Boolean);
}

/** For each name that the owner's rows refer to, one of those rows. */
function referrers(untouched: SampleFamily[], rowsOf: RowsOf): Map<string, TableRow> {
  if (untouched.length === 0) return new Map();
  const samples = new Set(untouched.flatMap((one) => [one, ...one.parts]).map(({ row }) => row));
  const others = publicTables.flatMap((table) =>
    rowsOf(table).flatMap((row) => (samples.has(row) ? [] : { table, row })),
  );
  return new Map(
    others.flatMap((other) => referencesOf(other, rowsOf).map((name) => [keyOf(name), other])),
  );
}

/**
 * A sample page stays if the owner's own words, menu or redirects lead to it, so no link dies.
 * `isUnfinished` tells whether work that is not in the rows, such as a half-written form, names an id.
 */
export function planRemoval(
  content: ReadonlyMap<TableName, Fields[]>,
  isUnfinished: (id: string) => boolean = () => false,
): Removal {
  const rowsOf: RowsOf = (table) => content.get(table) ?? [];
  const removal: Removal = { going: [], clearing: [], kept: [] };
  const families = publicTables
    .flatMap((table) => sampleFamilies(table, rowsOf))
    .map((family) => withRearranging(family, rowsOf))
    // A project or a post is judged, and deleted, before the products that it links to.
    .toSorted((first, second) => linkedBy(second).length - linkedBy(first).length);
  const linking = referrers(
    families.filter(({ changed }) => !changed),
    rowsOf,
  );
  const named = (linker: TableRow): TableRow =>
    (partOf(linker.table) === 'subject' && ownerRow(linker, rowsOf)) || linker;
  const unfinishedIn = (rows: TableRow[]): TableRow | undefined =>
    rows.find(({ row }) => isUnfinished(String(row['id'])));

  for (const family of families) {
    const { table, row, parts, changed } = family;
    const linker = namesOf(family)
      .map((name) => linking.get(keyOf(name)))
      .find(Boolean);
    const unfinished = unfinishedIn([family, ...parts]);
    const isOwnChange = [family, ...parts].some((part) => part.row === changed?.row);
    const isShown = changed && !isOwnChange && partOf(changed.table) === 'subject';
    if (changed && !isShown) removal.kept.push({ table, row, reason: 'changed', by: changed });
    else if (linker) removal.kept.push({ table, row, reason: 'linked', by: named(linker) });
    else if (unfinished) removal.kept.push({ table, row, reason: 'unfinished', by: unfinished });
    else {
      removal.going.push(family);
      continue;
    }
    for (const id of linkedBy(family)) linking.set(keyOf(id), family);
  }

  // One form edits both single rows, and they share the main phone.
  const singles = (['site_settings', 'contact_info'] as const).flatMap((table) =>
    rowsOf(table).map((row) => ({ table, row })),
  );
  // The database clears the main phone in both. Clearing it twice could ask one question twice.
  const isPhoneShared = rowsOf('site_settings').some((row) => row['primary_phone']);
  for (const table of lastingTables) {
    for (const row of rowsOf(table)) {
      const cells = sampleCells(table, row).filter(
        ({ column }) => column !== 'phone' || !isPhoneShared,
      );
      if (cells.length === 0) continue;
      const by = unfinishedIn(table === 'pages' ? [{ table, row }] : singles);
      if (by) removal.kept.push({ table, row, reason: 'unfinished', by });
      else removal.clearing.push({ table, row, cells });
    }
  }
  return removal;
}

export function isEmpty({ going, clearing }: Removal): boolean {
  return going.length + clearing.length === 0;
}
