import { createInterface } from 'node:readline';
import { enquiriesTable } from '@joinery/shared/enquiries/enquiry';
import { count } from '@joinery/shared/text/count';
import { readBackup } from '@joinery/supabase/tools/backup/read-backup';
import { restoreBackup } from '@joinery/supabase/tools/backup/restore-backup';
import { printProgress } from '@joinery/supabase/tools/progress';
import { countRows, readTables } from '@joinery/supabase/tools/stored';
import { workFolder } from '@joinery/supabase/tools/work-folder';
import { connect } from './connect.ts';
import { readArguments } from './read-arguments.ts';
import { runCommand, typedPath } from './run-command.ts';
import { readSettings } from './settings.ts';

/** With no input, the answer is no. */
async function agrees(question: string): Promise<boolean> {
  console.log(`${question} Type yes to go on.`);
  using lines = createInterface({ input: process.stdin });
  for await (const line of lines) return /^y(es)?$/i.test(line.trim());
  return false;
}

await runCommand(async (owner) => {
  const usage = 'npm run restore -- <file> [--yes]';
  const { positionals, values } = readArguments(usage, ['yes'], 1);
  const [file] = positionals;
  if (file === undefined) throw new Error(`Usage: ${usage}`);
  const backup = await readBackup(typedPath(file), owner.use(await workFolder()).path);
  const { manifest, tables } = backup;

  const { service } = await connect(readSettings(), owner, { mayCreate: true });
  const stored = await readTables(service);
  const present = countRows(stored);
  const backedUp = new Set(tables[enquiriesTable]?.map(({ id }) => id));
  const erased = stored[enquiriesTable]?.filter(({ id }) => !backedUp.has(id)).length ?? 0;
  if (erased > 0)
    console.log(`Enquiries that the backup lacks, and that will be erased for good: ${erased}.`);
  const question = `Replace its ${count(present, 'row')} with the backup of ${manifest.createdAt}?`;
  if (present > 0 && !values.yes && !(await agrees(question)))
    throw new Error('Nothing was changed.');

  await restoreBackup(service, backup, printProgress());
  console.log(
    `Restored ${count(countRows(tables), 'row')} and ${count(manifest.files.length, 'file')}.`,
  );
});
