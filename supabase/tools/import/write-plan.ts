// Writes a few rows at a time, each after its pictures, so that an interrupted run keeps its work.
import { bucketOf } from '@joinery/shared/photos/photo-kinds';
import type { Fields } from '@joinery/shared/sync/protocol';
import { shorten } from '@joinery/shared/text/stored-text';
import type { PostgrestError, SupabaseClient } from '@supabase/supabase-js';
import type { Progress } from '../progress.ts';
import { pictureCopier, picturesIn, withPictures } from './copy-pictures.ts';
import type { Origin } from './fetch-picture.ts';
import type { PlannedRow, TablePlan } from './plan.ts';
import type { ImportedTable, Report } from './source.ts';

interface Options extends Origin {
  isDryRun: boolean;
  report: Report;
  progress: Progress;
}

const batchSize = 20;

/** Classes 22 and 23 are faults of the row. Anything else ends the run. */
function refusalIn(error: PostgrestError | null): string | undefined {
  if (error && !/^2[23]/.test(error.code))
    throw new Error(`The database answered: ${error.message}`);
  return error?.message;
}

/** Resolves to the number of rows added. */
export async function writePlan(
  service: SupabaseClient,
  plan: TablePlan[],
  { isDryRun, report, progress, ...origin }: Options,
): Promise<number> {
  const copy = pictureCopier(service, origin, isDryRun);

  async function withCopies(
    table: ImportedTable,
    place: string,
    row: Fields,
    addresses: string[],
  ): Promise<Fields> {
    const copies = new Map(
      await Promise.all(
        addresses.map(async (address) => [address, await copy(address, bucketOf(table))] as const),
      ),
    );
    for (const [address, { url, problem }] of copies) {
      const outcome =
        url === null ? 'is left out' : 'was not copied, and the next run will try again';
      if (problem)
        report({
          place,
          kind: 'changed',
          text: `the picture ${shorten(address, 200)} ${outcome}: ${problem}`,
        });
    }
    return withPictures(row, (address) => {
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

  async function add(table: ImportedTable, batch: PlannedRow[]): Promise<number> {
    const copied = await Promise.all(
      batch.map(async (row) => ({
        ...row,
        values: await withCopies(table, row.place, row.values, picturesIn(row.values)),
      })),
    );
    let added = 0;
    for (const row of copied) {
      const isEmptyPhoto = table.endsWith('_gallery') && row.values['image_url'] === null;
      const refusal = isEmptyPhoto
        ? 'it has no picture'
        : isDryRun
          ? undefined
          : await insert(table, row);
      if (refusal) report({ place: row.place, kind: 'skipped', text: refusal });
      else added++;
    }
    return added;
  }

  /** It may have been edited since, so only a picture still at its old address is touched. */
  async function finish(
    table: ImportedTable,
    { place, values, stored }: TablePlan['present'][number],
  ): Promise<void> {
    const old = new Set(picturesIn(values));
    const left = picturesIn(stored).filter((address) => old.has(address));
    const copied = await withCopies(table, place, stored, left);
    const changes = Object.entries(copied).filter(
      ([column, value]) => JSON.stringify(value) !== JSON.stringify(stored[column]),
    );
    if (changes.length > 0 && !isDryRun)
      refusalIn(
        (await service.from(table).update(Object.fromEntries(changes)).eq('id', stored['id']))
          .error,
      );
  }

  let total = 0;
  for (const { table, added, present } of plan) {
    for (let start = 0; start < added.length; start += batchSize) {
      total += await add(table, added.slice(start, start + batchSize));
      progress(table, Math.min(start + batchSize, added.length), added.length);
    }
    for (const row of present) await finish(table, row);
  }
  return total;
}
