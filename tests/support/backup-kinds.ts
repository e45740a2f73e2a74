// Each way that a backup is made, and the proof that one restores whole. The tests run this on a
// small project, and the bench on one of ten times the usual size.
import assert from 'node:assert/strict';
import { createWriteStream, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { writeArchive } from '@joinery/shared/backup/write-archive';
import { fileStorage } from '@joinery/supabase/local/file-storage';
import { backUpDay } from '@joinery/supabase/tools/backup/daily-backups';
import { listFiles, readTables } from '@joinery/supabase/tools/stored';
import { backupSource } from '../../admin-pwa/src/data/backend/backup-source.ts';
import { connect } from '../../admin-pwa/src/data/backend/connection.ts';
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
  async daily(backend, folder) {
    await using owner = new AsyncDisposableStack();
    await backUpDay(backend, folder, '2026-03-09', owner);
    return join(folder, 'daily-2026-03-09.tar.gz');
  },
  async job(backend, folder) {
    await succeeds(runStep('Write the encrypted backup', secretsOf(backend), folder));
    return uploadedFrom(folder)[0];
  },
  async download({ admin, apiUrl, publishableKey }, folder) {
    const file = join(folder, 'download.tar.gz');
    const { signal } = new AbortController();
    const accessToken = async () => (await admin.auth.getSession()).data.session.access_token;
    const server = connect({ apiUrl, publishableKey, accessToken, onTokenRefused() {}, fetch });
    const [source, options] = [backupSource(server, signal), { signal, progress() {} }];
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
