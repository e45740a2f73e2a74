// Reads a project's rows and lists its files, through the database's functions.
import { publicBuckets } from '@joinery/shared/photos/photo-kinds';
import { attachmentsBucket } from '@joinery/shared/sales/enquiries/enquiry';
import type { SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';

export const tablesSchema = z.record(z.string(), z.array(z.looseObject({ id: z.string() })));
export type Tables = z.infer<typeof tablesSchema>;

const fileSchema = z.object({
  bucket: z.string(),
  key: z.string(),
  createdAt: z.string(),
  bytes: z.number().nullable(),
  type: z.string().nullable(),
});
export type StoredFile = z.infer<typeof fileSchema>;

export const ownBuckets = [...publicBuckets, attachmentsBucket];

/** The database refused the call, so it is certain that nothing changed. */
export class DatabaseRefusal extends Error {}

export async function call(
  service: SupabaseClient,
  name: string,
  request?: object,
): Promise<unknown> {
  const { data, error } = await service.rpc(name, request && { request });
  if (error?.code === 'PGRST202')
    throw new DatabaseRefusal('The database lacks some migrations. Run npm run doctor.');
  if (error?.code) throw new DatabaseRefusal(`The database answered: ${error.message}`);
  if (error) throw new Error(`The request to the database failed: ${error.message}`);
  return data;
}

export async function readTables(service: SupabaseClient): Promise<Tables> {
  return tablesSchema.parse(await call(service, 'export_content'));
}

/** The deleted rows, each as "table/id". */
export async function readDeleted(service: SupabaseClient): Promise<Set<string>> {
  return new Set(z.array(z.string()).parse(await call(service, 'deleted_rows')));
}

export async function latestMigration(service: SupabaseClient): Promise<string> {
  const health = z.object({ migrations: z.array(z.string()) });
  const { migrations } = health.parse(await call(service, 'project_health'));
  return migrations.toSorted().at(-1) ?? '';
}

/** Lists the files in our buckets. Any other bucket in the project is ignored. */
export async function listFiles(service: SupabaseClient): Promise<StoredFile[]> {
  return z
    .array(fileSchema)
    .parse(await call(service, 'stored_files'))
    .filter(({ bucket }) => ownBuckets.includes(bucket));
}

/** The enquiry that a file in the attachments bucket belongs to. */
export function enquiryIdOf({ key }: { key: string }): string {
  return key.split('/')[0] ?? '';
}

export function countRows(tables: Tables): number {
  return Object.values(tables).flat().length;
}
