import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * A temporary folder that only this user can read, since it may hold enquiries. It is removed on
 * disposal, or when the process exits.
 */
export function workFolder(): Disposable & { path: string } {
  const path = mkdtempSync(join(tmpdir(), 'joinery-'));
  // Retry, since a write that is under way can add a file while the folder is being emptied.
  const remove = (): void => rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  process.on('exit', remove);
  return {
    path,
    [Symbol.dispose]() {
      process.off('exit', remove);
      remove();
    },
  };
}
