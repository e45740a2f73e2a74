import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { count } from '@joinery/shared/text/count';
import { workFolder } from '@joinery/supabase/tools/backup/archive';
import { readBackup } from '@joinery/supabase/tools/backup/read-backup';
import { restoreBackup } from '@joinery/supabase/tools/backup/restore-backup';
import { printProgress } from '@joinery/supabase/tools/progress';
import { countRows, readTables } from '@joinery/supabase/tools/stored';
import { connect } from './connect.ts';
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
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { yes: { type: 'boolean' } },
  });
  const [file, ...extra] = positionals;
  if (file === undefined || extra.length > 0)
    throw new Error('Usage: npm run restore -- <file> [--yes]');
  const backup = await readBackup(typedPath(file), owner.use(await workFolder()).path);
  const { manifest, tables } = backup;

  const { service, apiUrl } = await connect(readSettings(), owner, { mayCreate: true });
  const present = countRows(await readTables(service));
  const question = `Replace the ${count(present, 'row')} at ${apiUrl}, enquiries included, with the backup of ${manifest.createdAt}?`;
  if (present > 0 && !values.yes && !(await agrees(question)))
    throw new Error('Nothing was changed.');

  await restoreBackup(service, backup, printProgress());
  console.log(
    `Restored ${count(countRows(tables), 'row')} and ${count(manifest.files.length, 'file')}.`,
  );
});
