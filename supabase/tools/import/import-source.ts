import { asObjects } from '@joinery/shared/content/stored-json';
import { translatedColumns } from '@joinery/shared/content/translation';
import type { SupabaseClient } from '@supabase/supabase-js';
import { call, readDeleted, readTables } from '../stored.ts';
import { namingColumns } from './identify.ts';
import { planImport, type Before, type PlanOptions } from './plan.ts';
import { withProjectParts } from './project-parts.ts';
import type { Source } from './source.ts';
import { writePlan, type Totals, type WriteOptions } from './write-plan.ts';

async function readBefore(service: SupabaseClient, source: Source): Promise<Before> {
  const versions: Before['versions'] = new Map();
  // Always read redirects, since a corrected slug adds one even if no file has any.
  for (const table of new Set([...source.keys(), 'redirects'] as const)) {
    const arabic = translatedColumns(table)
      .map((field) => field.arabic)
      .filter((column) => source.get(table)?.some(({ values }) => values[column]));
    const columns = [...namingColumns(table), 'is_draft', ...arabic];
    versions.set(table, asObjects(await call(service, 'row_versions', { table, columns })));
  }
  return { versions, stored: await readTables(service), deleted: await readDeleted(service) };
}

/** Plans first, so a fault that stops the import, such as an ambiguous date, writes nothing. */
export async function importSource(
  service: SupabaseClient,
  given: Source,
  options: PlanOptions & WriteOptions,
): Promise<Totals> {
  const source = withProjectParts(given);
  return writePlan(
    service,
    planImport(source, await readBefore(service, source), options),
    options,
  );
}
