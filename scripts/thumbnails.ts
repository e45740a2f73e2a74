import { count } from '@joinery/shared/text/count';
import { printProgress } from '@joinery/supabase/tools/progress';
import { makeThumbnails } from '@joinery/supabase/tools/thumbnails';
import { connect } from './connect.ts';
import { readArguments } from './read-arguments.ts';
import { runCommand } from './run-command.ts';
import { readSettings } from './settings.ts';

await runCommand(async (owner, ifCutShort) => {
  readArguments('npm run thumbnails');
  ifCutShort(() => 'The thumbnails made so far are kept. Run it again for the rest.');
  const { service } = await connect(readSettings(), owner);
  console.log(`Made ${count(await makeThumbnails(service, printProgress()), 'thumbnail')}.`);
});
