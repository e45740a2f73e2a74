// Writes a few rows at a time, each after its pictures, so that an interrupted run keeps its work.
import { isDeepStrictEqual } from 'node:util';
import { bucketOf, columnsOf } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import { firstText, shorten } from '@joinery/shared/text/stored-text';
import type { PostgrestError, SupabaseClient } from '@supabase/supabase-js';
import { pick, pickBy } from 'es-toolkit/object';
import type { Progress } from '../progress.ts';
import { call } from '../stored.ts';
import { cleanCopies } from './clean-copies.ts';
import { copyPdf } from './copy-pdf.ts';
import { pictureCopier, picturesIn, withPictures } from './copy-pictures.ts';
import type { Origin } from './fetch-picture.ts';
import { changesTo } from './merge.ts';
import type { PlannedRow, PresentRow, TablePlan } from './plan.ts';
import type { ImportedTable, Report } from './source.ts';
import { tidyWords } from './tidy-values.ts';

export interface Totals {
  added: number;
  updated: number;
  present: number;
}

export interface WriteOptions extends Origin {
  isDryRun: boolean;
  report: Report;
  progress: Progress;
  /** Counted up as rows are written, so that a run that is cut short can say how far it got. */
  totals?: Totals;
}

const batchSize = 20;

/** Returns the message if the row is at fault (SQLSTATE class 22 or 23). Throws any other error. */
function refusalIn(error: PostgrestError | null): string | undefined {
  if (error && !/^2[23]/.test(error.code))
    throw new Error(`The database answered: ${error.message}`);
  return error?.message;
}

/** The columns that 0.1.0 stored with the file's entities and shortcodes, if nobody has edited them. */
function tidiedWords(table: ImportedTable, { exported = {}, stored }: PresentRow): Fields {
  const withoutPictures = (row: Fields): Fields => withPictures(table, row, () => '');
  const [then, now] = [withoutPictures(exported), withoutPictures(stored)];
  const untouched = pick(
    stored,
    Object.keys(then).filter((column) => then[column] === now[column]),
  );
  // The stored text is tidied, and not replaced, since it has the addresses of the copied pictures.
  const changed = Object.keys(tidyWords(table, untouched, []));
  return Object.fromEntries(changed.map((column) => [column, untouched[column] ?? null]));
}

