// A device's clock may be wrong by any amount, so dates that reach the site come from the server's.

/** The clock offset is stored for when the app opens offline. Node has no `localStorage`. */
const key = 'admin-clock-offset';
let offset = Number(globalThis.localStorage?.getItem(key) ?? 0);

/**
 * Records the clock offset. A difference under a minute is ignored: the reply may have been slow.
 */
export function noteServerTime(now: string): void {
  const difference = Date.parse(now) - Date.now();
  if (Math.abs(difference - offset) < 60_000) return;
  offset = Math.abs(difference) < 60_000 ? 0 : difference;
  globalThis.localStorage?.setItem(key, String(offset));
}

/** An ISO timestamp. It is the device's own time until the server has been heard from. */
export function serverNow(): string {
  return new Date(Date.now() + offset).toISOString();
}
