// Decides what to write. Nothing here reaches the network, so a dry run sees what a real one would.
import { hasColumn, hasDrafts } from '@joinery/shared/content/content-types';
import { derivedId } from '@joinery/shared/content/derived-id';
import { links } from '@joinery/shared/content/links';
import { recordName } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { omit } from 'es-toolkit/object';
import type { Tables } from '../stored.ts';
import type { DateOrder } from './dates.ts';
import { fitLengths } from './fit-lengths.ts';
import { columnNamed } from './headings.ts';
import { identify, naturalKey, numbered, numberId, type NumberedRow } from './identify.ts';
import { redirectsFor, tileSlug } from './keep-addresses.ts';
import { inShownOrder, keepOrder } from './keep-order.ts';
import { linker, type PlannedTable } from './link.ts';
import { differsInWords, missingArabic } from './merge.ts';
import { pagesNeeded, settleTradePage } from './page-names.ts';
import { readRedirects, reportUnused } from './read-redirects.ts';
import { samplesIn } from './samples.ts';
import { schedule } from './schedule.ts';
import { settleSlugs, slugOf } from './settle-slugs.ts';
import {
  importedTables,
  type ImportedTable,
  type Report,
  type Source,
  type SourceRow,
} from './source.ts';
import { tidyValues } from './tidy-values.ts';

/** What the project holds before the import. */
export interface Before {
  stored: Tables;
  /** The deleted rows, each as "table/id". */
  deleted: Set<string>;
  /** Every version of each table's rows, including deleted rows. */
  versions: Map<ImportedTable, Fields[]>;
}

export interface PlanOptions {
  dateOrder?: DateOrder | undefined;
  withDeleted?: boolean;
  /** The addresses of this site and the older one. A redirect to either leads to a page here. */
  ownSites?: string[];
  report: Report;
}

export interface PlannedRow extends SourceRow {
  /** The id of the sample row that this one replaces. */
  replaces?: string | undefined;
}

/** A row of a file, with the stored row that it matches. */
export interface PresentRow extends SourceRow {
  /** The file's translations that the stored row lacks, with their digests. */
  arabic?: Fields;
  stored: Fields;
  /** True if the stored row is published, though the file says that it should not be. */
  becomesDraft?: boolean;
}

export interface TablePlan {
  table: ImportedTable;
  added: PlannedRow[];
  present: PresentRow[];
  /** Rows to merge into the stored row that has the same natural key. */
  merged: PresentRow[];
  /**
   * Markers that a row's status has been applied, so that it is applied only once. They are
   * recorded as deleted ids once the table is written.
   */
  statusMarks: string[];
}

function withoutRepeats(table: ImportedTable, rows: NumberedRow[], report: Report): NumberedRow[] {
  const places = new Map<unknown, string>();
  return rows.filter((row) => {
    const { place, values } = row;
    const keys = [row.numberId, naturalKey(table, values)].filter((key) => key !== undefined);
    const first = keys.map((key) => places.get(key)).find(Boolean);
    if (first) report({ place, kind: 'skipped', text: `it is the same record as ${first}` });
    else for (const key of keys) places.set(key, place);
    return !first;
  });
}

/** Fits a row to its limits, and makes it a draft if it was unpublished. False if it is skipped. */
function isAdmitted(table: ImportedTable, row: SourceRow, report: Report): boolean {
  const { place, values, withheld } = row;
  const changes: string[] = [];
  let refusal = fitLengths(table, values, changes);
  const scheduling = hasColumn(table, 'publish_at') ? schedule(row) : undefined;
  if (withheld && (withheld.isBinned || !hasDrafts(table))) {
    refusal = `${withheld.cell}, so it was not published`;
  } else if (scheduling) {
    changes.push(scheduling);
  } else if (withheld) {
    values['is_draft'] = true;
    changes.push(`${withheld.cell}, so it is a draft`);
  }
  if (refusal) report({ place, kind: 'skipped', text: refusal });
  else for (const text of changes) report({ place, kind: 'changed', text });
  return !refusal;
}

