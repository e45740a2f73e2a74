/**
 * Remembers pure work on a row or a table for as long as that object lives. The work is done again if
 * one of the other arguments is not the one that was last given with it.
 */
export function byIdentity<Given extends [object, ...unknown[]], Result>(
  work: (...given: Given) => Result,
): (...given: Given) => Result {
  const known = new WeakMap<object, { given: Given; result: Result }>();
  return (...given) => {
    const last = known.get(given[0]);
    if (last?.given.every((value, place) => value === given[place])) return last.result;
    const result = work(...given);
    known.set(given[0], { given, result });
    return result;
  };
}
