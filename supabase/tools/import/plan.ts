// Decides what to write. Nothing here reaches the network, so a dry run sees what a real one would.
import { matchCategory } from '@joinery/shared/catalogue/match-category';
import { blankRow } from '@joinery/shared/content/blank-row';
import { derivedId } from '@joinery/shared/content/derived-id';
import { rowSchemas } from '@joinery/shared/content/rows';
import { addressOf } from '@joinery/shared/routes/address-of';
import { oldAddress } from '@joinery/shared/routes/typed-address';
import type { Fields } from '@joinery/shared/sync/protocol';
import { firstText } from '@joinery/shared/text/stored-text';
import { z } from 'zod';
import type { Tables } from '../stored.ts';
import type { DateOrder } from './dates.ts';
import { settleSlugs } from './settle-slugs.ts';
import {
  importedTables,
  type ImportedTable,
  type Report,
  type Source,
  type SourceRow,
} from './source.ts';
import { tidyValues } from './tidy-values.ts';

export interface PlannedRow extends SourceRow {
  /** The row that it takes the place of, where there can be only one. */
  replaces?: string | undefined;
}

export interface TablePlan {
  table: ImportedTable;
  added: PlannedRow[];
  /** Those that an earlier run brought in, each as it is stored now. */
  present: (SourceRow & { stored: Fields })[];
}

/** A UUID is kept. Any other id gives the same UUID on every run. */
function idFor(table: ImportedTable, old: string): string {
  return z.guid().safeParse(old).success ? old.toLowerCase() : derivedId(table, 'imported', old);
}

/** What a table has at most one row for. */
function naturalKey(table: ImportedTable, row: Fields): string | undefined {
  if (table === 'contact_info' || table === 'site_settings') return table;
  if (table === 'page_content')
    return JSON.stringify([row['page_slug'], row['section_identifier']]);
  return firstText(
    table.endsWith('_details') ? row['category_id'] : undefined,
    row['page_name'],
    row['from_path'],
  );
}

/** A row with no id is known by what names it, and by how many like it came before. */
function giveIds(table: ImportedTable, rows: SourceRow[]): void {
  const seen = new Map<string, number>();
  for (const { values } of rows) {
    const naming = [
      'category_id',
      'category_name',
      'title',
      'name',
      'email',
      'submitted_at',
      ...(table.endsWith('_gallery') ? ['image_url'] : []),
    ];
    const key = naturalKey(table, values) ?? JSON.stringify(naming.map((column) => values[column]));
    seen.set(key, (seen.get(key) ?? 0) + 1);
    values['id'] = idFor(table, firstText(values['id']) ?? `${key} ${seen.get(key)}`);
  }
}

/** Points a row at its parent. Returns false if it needs one and has none. */
function link(table: ImportedTable, values: Fields, known: Map<string, Fields[]>): boolean {
  const isCard = table === 'home_blog_cards';
  const column = isCard ? 'blog_id' : 'category_id';
  if (!(column in rowSchemas[table].shape)) return true;
  const parentTable = isCard
    ? 'blogs'
    : table.startsWith('maintenance')
      ? 'maintenance_categories'
      : 'product_categories';
  const parents = known.get(parentTable) ?? [];
  const wanted = idFor(parentTable, firstText(values[column]) ?? '');
  values[column] = parents.find(({ id }) => id === wanted)?.['id'];

  const slug = firstText(values['slug'])?.toLowerCase() ?? null;
  if (isCard) values[column] ??= parents.find((post) => post['slug'] === slug)?.['id'];
  if (table === 'home_products') {
    const categories = parents.map((row) =>
      rowSchemas.product_categories.parse({ ...blankRow(parentTable), ...row }),
    );
    values[column] ??= matchCategory(
      { category_id: null, category_name: String(values['category_name']), slug },
      categories,
    )?.id;
  }
  return values[column] !== undefined || table.startsWith('home_');
}

function withoutRepeats(table: ImportedTable, rows: SourceRow[], report: Report): SourceRow[] {
  const places = new Map<unknown, string>();
  return rows.filter(({ place, values }) => {
    const keys = [values['id'], naturalKey(table, values)].filter((key) => key !== undefined);
    const first = keys.map((key) => places.get(key)).find(Boolean);
    if (first) report({ place, kind: 'skipped', text: `it is the same record as ${first}` });
    else for (const key of keys) places.set(key, place);
    return !first;
  });
}

const idOrder = new Intl.Collator('en', { numeric: true });

/** The older site showed its home page's tiles and cards by id, highest first. */
function inShownOrder(table: ImportedTable, rows: SourceRow[]): SourceRow[] {
  const ids = rows.map(({ values }) => firstText(values['id']));
  if (!isHomeGrid(table) || ids.includes(undefined)) return rows;
  const compare = ids.every((id) => /^\d+$/.test(id ?? ''))
    ? idOrder.compare
    : (first: string, second: string) => first.localeCompare(second);
  return rows.toSorted((first, second) =>
    compare(String(second.values['id']), String(first.values['id'])),
  );
}

function isHomeGrid(table: ImportedTable): boolean {
  return table === 'home_products' || table === 'home_blog_cards';
}

/** Fixes the order that the rows are in, where they have no positions of their own. */
function keepOrder(table: ImportedTable, rows: SourceRow[]): void {
  const start = Date.now() - rows.length;
  for (const [index, { values }] of rows.entries()) {
    if ('created_at' in rowSchemas[table].shape)
      values['created_at'] ??= new Date(start + index).toISOString();
    if ('position' in rowSchemas[table].shape)
      values['position'] ??= isHomeGrid(table) ? index + 1 : null;
  }
}

export function planImport(
  source: Source,
  stored: Tables,
  dateOrder: DateOrder | undefined,
  report: Report,
): TablePlan[] {
  const known = new Map<string, Fields[]>(Object.entries(stored));
  const redirects: SourceRow[] = [];

  return importedTables.map((table): TablePlan => {
    const tidied = tidyValues(
      table,
      [...(source.get(table) ?? []), ...(table === 'redirects' ? redirects : [])],
      dateOrder,
      report,
    );
    const read = inShownOrder(table, tidied);
    giveIds(table, read);
    const linked = read.filter(({ place, values }) => {
      const isLinked = link(table, values, known);
      if (!isLinked) report({ place, kind: 'skipped', text: 'its category does not exist' });
      return isLinked;
    });
    const rows = withoutRepeats(table, linked, report);
    keepOrder(table, rows);

    const existing = known.get(table) ?? [];
    const byId = new Map(existing.map((row) => [row['id'], row]));
    const byKey = new Map(
      existing.map((row) => [naturalKey(table, row) ?? row, String(row['id'])]),
    );
    const added = rows.filter(({ values }) => !byId.has(values['id']));
    for (const { row, former } of settleSlugs(table, added, existing, report)) {
      const from_path = oldAddress.safeParse(addressOf(table, former)).data;
      if (from_path)
        redirects.push({
          place: row.place,
          values: { from_path, to_path: addressOf(table, row.values) },
        });
    }
    known.set(table, [...existing, ...added.map(({ values }) => values)]);

    return {
      table,
      added: added.map((row) => {
        const replaces = byKey.get(naturalKey(table, row.values) ?? row.values);
        if (replaces)
          report({
            place: row.place,
            kind: 'changed',
            text: 'it replaces the one that was here, which goes to the trash',
          });
        return { ...row, replaces };
      }),
      present: rows.flatMap((row) => {
        const found = byId.get(row.values['id']);
        return found ? { ...row, stored: found } : [];
      }),
    };
  });
}