/** Sorts a table's rows into those to add, those already stored, and those to merge. */
function sortOut(
  table: ImportedTable,
  rows: NumberedRow[],
  { stored, deleted, versions }: Before,
  { withDeleted, report }: PlanOptions,
): TablePlan {
  const existing: Fields[] = stored[table] ?? [];
  const byId = new Map(existing.map((row) => [row['id'], row]));
  const byKey = new Map(existing.map((row) => [naturalKey(table, row) ?? row, row]));
  const isDeleted = (id: unknown): boolean => deleted.has(`${table}/${String(id)}`);
  const held = versions.get(table) ?? [];
  const heldById = Map.groupBy(held, ({ id }) => id);
  const unsure = identify(table, rows, held, (id) => byId.has(id) || isDeleted(id));

  const plan: TablePlan = { table, added: [], present: [], merged: [], statusMarks: [] };
  for (const row of rows) {
    const { place, values, withheld } = row;
    const oneOfAKind = byKey.get(naturalKey(table, values) ?? values);
    const same = byId.get(values['id']) ?? (isDeleted(values['id']) ? oneOfAKind : undefined);
    const statusMark = derivedId(table, 'status', String(values['id']));
    const isStatusNew = withheld && hasDrafts(table) && !isDeleted(statusMark);
    if (isStatusNew && values['id'] === row.numberId) plan.statusMarks.push(statusMark);

    if (same) {
      const ignore = (text: string): void => report({ place, kind: 'ignored', text });
      // Version 0.1.0 read no status but `is_draft`, so it may have published this row by mistake.
      // But if the row has been a draft here, or an earlier run applied its status, the owner
      // published it on purpose.
      const becomesDraft =
        isStatusNew === true &&
        same['id'] === row.numberId &&
        columnNamed(table, withheld.heading) === undefined &&
        (heldById.get(same['id']) ?? []).every(({ is_draft }) => is_draft === false);
      const history = withDeleted ? [] : (heldById.get(same['id']) ?? []);
      const { values: arabic, emptied } = missingArabic(table, same, values, history);
      const { exported } = row;
      plan.present.push({ place, values, exported, stored: same, becomesDraft, arabic });
      for (const column of emptied)
        ignore(`its ${column} was emptied here, and only --with-deleted brings it back`);
      if (becomesDraft)
        report({ place, kind: 'changed', text: `${withheld.cell}, so it becomes a draft` });
      else if (withheld && !('is_draft' in same))
        ignore(`${withheld.cell}, but it is on this site already. Delete it in the admin`);
      else if (withheld && !same['is_draft'])
        ignore(`${withheld.cell}, but it has been published here since, so it is left alone`);
      else if (
        oneOfAKind &&
        differsInWords(table, { ...values, ...omit(same, emptied), ...arabic }, values)
      )
        ignore(
          'it was imported before, and the one that is here differs, so that is left alone. Change it in the admin',
        );
      else if (unsure.has(row))
        ignore(
          `is it the same as “${recordName(table, same)}”, which is here already? That is left alone. If it is another record, give it a new UUID as its id`,
        );
    } else if (!withDeleted && isDeleted(values['id'])) {
      const text = 'it was deleted here, and only --with-deleted brings it back';
      report({ place, kind: 'skipped', text });
    } else if (isAdmitted(table, row, report)) {
      if (oneOfAKind) plan.merged.push({ place, values, stored: oneOfAKind });
      else plan.added.push({ place, values });
    }
  }
  return plan;
}

