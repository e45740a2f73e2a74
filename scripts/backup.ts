import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { count } from '@joinery/shared/text/count';
import { errorMessage } from '@joinery/shared/text/error-message';
import { datedName } from '@joinery/shared/backup/archive';
import { leaveNote } from '@joinery/supabase/tools/backup/backup-note';
import { recordBackup, writeBackup } from '@joinery/supabase/tools/backup/write-backup';
import { printProgress } from '@joinery/supabase/tools/progress';
import { connect } from './connect.ts';
import { readArguments } from './read-arguments.ts';
import { runCommand, typedPath } from './run-command.ts';
import { readSettings } from './settings.ts';

const notWritten = 'No backup was written, and nothing was changed. Run the backup again.';

await runCommand(async (owner, ifCutShort) => {
  const [name] = readArguments('npm run backup [-- <file>]', [], 1).positionals;
  const file = typedPath(name ?? datedName('backup'));
  if (existsSync(file)) throw new Error(`${file} already exists. Give the name of a new file.`);

  ifCutShort(() => (existsSync(file) ? `The backup was written to ${file}` : notWritten));
  const settings = readSettings();
  const { service } = await connect(settings, owner, { onlyReads: true });
  const written = await writeBackup(service, file, owner, printProgress()).catch(
    (error: unknown) => {
      throw new Error(`${errorMessage(error)}\n${notWritten}`);
    },
  );
  const { rows, files, missing } = written;
  console.log(`Wrote ${count(rows, 'row')} and ${count(files, 'file')} to ${file}`);
  if (!(await recordBackup(service, 'command', written)))
    console.log('The database did not record it, so Today will not show this backup.');
  // An embedded backend that is stopped was read through a copy, so it is told when it next starts.
  if (!settings.project) await leaveNote(join(settings.dataDir, 'backups'), 'command', written);
  if (missing.length > 0)
    throw new Error(
      `It lacks ${count(missing.length, 'file')} that Storage lists but did not give:\n${missing.join('\n')}`,
    );
});
