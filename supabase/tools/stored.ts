// Reads a project's rows and lists its files, through the database's functions.
import {
  deletedSchema,
  filesSchema,
  ownFilesSchema,
  projectSchema,
  tablesSchema,
  type StoredFile,
  type Tables,
} from '@joinery/shared/backup/stored';
import type { SupabaseClient } from '@supabase/supabase-js';

export { countRows, enquiryIdOf, ownBuckets } from '@joinery/shared/backup/stored';
export { tablesSchema, type StoredFile, type Tables };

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
  return new Set(deletedSchema.parse(await call(service, 'deleted_rows')));
}

export async function latestMigration(service: SupabaseClient): Promise<string> {
  return projectSchema.parse(await call(service, 'project_health')).migration;
}

export async function listFiles(service: SupabaseClient): Promise<StoredFile[]> {
  return ownFilesSchema.parse(await call(service, 'stored_files'));
}

/** Like `listFiles`, with the thumbnails and the files of any other bucket. */
export async function listAllFiles(service: SupabaseClient): Promise<StoredFile[]> {
  return filesSchema.parse(await call(service, 'stored_files'));
}