export function planImport(source: Source, before: Before, options: PlanOptions): TablePlan[] {
  const { dateOrder, ownSites = [], report } = options;
  const planned = new Map<ImportedTable, PlannedTable>();
  const redirects = new Map<unknown, SourceRow>();
  const listingIds = new Map<SourceRow['listCells'], unknown>();
  const tiles = tidyValues(
    'home_products',
    source.get('home_products') ?? [],
    dateOrder,
    () => undefined,
  );

  return importedTables.map((table): TablePlan => {
    const given = source.get(table) ?? [];
    const existing = before.stored[table] ?? [];
    let tidied = tidyValues(table, given, dateOrder, report);
    if (table === 'redirects')
      tidied = [...readRedirects(tidied, existing, ownSites, report), ...redirects.values()];
    if (table === 'pages')
      tidied.push(...pagesNeeded(source, [...existing, ...tidied.map(({ values }) => values)]));
    const read = numbered(table, inShownOrder(table, tidied));
    const link = linker(links[table], planned);
    const linked = read.filter(({ place, values, listedIn }) => {
      // What a project lists goes with it. If it was skipped, that has been reported.
      if (listedIn && !listingIds.has(listedIn)) return false;
      if (listedIn) values['project_id'] = listingIds.get(listedIn);
      const changes: string[] = [];
      const refusal = link(values, changes);
      if (hasColumn(table, 'trade')) settleTradePage(values, planned.get('pages')?.rows);
      if (refusal) report({ place, kind: 'skipped', text: refusal });
      else for (const text of changes) report({ place, kind: 'changed', text });
      return !refusal;
    });
    const rows = withoutRepeats(table, linked, report);
    const plan = sortOut(table, rows, before, options);
    keepOrder(table, rows);
    // Copy the values, since the redirects need the file's original slugs from `rows`.
    const added = plan.added.map((row): PlannedRow => ({ ...row, values: { ...row.values } }));

    const named = new Set(rows.map(({ values }) => values['id']));
    const samples = samplesIn(table, before.stored).filter(({ id }) => !named.has(id));
    const wishFor = (name: string): string | undefined =>
      table === 'product_categories' ? tileSlug(tiles, name) : undefined;
    const staying = existing.filter((row) => !samples.includes(row));
    settleSlugs(table, added, staying, wishFor, report);
    for (const row of added) {
      row.replaces = samples.find((one) => slugOf(table, one) === slugOf(table, row.values))?.id;
      const text = 'it replaces the sample’s at its address, which goes to the trash';
      if (row.replaces) report({ place: row.place, kind: 'changed', text });
    }

    const replaced = new Set<unknown>(added.map(({ replaces }) => replaces));
    const all = [
      ...added.map(({ values }) => values),
      ...existing.filter(({ id }) => !replaced.has(id)),
    ];
    const now = new Map(all.map((row) => [row['id'], row]));
    // A page that is merged into the one that is here goes by that one's id.
    const storedIds = new Map(
      [...plan.present, ...plan.merged].map(({ values, stored }) => [values['id'], stored['id']]),
    );
    const idHere = ({ values }: SourceRow): unknown => storedIds.get(values['id']) ?? values['id'];
    for (const row of rows) if (now.has(idHere(row))) listingIds.set(row.listCells, idHere(row));
    planned.set(table, {
      rows: all,
      inFile: rows.map((row) => ({ ...row.values, id: idHere(row) })),
      withheld: rows.flatMap(({ values, withheld }) =>
        withheld && !now.has(values['id']) ? [values] : [],
      ),
      idsInFile: new Map<string, unknown>([
        ...given.map(({ values }) => [numberId(table, String(values['id'])), undefined] as const),
        ...rows.map((row) => [row.numberId, idHere(row)] as const),
      ]),
    });
    // Visitors can read redirects, so none may name a row that they cannot see.
    const shown = rows.filter(
      ({ values: { id }, withheld }) => !withheld && now.has(id) && !now.get(id)?.['publish_at'],
    );
    for (const row of redirectsFor(table, shown, now, report))
      redirects.set(row.values['from_path'], redirects.get(row.values['from_path']) ?? row);
    if (table === 'redirects' && given.length > 0)
      reportUnused(added, (name) => planned.get(name)?.rows ?? [], report);

    return { ...plan, added };
  });
}
