// Each way that a backup is made, and the proof that one restores whole. The tests run this on a
// small project, and the bench on one of ten times the usual size.
import assert from 'node:assert/strict';
import { createWriteStream, globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { writeArchive } from '@joinery/shared/backup/write-archive';
import { fileStorage } from '@joinery/supabase/local/file-storage';
import { backUpToday } from '@joinery/supabase/tools/backup/daily-backups';
import { listFiles, readTables } from '@joinery/supabase/tools/stored';
import { runStep, secretsOf, uploadedFrom } from './backup-job.ts';
import { emptyProject } from './backups.ts';
import { runCommand } from './stack.ts';

async function succeeds(command) {
  const [status, output] = await command;
  assert.equal(status, 0, output);
}

/** Each writes a backup into `folder`, and resolves to its file. */
export const backupKinds = {
  async command(backend, folder) {
    const file = join(folder, 'command.tar.gz');
    await succeeds(runCommand('backup', secretsOf(backend), [file]));
    return file;
  },
  async daily({ service }, folder) {
    await using owner = new AsyncDisposableStack();
    await backUpToday(service, folder, owner);
    return join(folder, globSync('daily-*', { cwd: folder })[0]);
  },
  async job(backend, folder) {
    await succeeds(runStep('Write the encrypted backup', secretsOf(backend), folder));
    return uploadedFrom(folder)[0];
  },
  async download({ admin }, folder) {
    const file = join(folder, 'download.tar.gz');
    const source = {
      attempts: 1,
      read: async (name) =>
        (await admin.rpc('read_for_backup', { request: { name } }).throwOnError()).data,
      async download({ bucket, key }) {
        const { data, error } = await admin.storage.from(bucket).download(key);
        return error ?? { bytes: await data.bytes(), type: data.type };
      },
    };
    const options = { signal: new AbortController().signal, progress() {} };
    await writeArchive(source, Writable.toWeb(createWriteStream(file)), options);
    return file;
  },
};

/** Every row, and every file's bytes. Those are read from the disk, which is much faster. */
export async function contentOf({ service, dataDir }) {
  const disk = fileStorage(join(dataDir, 'backend/storage'));
  const files = [];
  for (const { bucket, key, type } of await listFiles(service))
    files.push({ bucket, key, type, bytes: (await disk.getObject(bucket, key)).body });
  return { tables: await readTables(service), files };
}

/** Empties the project, its disk included, and runs `npm run restore` on it. */
export async function restoreFromNothing(backend, file) {
  await emptyProject(backend.query);
  rmSync(join(backend.dataDir, 'backend/storage'), { recursive: true, force: true });
  await succeeds(runCommand('restore', secretsOf(backend), [file]));
}
