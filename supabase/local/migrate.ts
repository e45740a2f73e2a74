import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { App } from '@supabase/lite';
import type { PGlite } from '@supabase/lite/pglite';

const migrationsFolder = join(import.meta.dirname, '../migrations');

async function runFile(database: Pick<PGlite, 'exec'>, file: string): Promise<void> {
  await database.exec(await readFile(file, 'utf8'));
}

export async function listMigrations(): Promise<{ file: string; version: string; name: string }[]> {
  return (await readdir(migrationsFolder)).toSorted().flatMap((file) => {
    const [, version, name] = /^(\d+)_(.+)\.sql$/.exec(file) ?? [];
    return version && name ? { file, version, name } : [];
  });
}

/** Brings a new database to where a new hosted project starts. */
export async function provision(app: App, database: PGlite): Promise<void> {
  await runFile(database, join(import.meta.dirname, 'hosted-roles.sql'));
  await app.ensureSystemSchema();
  await runFile(database, join(import.meta.dirname, 'hosted-grants.sql'));
}

/** Applies the migrations not yet recorded, each whole or not at all, as the Supabase CLI does. */
export async function migrate(database: PGlite): Promise<void> {
  const { rows } = await database.query<{ version: string }>(
    'select version from supabase_migrations.schema_migrations',
  );
  const applied = new Set(rows.map((row) => row.version));

  for (const { file, version, name } of await listMigrations()) {
    if (applied.has(version)) continue;
    await database.transaction(async (transaction) => {
      await runFile(transaction, join(migrationsFolder, file));
      await transaction.query(
        'insert into supabase_migrations.schema_migrations (version, name) values ($1, $2)',
        [version, name],
      );
    });
  }
}
