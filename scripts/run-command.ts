import { constants } from 'node:os';
import { resolve } from 'node:path';
import { errorMessage } from '@joinery/shared/text/error-message';
import { currentOutage } from './outage.ts';
import { closeAndExit, onStopSignal } from './stop-signals.ts';

/**
 * Takes a function that says what was and was not done so far, and the next step. It is printed if
 * a signal or a silent backend cuts the command short. A later call replaces an earlier one.
 */
type IfCutShort = (describe: () => string) => void;

/**
 * Runs a command, then closes what it gave to `owner`, as a signal such as Ctrl-C also does.
 * A failure is a plain message and exit status 1.
 */
export async function runCommand(
  work: (owner: AsyncDisposableStack, ifCutShort: IfCutShort) => Promise<void>,
): Promise<void> {
  const owner = new AsyncDisposableStack();
  let describe: (() => string) | undefined;
  const cutShort = (cause: string): string => (describe ? `${cause}\n${describe()}` : cause);

  let isStopping = false;
  onStopSignal((signal) => {
    // Ctrl-C reaches us twice: from the terminal, and passed on by npm.
    if (isStopping) return;
    isStopping = true;
    process.exitCode = 128 + constants.signals[signal];
    // If the work has ended, `owner` is being closed already.
    if (owner.disposed) return;
    console.error(cutShort('Stopped.'));
    void closeAndExit(owner, process.exitCode);
  });

  try {
    await using _owned = owner;
    await work(owner, (latest) => {
      describe = latest;
    });
  } catch (error) {
    // The work fails when what it uses is closed under it.
    if (isStopping) return;
    const outage = currentOutage();
    console.error(outage === undefined ? errorMessage(error) : cutShort(outage));
    process.exitCode = 1;
  }
}

/** npm runs a script in the project's folder; a path is meant from where it was typed. */
export function typedPath(path: string): string {
  return resolve(process.env['INIT_CWD'] ?? '.', path);
}
