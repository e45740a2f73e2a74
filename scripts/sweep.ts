import { count } from '@joinery/shared/text/count';
import { sweep } from '@joinery/supabase/tools/sweep';
import { connect } from './connect.ts';
import { readArguments } from './read-arguments.ts';
import { runCommand } from './run-command.ts';
import { readSettings } from './settings.ts';

await runCommand(async (owner, ifCutShort) => {
  const { values } = readArguments('npm run sweep [-- --dry-run]', ['dry-run']);
  const isDryRun = values['dry-run'] === true;
  ifCutShort(() =>
    isDryRun
      ? 'Nothing was changed.'
      : 'The sweep did not finish. Nothing in use was removed. Run it again.',
  );
  const { service } = await connect(readSettings(), owner, { onlyReads: isDryRun });
  const { entries, files } = await sweep(service, isDryRun);
  for (const { bucket, key } of files) console.log(`${bucket}/${key}`);
  console.log(
    `${isDryRun ? 'Would remove' : 'Removed'} ${count(entries, 'old version')} and ${count(files.length, 'unused file')}.`,
  );
});
