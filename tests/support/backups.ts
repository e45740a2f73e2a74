import { readBackup } from '@joinery/supabase/tools/backup/read-backup';
import { restoreBackup } from '@joinery/supabase/tools/backup/restore-backup';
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

/** Resolves to what the archive held. */
export async function restore(service, file) {
  using work = temporaryFolder();
  const backup = await readBackup(file, work.path);
  await restoreBackup(service, backup, () => {});
  return backup;
}
