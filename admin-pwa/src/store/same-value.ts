/** Compares two values as they would be sent. An absent one equals null. */
export function isSameValue(first: unknown, second: unknown): boolean {
  return JSON.stringify(first ?? null) === JSON.stringify(second ?? null);
}