export async function writePlan(
  service: SupabaseClient,
  plan: TablePlan[],
  {
    isDryRun,
    report,
    progress,
    totals = { added: 0, updated: 0, present: 0 },
    ...origin
  }: WriteOptions,
): Promise<Totals> {
  const copy = pictureCopier(service, origin, isDryRun);

  async function withCopies(
    table: ImportedTable,
    place: string,
    row: Fields,
    addresses = picturesIn(table, row),
  ): Promise<Fields> {
    const copies = new Map(
      await Promise.all(
        addresses.map(async (address) => [address, await copy(address, bucketOf(table))] as const),
      ),
    );
    for (const [address, { url, problem, wasAnimated }] of copies) {
      if (wasAnimated) {
        const text = `the picture ${shorten(address, 200)} is animated, and only its first frame is kept`;
        report({ place, kind: 'changed', text });
      }
      const outcome =
        url === null ? 'is left out' : 'was not copied, and the next run will try again';
      if (problem)
        report({
          place,
          kind: 'changed',
          text: `the picture ${shorten(address, 200)} ${outcome}: ${problem}`,
        });
    }
    return withPictures(table, row, (address) => {
      const url = copies.get(address)?.url;
      return url === undefined ? address : url;
    });
  }

  async function insert(
    table: ImportedTable,
    { values, replaces }: PlannedRow,
  ): Promise<string | undefined> {
    const { error } = await (replaces
      ? service.rpc('replace_row', { request: { table, id: replaces, values } })
      : service.from(table).insert(values));
    return refusalIn(error);
  }

  /** Puts a copy in place of each PDF. Returns the reason if one cannot be had. */
  async function copyPdfs(table: ImportedTable, values: Fields): Promise<string | undefined> {
    for (const { column } of columnsOf(table, 'pdf')) {
      const address = firstText(values[column]);
      if (address === undefined) return `it has no ${column}`;
      const copied = await copyPdf(service, address, origin, isDryRun);
      if ('problem' in copied) return `${shorten(address, 200)} was not copied: ${copied.problem}`;
      values[column] = copied.url;
    }
    return undefined;
  }

  async function add(table: ImportedTable, batch: PlannedRow[]): Promise<void> {
    const copied = await Promise.all(
      batch.map(async (row) => ({
        ...row,
        values: await withCopies(table, row.place, row.values),
      })),
    );
    for (const row of copied) {
      const lacksPicture = columnsOf(table, 'picture').some(
        ({ column, required }) => required === true && row.values[column] === null,
      );
      const refusal = lacksPicture
        ? 'it has no picture'
        : ((await copyPdfs(table, row.values)) ??
          (isDryRun ? undefined : await insert(table, row)));
      if (refusal) report({ place: row.place, kind: 'skipped', text: refusal });
      else totals.added++;
    }
  }

  async function update(
    table: ImportedTable,
    { place, stored }: PresentRow,
    changes: Fields,
  ): Promise<boolean> {
    if (Object.keys(changes).length === 0 || isDryRun) return true;
    const refusal = refusalIn(
      (await service.from(table).update(changes).eq('id', stored['id'])).error,
    );
    if (refusal) report({ place, kind: 'skipped', text: refusal });
    return !refusal;
  }

  /**
   * Finishes a row that an earlier run stored, by copying the pictures that are still at their old
   * addresses, tidying words that are still as the file has them, and adding the Arabic that it
   * lacks. The owner may have edited the row since, so its other values are left alone.
   */
  async function finish(table: ImportedTable, row: PresentRow): Promise<void> {
    const { place, values, stored, becomesDraft } = row;
    const old = new Set(picturesIn(table, values));
    const tidied = { ...tidiedWords(table, row), ...row.arabic };
    const left = picturesIn(table, { ...stored, ...tidied }).filter((address) => old.has(address));
    const copied = await withCopies(table, place, { ...stored, ...tidied }, left);
    const changes = pickBy(copied, (value, column) => !isDeepStrictEqual(value, stored[column]));
    if (!(await update(table, row, { ...changes, ...(becomesDraft && { is_draft: true }) })))
      return;
    totals[becomesDraft || Object.keys(tidied).length > 0 ? 'updated' : 'present']++;
  }

  async function recordDeleted(table: ImportedTable, ids: string[]): Promise<void> {
    if (!isDryRun && ids.length > 0)
      await call(service, 'record_deleted', { rows: ids.map((id) => `${table}/${id}`) });
  }

  async function merge(table: ImportedTable, row: PresentRow): Promise<void> {
    const { place, values, stored } = row;
    const changes = changesTo(stored, await withCopies(table, place, values));
    if (!(await update(table, row, changes))) return;
    await recordDeleted(table, [String(values['id'])]);
    if (Object.keys(changes).length === 0) {
      totals.present++;
      return;
    }
    totals.updated++;
    const text = `it changes ${Object.keys(changes).join(', ')} in the one that is here. History has the earlier version`;
    report({ place, kind: 'changed', text });
  }

  for (const { table, added, present, merged, statusMarks } of plan) {
    for (let start = 0; start < added.length; start += batchSize) {
      await add(table, added.slice(start, start + batchSize));
      progress(table, Math.min(start + batchSize, added.length), added.length);
    }
    for (const row of present) await finish(table, row);
    for (const row of merged) await merge(table, row);
    await recordDeleted(table, statusMarks);
  }
  if (!isDryRun) await cleanCopies(service);
  return totals;
}
