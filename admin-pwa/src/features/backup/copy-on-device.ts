// A backup is gathered in the origin's private file system, and handed to the browser from there.

/** Names the file, and the lock that a tab holds while it needs the file. */
export const copyName = 'backup';

/** Plain HTTP and some builds of WebKit have no such file system. */
export function canKeepCopy(): boolean {
  return navigator.storage?.getDirectory !== undefined;
}

export async function removeCopy(): Promise<void> {
  await (await navigator.storage.getDirectory()).removeEntry(copyName);
}

/** A copy that a closed app left behind takes space, and holds customers' details. */
export function clearLeftover(): void {
  if (canKeepCopy())
    navigator.locks
      .request(copyName, { ifAvailable: true }, async (lock) => lock && (await removeCopy()))
      .catch(() => undefined);
}
