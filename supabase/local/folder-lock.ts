import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { errorMessage } from '@joinery/shared/text/error-message';

const busy = 5;

/**
 * Takes a folder for this process, or returns undefined if another holds it.
 * SQLite is used for its file lock alone: the system releases that when the process dies, so a
 * crash leaves nothing stale behind.
 */
export function tryLockFolder(folder: string): Disposable | undefined {
  mkdirSync(folder, { recursive: true });
  const holder = new DatabaseSync(join(folder, 'lock'));
  try {
    holder.exec('pragma journal_mode = off; begin exclusive');
    return holder;
  } catch (error) {
    holder.close();
    if (error instanceof Error && 'errcode' in error && error.errcode === busy) return undefined;
    throw error;
  }
}

/** Two processes writing one PGlite folder lose each other's writes. */
export function lockDataFolder(folder: string): Disposable {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Error(`DATA_DIR must be a folder that you can write to (${errorMessage(error)}).`, {
      cause: error,
    });
  }
  const lock = tryLockFolder(folder);
  if (lock) return lock;
  throw new Error(
    `The data folder ${folder} is in use by another running copy. Stop it, or set DATA_DIR to another folder.`,
  );
}
