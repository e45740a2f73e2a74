import { constants } from 'node:os';
import { resolve } from 'node:path';
import { errorMessage } from '@joinery/shared/text/error-message';
import { currentOutage } from './outage.ts';
import { closeAndExit, onStopSignal } from './stop-signals.ts';

/**
 * Registers a function that describes what has been done so far, and what to do next. That is
 * printed if a signal or a backend outage cuts the command short. A later call replaces an earlier
 * one.
 */
type IfCutShort = (describe: () => string) => void;

/**
 * Runs a command, then disposes of the resources that it gave to `owner`. A signal such as Ctrl-C
 * disposes of them too. A failure prints a plain message and sets exit status 1.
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
    // Stopping closes the resources that the work is using, so an error is expected then.
    if (isStopping) return;
    const outage = currentOutage();
    console.error(outage === undefined ? errorMessage(error) : cutShort(outage));
    process.exitCode = 1;
  }
}

/** npm runs a script in the project's folder, so resolve a path from where the user typed it. */
export function typedPath(path: string): string {
  return resolve(process.env['INIT_CWD'] ?? '.', path);
}
