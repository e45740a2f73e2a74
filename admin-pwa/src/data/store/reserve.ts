// A full device could not even record that a photo has been uploaded, and so could never delete it
// to free space. The store therefore holds a megabyte of filler, which is deleted when a write
// fails for lack of space.
import { Dexie } from 'dexie';
import { isOutOfSpace } from '../../ui/storage-error.ts';
import type { Store } from './database.ts';

const reserveBytes = 2 ** 20;
/** The most that `getRandomValues` gives at once. */
const randomBytes = 2 ** 16;

/** Random, because browsers compress what they store. */
function filler(): ArrayBuffer {
  const bytes = new Uint8Array(reserveBytes);
  for (let start = 0; start < reserveBytes; start += randomBytes)
    crypto.getRandomValues(bytes.subarray(start, start + randomBytes));
  return bytes.buffer;
}

/** Returns a target that fires "full" whenever a write, other than the reserve's, finds no room. */
export function watchSpace(database: Dexie): EventTarget {
  const space = new EventTarget();
  function report(error: unknown): void {
    // Listeners must run outside the failing transaction, or their own writes would join it.
    if (isOutOfSpace(error)) Dexie.ignoreTransaction(() => space.dispatchEvent(new Event('full')));
  }
  database.use({
    stack: 'dbcore',
    create: (below) => ({
      ...below,
      // A browser may refuse the write itself, or the transaction as it commits.
      table: (name) => ({
        ...below.table(name),
        mutate(request) {
          const writing = below.table(name).mutate(request);
          if (name !== 'reserve') writing.then(({ failures }) => report(failures[0]), report);
          return writing;
        },
      }),
      transaction(names, mode, options) {
        const transaction = below.transaction(names, mode, options);
        if (
          names.join() !== 'reserve' &&
          'onabort' in transaction &&
          transaction instanceof EventTarget
        )
          transaction.addEventListener('abort', () => report(Reflect.get(transaction, 'error')));
        return transaction;
      },
    }),
  });
  return space;
}

/**
 * Stores the reserve if it is missing, and returns false if the device is too full for that. It
 * writes two megabytes and deletes one, so that the reserve never takes the last free space.
 */
export async function keepReserve(store: Store): Promise<boolean> {
  if ((await store.reserve.count()) === 1) return true;
  try {
    await store.transaction('rw', store.reserve, () =>
      store.reserve.bulkPut([filler(), filler()], ['kept', 'spare']),
    );
  } catch (error) {
    if (isOutOfSpace(error)) return false;
    throw error;
  }
  await store.reserve.delete('spare');
  return true;
}
