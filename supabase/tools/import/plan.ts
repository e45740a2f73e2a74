// Decides what to write. Nothing here reaches the network, so a dry run sees what a real one would.
import { matchCategory } from '@joinery/shared/catalogue/match-category';
import { blankRow } from '@joinery/shared/content/blank-row';
import { derivedId } from '@joinery/shared/content/derived-id';
import { rowSchemas } from '@joinery/shared/content/rows';
import { pieceKey } from '@joinery/shared/pages/copy/definition';
import type { Fields } from '@joinery/shared/sync/protocol';
import { firstText } from '@joinery/shared/text/stored-text';
import { z } from 'zod';
import type { Tables } from '../stored.ts';
import type { DateOrder } from './dates.ts';
import { redirectsFor, samplesIn, tileSlug } from './keep-addresses.ts';
import { inShownOrder, keepOrder } from './keep-order.ts';
import { settleSlugs, slugOf } from './settle-slugs.ts';
import {
  importedTables,
  type ImportedTable,
  type Report,
  type Source,
  type SourceRow,
} from './source.ts';
import { tidyValues } from './tidy-values.ts';

export interface PlannedRow extends SourceRow {
  /** The row that it takes the place of: the sample's, or one of a kind. */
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
    return JSON.stringify([row['page_slug'], pieceKey(String(row['section_identifier']))]);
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

export function planImport(
  source: Source,
  stored: Tables,
  deleted: Set<string>,
  dateOrder: DateOrder | undefined,
  report: Report,
): TablePlan[] {
  const known = new Map<string, Fields[]>(Object.entries(stored));
  const redirects = new Map<unknown, SourceRow>();
  const tiles = tidyValues(
    'home_products',
    source.get('home_products') ?? [],
    dateOrder,
    () => undefined,
  );

  return importedTables.map((table): TablePlan => {
    const tidied = tidyValues(
      table,
      [...(source.get(table) ?? []), ...(table === 'redirects' ? redirects.values() : [])],
      dateOrder,
      report,
    );
    const read = inShownOrder(table, tidied);
    giveIds(table, read);
    const linked = read.filter(({ place, values }) => {
      const refusal = deleted.has(`${table}/${String(values['id'])}`)
        ? 'it was deleted here, and only --with-deleted brings it back'
        : !link(table, values, known) && 'its category does not exist';
      if (refusal) report({ place, kind: 'skipped', text: refusal });
      return !refusal;
    });
    const rows = withoutRepeats(table, linked, report);
    keepOrder(table, rows);

    const existing = known.get(table) ?? [];
    const byId = new Map(existing.map((row) => [row['id'], row]));
    const byKey = new Map(
      existing.map((row) => [naturalKey(table, row) ?? row, String(row['id'])]),
    );
    const added = rows
      .filter(({ values }) => !byId.has(values['id']))
      .map(({ place, values }): PlannedRow => ({ place, values: { ...values } }));

    const named = new Set(rows.map(({ values }) => values['id']));
    const samples = samplesIn(table, stored).filter(({ id }) => !named.has(id));
    const wishFor = (name: string): string | undefined =>
      table === 'product_categories' ? tileSlug(tiles, name) : undefined;
    const staying = existing.filter((row) => !samples.some((sample) => sample === row));
    settleSlugs(table, added, staying, wishFor, report);
    for (const row of added) {
      const { place, values } = row;
      const sample = samples.find((one) => slugOf(table, one) === slugOf(table, values));
      row.replaces = sample?.id ?? byKey.get(naturalKey(table, values) ?? values);
      const other = sample ? 'the sample’s at its address' : 'the one that was here';
      if (row.replaces)
        report({ place, kind: 'changed', text: `it replaces ${other}, which goes to the trash` });
    }

    const replaced = new Set<unknown>(added.map(({ replaces }) => replaces));
    const kept = existing.filter(({ id }) => !replaced.has(id));
    const all = [...added.map(({ values }) => values), ...kept];
    known.set(table, all);
    const now = new Map(all.map((row) => [row['id'], row]));
    for (const row of redirectsFor(table, rows, now, report))
      redirects.set(row.values['from_path'], redirects.get(row.values['from_path']) ?? row);

    return {
      table,
      added,
      present: rows.flatMap((row) => {
        const found = byId.get(row.values['id']);
        return found ? { ...row, stored: found } : [];
      }),
    };
  });
}
