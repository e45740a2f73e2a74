// Distinguishes work that an open tab is still doing from work that a closed tab left behind. A tab
// holds a mark while it works. A mark is a Web Lock, which the browser releases however the tab
// ends. Plain HTTP has no Web Locks, so there a tab knows only its own marks.

const ownMarks = new Map<string, Promise<void>>();

/** Holds the mark from before `work` starts until it ends. */
export async function whileMarked(mark: string, work: () => Promise<void>): Promise<void> {
  const done = isSecureContext ? navigator.locks.request(mark, work) : work();
  ownMarks.set(mark, done);
  await done.finally(() => ownMarks.delete(mark));
}

export async function isMarked(mark: string): Promise<boolean> {
  if (!isSecureContext) return ownMarks.has(mark);
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === mark);
}

export async function untilUnmarked(mark: string): Promise<void> {
  await (isSecureContext ? navigator.locks.request(mark, () => undefined) : ownMarks.get(mark));
}
