import { asObjects } from '@joinery/shared/content/stored-json';
import type { SupabaseClient } from '@supabase/supabase-js';
import { call, readDeleted, readTables } from '../stored.ts';
import { namingColumns } from './identify.ts';
import { planImport, type Before, type PlanOptions } from './plan.ts';
import type { Source } from './source.ts';
import { writePlan, type Totals, type WriteOptions } from './write-plan.ts';

async function readBefore(service: SupabaseClient, source: Source): Promise<Before> {
  const versions: Before['versions'] = new Map();
  // A respelt slug adds a redirect, whatever the files are.
  for (const table of new Set([...source.keys(), 'redirects'] as const)) {
    const columns = [...namingColumns(table), 'is_draft'];
    versions.set(table, asObjects(await call(service, 'row_versions', { table, columns })));
  }
  return { versions, stored: await readTables(service), deleted: await readDeleted(service) };
}

/** Anything that stops the whole import, such as an ambiguous date, does so before the first write. */
export async function importSource(
  service: SupabaseClient,
  source: Source,
  options: PlanOptions & WriteOptions,
): Promise<Totals> {
  return writePlan(
    service,
    planImport(source, await readBefore(service, source), options),
    options,
  );
}
