// A backup is gathered in a database of its own, and handed to the browser from there.
import { Dexie } from 'dexie';

/** Names the database, and the lock that a tab holds while it needs the copy. */
export const copyName = 'backup';

/** Nothing waits for this, since a suspended tab can hold it up. Later requests queue behind it. */
export function removeCopy(): void {
  Dexie.delete(copyName).catch(() => undefined);
}

/** A copy that a closed app left behind takes space, and holds customers' details. */
export function clearLeftover(): void {
  navigator.locks
    ?.request(copyName, { ifAvailable: true }, (lock) => lock && removeCopy())
    .catch(() => undefined);
}
