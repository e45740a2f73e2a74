import { resolve } from 'node:path';
import { errorMessage } from '@joinery/shared/text/error-message';

/** Runs a command, then closes what it gave to `owner`. A failure is one line and exit status 1. */
export async function runCommand(
  work: (owner: AsyncDisposableStack) => Promise<void>,
): Promise<void> {
  try {
    await using owner = new AsyncDisposableStack();
    await work(owner);
  } catch (error) {
    console.error(errorMessage(error));
    process.exitCode = 1;
  }
}

/** npm runs a script in the project's folder; a path is meant from where it was typed. */
export function typedPath(path: string): string {
  return resolve(process.env['INIT_CWD'] ?? '.', path);
}
