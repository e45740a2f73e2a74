import { examine } from '@joinery/supabase/tools/doctor/examine';
import { connect } from './connect.ts';
import { readArguments } from './read-arguments.ts';
import { runCommand } from './run-command.ts';
import { readSettings } from './settings.ts';

await runCommand(async (owner) => {
  readArguments('npm run doctor');
  const target = await connect(readSettings(), owner, { onlyReads: true });
  // Fail here if the backend is down, so that it is reported once and not by every check.
  await target.fetch(`${target.apiUrl}/auth/v1/health`);
  for (const [subject, faults] of await examine(target)) {
    console.log(`${faults.length === 0 ? 'ok   ' : 'FAULT'}  ${subject}`);
    for (const { problem, fix } of faults) console.log(`       ${problem}\n       Fix: ${fix}`);
    if (faults.length > 0) process.exitCode = 1;
  }
});
