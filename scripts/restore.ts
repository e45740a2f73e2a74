import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { count } from '@joinery/shared/text/count';
import { errorMessage } from '@joinery/shared/text/error-message';
import { datedName } from '@joinery/shared/backup/archive';
import { readBackup } from '@joinery/supabase/tools/backup/read-backup';
import {
  nothingRestored,
  requireMigration,
  restoreBackup,
} from '@joinery/supabase/tools/backup/restore-backup';
import { writeBackup } from '@joinery/supabase/tools/backup/write-backup';
import { printProgress } from '@joinery/supabase/tools/progress';
import { countRows, readTables } from '@joinery/supabase/tools/stored';
import { addThumbnails } from '@joinery/supabase/tools/thumbnails';
import { workFolder } from '@joinery/supabase/tools/work-folder';
import { connect } from './connect.ts';
import { readArguments } from './read-arguments.ts';
import { runCommand, typedPath } from './run-command.ts';
import { readSettings } from './settings.ts';

/** Asks for confirmation. If there is no input to read, the answer is no. */
async function agrees(question: string): Promise<boolean> {
  console.log(`${question} Type yes to go on.`);
  using lines = createInterface({ input: process.stdin });
  for await (const line of lines) return /^y(es)?$/i.test(line.trim());
  return false;
}

await runCommand(async (owner, ifCutShort) => {
  const usage = 'npm run restore -- <file> [--yes] [--with-deleted]';
  const { positionals, values } = readArguments(usage, ['yes', 'with-deleted'], 1);
  const [file] = positionals;
  if (file === undefined) throw new Error(`Usage: ${usage}`);
  let outcome = nothingRestored;
  ifCutShort(() => outcome);
  const failWithOutcome = (error: unknown): never => {
    throw new Error(`${errorMessage(error)}\n${outcome}`);
  };
  const settings = readSettings();
  const { path } = owner.use(workFolder());
  const backup = await readBackup(typedPath(file), path, settings.backupPassphrase);

  const { service } = await connect(settings, owner, { mayCreate: true });
  await requireMigration(service, backup.manifest);
  const progress = printProgress();
  if (countRows(await readTables(service)) > 0) {
    const question = `Replace its content with the backup of ${backup.manifest.createdAt}? Newer enquiries, notes and statuses stay.`;
    if (!values.yes && !(await agrees(question))) throw new Error('Nothing was changed.');

    const before = join(settings.dataDir, 'backups', datedName('before-restore'));
    const { missing } = await writeBackup(service, before, owner, progress).catch(failWithOutcome);
    console.log(`First backed up what was there, to ${before}`);
    if (missing.length > 0)
      console.log(`That lacks ${count(missing.length, 'file')} that Storage had already lost.`);
  }

  const { rows, files, stillErased } = await restoreBackup(service, backup, {
    owner,
    progress,
    onStage: (ifInterrupted) => (outcome = ifInterrupted),
    withErased: values['with-deleted'] === true,
  }).catch(failWithOutcome);
  console.log(`Restored ${count(rows, 'row')} and ${count(files, 'file')}.`);
  if (stillErased > 0)
    console.log(`Enquiries that were erased after the backup, and stay erased: ${stillErased}.`);
  outcome = 'The restore is finished. Run npm run thumbnails to make the remaining thumbnails.';
  // The embedded backend makes a thumbnail when it is first asked for.
  if (settings.project) await addThumbnails(service, progress);
});
