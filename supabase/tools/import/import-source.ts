import type { SupabaseClient } from '@supabase/supabase-js';
import { readDeleted, readTables } from '../stored.ts';
import type { DateOrder } from './dates.ts';
import { planImport } from './plan.ts';
import type { Source } from './source.ts';
import { writePlan } from './write-plan.ts';

type Options = Parameters<typeof writePlan>[2] & {
  dateOrder?: DateOrder | undefined;
  withDeleted?: boolean;
};

/** Anything that stops the whole import, such as an ambiguous date, does so before the first write. */
export async function importSource(
  service: SupabaseClient,
  source: Source,
  options: Options,
): Promise<{ added: number; present: number }> {
  const deleted = options.withDeleted ? new Set<string>() : await readDeleted(service);
  const plan = planImport(
    source,
    await readTables(service),
    deleted,
    options.dateOrder,
    options.report,
  );
  return {
    added: await writePlan(service, plan, options),
    present: plan.flatMap(({ present }) => present).length,
  };
}
