import { examine } from '@joinery/supabase/tools/doctor/examine';
import { connect } from './connect.ts';
import { runCommand } from './run-command.ts';
import { readSettings } from './settings.ts';

await runCommand(async (owner) => {
  for (const [subject, faults] of await examine(await connect(readSettings(), owner))) {
    console.log(`${faults.length === 0 ? 'ok   ' : 'FAULT'}  ${subject}`);
    for (const { problem, fix } of faults) console.log(`       ${problem}\n       Fix: ${fix}`);
    if (faults.length > 0) process.exitCode = 1;
  }
});
