// The two steps of .github/workflows/backup.yml. Others may read its log, so nothing that it prints
// names a file or quotes a row.
import { join } from 'node:path';
import { datedName } from '@joinery/shared/backup/archive';
import { count } from '@joinery/shared/text/count';
import { leaveNote, recordNote } from '@joinery/supabase/tools/backup/backup-note';
import { encryptWith } from '@joinery/supabase/tools/backup/encryption';
import { writeBackup } from '@joinery/supabase/tools/backup/write-backup';
import { printProgress } from '@joinery/supabase/tools/progress';
import { DatabaseRefusal, latestMigration } from '@joinery/supabase/tools/stored';
import { connect } from './connect.ts';
import { readArguments } from './read-arguments.ts';
import { runCommand, typedPath } from './run-command.ts';
import { readSettings, type Settings } from './settings.ts';

type Step = (settings: Settings, folder: string, owner: AsyncDisposableStack) => Promise<void>;

function withoutDetails(error: unknown): never {
  if (error instanceof DatabaseRefusal) throw error;
  const code = error instanceof Error && 'code' in error ? ` (${String(error.code)})` : '';
  throw new Error(
    `The backup could not be finished${code}. To see why, download a backup from the admin.`,
  );
}

const write: Step = async (settings, folder, owner) => {
  if (settings.backupPassphrase === undefined)
    throw new Error('Set BACKUP_PASSPHRASE. This job never writes a backup that is not encrypted.');
  const encrypt = encryptWith(settings.backupPassphrase);
  const { service } = await connect(settings, owner);
  // This reads no content, so its failure, such as a wrong key, can be shown in full.
  await latestMigration(service);

  const file = join(folder, `${datedName('backup')}.age`);
  const written = await writeBackup(service, file, owner, printProgress(), { encrypt }).catch(
    withoutDetails,
  );
  await leaveNote(folder, 'job', written);
  console.log(`Encrypted ${count(written.rows, 'row')} and ${count(written.files, 'file')}.`);
};

const record: Step = async (settings, folder, owner) => {
  const note = await recordNote((await connect(settings, owner)).service, folder);
  if (!note) throw new Error(`No backup was written to ${folder}.`);
  if (note.missing > 0)
    throw new Error(
      `The backup was kept, but lacks ${count(note.missing, 'file')} that Storage lists but did not give. To see which, download a backup from the admin.`,
    );
  console.log('Today now shows this backup.');
};

await runCommand(async (owner) => {
  const usage = 'npm run backup:job -- write|record <folder>';
  const [name, folder] = readArguments(usage, [], 2).positionals;
  if ((name !== 'write' && name !== 'record') || !folder) throw new Error(`Usage: ${usage}`);
  const settings = readSettings();
  if (!settings.project) throw new Error('Set SUPABASE_URL and SUPABASE_PUBLISHABLE_KEY.');
  await { write, record }[name](settings, typedPath(folder), owner);
});
