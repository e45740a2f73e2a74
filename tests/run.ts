// Runs the checks and every test, and stops after a stage that fails.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';

async function passes(script, { isIdle } = {}) {
  const child = spawn(`npm run -s ${script}`, { shell: true, stdio: 'inherit' });
  if (isIdle) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const [status] = await once(child, 'exit');
  return status === 0;
}

// The checks take the time that the unit tests leave idle. They must not overlap a build or the
// development servers, since Vike then writes temporary files among the sources.
const hasPassed =
  (await passes('test:prepare')) &&
  (await Promise.all([passes('check', { isIdle: true }), passes('test:unit')])).every(Boolean) &&
  (await passes('test:browser'));
process.exitCode = hasPassed ? 0 : 1;
