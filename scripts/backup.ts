import { existsSync } from 'node:fs';
import { count } from '@joinery/shared/text/count';
import { writeBackup } from '@joinery/supabase/tools/backup/write-backup';
import { printProgress } from '@joinery/supabase/tools/progress';
import { connect } from './connect.ts';
import { readArguments } from './read-arguments.ts';
import { runCommand, typedPath } from './run-command.ts';
import { readSettings } from './settings.ts';

await runCommand(async (owner) => {
  const [name] = readArguments('npm run backup [-- <file>]', [], 1).positionals;
  const moment = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  const file = typedPath(name ?? `backup-${moment}Z.tar.gz`);
  if (existsSync(file)) throw new Error(`${file} already exists. Give the name of a new file.`);

  const { service } = await connect(readSettings(), owner, { onlyReads: true });
  const { rows, files, missing } = await writeBackup(service, file, printProgress());
  console.log(`Wrote ${count(rows, 'row')} and ${count(files, 'file')} to ${file}`);
  if (missing.length > 0)
    throw new Error(
      `It lacks ${count(missing.length, 'file')} that Storage lists but did not give:\n${missing.join('\n')}`,
    );
});
