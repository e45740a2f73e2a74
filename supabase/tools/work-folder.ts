import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Only its owner can read it, since it may hold enquiries. It also goes when the process exits. */
export function workFolder(): Promise<AsyncDisposable & { path: string }> {
  const path = mkdtempSync(join(tmpdir(), 'joinery-'));
  // A write that is under way can add a file while the folder is being emptied.
  const remove = (): void => rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  process.on('exit', remove);
  return Promise.resolve({
    path,
    [Symbol.asyncDispose]() {
      process.off('exit', remove);
      return Promise.resolve(remove());
    },
  });
}
