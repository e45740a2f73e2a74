import { parseArgs } from 'node:util';
import { count } from '@joinery/shared/text/count';
import { sweep } from '@joinery/supabase/tools/sweep';
import { connect } from './connect.ts';
import { runCommand } from './run-command.ts';
import { readSettings } from './settings.ts';

await runCommand(async (owner) => {
  const isDryRun =
    parseArgs({ options: { 'dry-run': { type: 'boolean' } } }).values['dry-run'] === true;
  const { entries, files } = await sweep((await connect(readSettings(), owner)).service, isDryRun);
  for (const { bucket, key } of files) console.log(`${bucket}/${key}`);
  console.log(
    `${isDryRun ? 'Would remove' : 'Removed'} ${count(entries, 'old version')} and ${count(files.length, 'unused file')}.`,
  );
});
