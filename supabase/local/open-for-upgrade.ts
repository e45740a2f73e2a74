import { constants, cp, mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { PgliteConnection } from '@supabase/lite/pglite';
import { openDatabase } from './database.ts';
import { pendingMigrations } from './migrate.ts';

/** Copies the project into a folder that works as `DATA_DIR`. It is renamed once it is complete. */
async function keepCopy(folder: string): Promise<string> {
  const moment = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  const copy = join(dirname(folder), `before-upgrade-${moment}Z`);
  const unfinished = join(dirname(folder), 'unfinished-copy');
  await rm(unfinished, { recursive: true, force: true });
  await mkdir(unfinished, { mode: 0o700 });
  await cp(folder, join(unfinished, 'backend'), {
    recursive: true,
    dereference: true,
    mode: constants.COPYFILE_FICLONE,
  });
  await rename(unfinished, copy);
  return copy;
}

/** Opens a project's database. If migrations are about to change it, the project is copied first. */
export async function openForUpgrade(folder: string): Promise<PgliteConnection> {
  const database = join(folder, 'database');
  const connection = await openDatabase(database);
  const pending = await pendingMigrations(connection.driver).catch(async (error: unknown) => {
    await connection.close();
    throw error;
  });
  if (pending.length === 0) return connection;

  await connection.close();
  console.log(
    `Upgrading the data folder. A copy from before the upgrade is in ${await keepCopy(folder)}`,
  );
  return openDatabase(database);
}
