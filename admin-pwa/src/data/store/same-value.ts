/** Postgres reorders the keys of JSON that it stores. */
function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Compares two values as they would be stored. An absent one equals null. */
export function isSameValue(first: unknown, second: unknown): boolean {
  const [one, other] = [first ?? null, second ?? null];
  if (typeof one !== 'object' || typeof other !== 'object') return one === other;
  return JSON.stringify(one, withSortedKeys) === JSON.stringify(other, withSortedKeys);
}
