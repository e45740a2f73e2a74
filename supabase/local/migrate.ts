import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { App } from '@supabase/lite';
import type { PGlite } from '@supabase/lite/pglite';

interface Migration {
  file: string;
  version: string;
  name: string;
}

const migrationsFolder = join(import.meta.dirname, '../migrations');

async function runFile(database: Pick<PGlite, 'exec'>, file: string): Promise<void> {
  await database.exec(await readFile(file, 'utf8'));
}

export async function listMigrations(): Promise<Migration[]> {
  return (await readdir(migrationsFolder)).toSorted().flatMap((file) => {
    const [, version, name] = /^(\d+)_(.+)\.sql$/.exec(file) ?? [];
    return version && name ? { file, version, name } : [];
  });
}

/** Gives a new database the roles, schemas and grants that a new hosted project has. */
export async function provision(app: App, database: PGlite): Promise<void> {
  await runFile(database, join(import.meta.dirname, 'hosted-roles.sql'));
  await app.ensureSystemSchema();
  await runFile(database, join(import.meta.dirname, 'hosted-grants.sql'));
}

/** The migrations that the database lacks. Throws if it has one that this version does not know. */
export async function pendingMigrations(database: PGlite): Promise<Migration[]> {
  const { rows } = await database.query<{ version: string }>(
    'select version from supabase_migrations.schema_migrations order by version',
  );
  const known = await listMigrations();
  const unknown = rows.findLast((row) => !known.some(({ version }) => version === row.version));
  if (unknown)
    throw new Error(
      `The data folder belongs to a newer version of this project (it has migration ${unknown.version}), and was not changed. Update the project, or set DATA_DIR to a copy from before the upgrade.`,
    );
  return known.filter(({ version }) => !rows.some((row) => row.version === version));
}

/** Applies the pending migrations, each in its own transaction, as the Supabase CLI does. */
export async function migrate(database: PGlite): Promise<void> {
  for (const { file, version, name } of await pendingMigrations(database)) {
    await database.transaction(async (transaction) => {
      await runFile(transaction, join(migrationsFolder, file));
      await transaction.query(
        'insert into supabase_migrations.schema_migrations (version, name) values ($1, $2)',
        [version, name],
      );
    });
  }
}
