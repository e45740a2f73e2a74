// A full device could not even record that a photo has been sent, and so could never empty itself.
// It therefore keeps a megabyte in reserve, and gives that up when a write finds no room.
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
    // Whoever listens must not join the transaction that is failing.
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

/** Returns false if the device is full. The reserve is taken only where as much again is left free. */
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
