import { isEqual } from 'es-toolkit';

/** Compares two stored values. The order of keys does not count, and an absent value equals null. */
export function isSameValue(first: unknown, second: unknown): boolean {
  return isEqual(first ?? null, second ?? null);
}
