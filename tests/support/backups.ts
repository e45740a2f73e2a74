import { readBackup } from '@joinery/supabase/tools/backup/read-backup';
import { requireMigration, restoreBackup } from '@joinery/supabase/tools/backup/restore-backup';
import { writeBackup } from '@joinery/supabase/tools/backup/write-backup';
import { listFiles, readTables } from '@joinery/supabase/tools/stored';
import { temporaryFolder } from './stack.ts';

/** Every row, and every file as text. */
export async function everythingIn(service) {
  const files = [];
  for (const { bucket, key, type } of await listFiles(service)) {
    files.push([
      bucket,
      key,
      type,
      await (await service.storage.from(bucket).download(key)).data.text(),
    ]);
  }
  return { tables: await readTables(service), files };
}

/** Leaves the project as a new one is, but for its accounts. */
export async function emptyProject(query) {
  for (const { name } of await query('select private.content_tables() as name'))
    await query(`delete from public.${name}`);
  for (const table of ['sync.log', 'storage.objects']) await query(`delete from ${table}`);
}

export async function backUp(service, file) {
  await using owner = new AsyncDisposableStack();
  return await writeBackup(service, file, owner, () => {});
}

/** Resolves to what the archive held. `alter` may change that first. */
export async function restore(service, file, { alter = () => {}, ...options } = {}) {
  using work = temporaryFolder();
  await using owner = new AsyncDisposableStack();
  const backup = await readBackup(file, work.path);
  alter(backup);
  await requireMigration(service, backup.manifest);
  const quiet = { progress() {}, onStage() {} };
  await restoreBackup(service, backup, { owner, ...quiet, withErased: false, ...options });
  return backup;
}
