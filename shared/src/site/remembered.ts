// Lets one publish reuse the work of the last. While a remembered function runs, everything that it
// reads from its context is noted. A later call repeats those reads in order, and does the work again
// only if an answer differs. So nobody lists what a page depends on, and the side effects of a
// look-up, such as a warning, happen as they would in a fresh process.
//
// A remembered function may use only its arguments and its context. It may be given an earlier object
// that is equal to the present one, so it must compare things by id or path, and never by identity.

/** Whether something that a function read still has the same answer. */
type Check = () => boolean;

interface Entry<Given, Result> {
  given: Given;
  checks: Check[];
  result: Result;
  /** The last round in which it was made or checked. */
  round: number;
}

export interface Notebook {
  /** Each snapshot is a round. */
  round: number;
  /** By function, and then by key. */
  entries: Map<unknown, Map<unknown, Entry<unknown, unknown>>>;
  /** What the running function has read. A read with no arguments is listed only once. */
  checks: Map<unknown, Check> | undefined;
}

export interface Remembering {
  notebook: Notebook;
}

export function newNotebook(): Notebook {
  return { round: 0, entries: new Map(), checks: undefined };
}

/** Forgets what the last round did not use, so that the notebook does not outgrow the content. */
export function nextRound(notebook: Notebook): void {
  for (const entries of notebook.entries.values())
    for (const [key, { round }] of entries) if (round !== notebook.round) entries.delete(key);
  notebook.round++;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value?.constructor === Object;
}

/**
 * Arrays and plain objects are compared by value, and anything else by identity. The order of keys
 * counts, since JSON shows it.
 */
export function isSame(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (Array.isArray(first) && Array.isArray(second))
    return first.length === second.length && first.every((item, at) => isSame(item, second[at]));
  if (!isRecord(first) || !isRecord(second)) return false;
  const keys = Object.keys(first);
  return isSame(keys, Object.keys(second)) && keys.every((key) => isSame(first[key], second[key]));
}

function noting<Result>(notebook: Notebook, checks: Notebook['checks'], run: () => Result): Result {
  const outer = notebook.checks;
  notebook.checks = checks;
  try {
    return run();
  } finally {
    notebook.checks = outer;
  }
}

/** A view of whatever `current` gives, which notes each property that is read. */
export function watched<Values extends object>(notebook: Notebook, current: () => Values): Values {
  const view = { ...current() };
  for (const key in view) {
    function get(): unknown {
      const value = current()[key];
      if (notebook.checks && !notebook.checks.has(get)) noteValue(value);
      return value;
    }
    let last: { value: unknown; check: Check } | undefined;
    function noteValue(value: unknown): void {
      if (!last || last.value !== value) last = { value, check: () => current()[key] === value };
      notebook.checks?.set(get, last.check);
    }
    Object.defineProperty(view, key, { get });
  }
  return view;
}

/** A question that is asked again in every round. Only its answer counts, and not what it reads. */
export function lookUp<Given extends unknown[], Answer>(
  notebook: Notebook,
  ask: (...given: Given) => Answer,
): (...given: Given) => Answer {
  return (...given) => {
    const answer = noting(notebook, undefined, () => ask(...given));
    notebook.checks?.set(given, () => isSame(ask(...given), answer));
    return answer;
  };
}

/**
 * One result is kept for each key. A result that equals the last one is given as that same object, so
 * a change that makes no difference goes no further. The key affects only the speed.
 */
export function remembered<Context extends Remembering, Given extends unknown[], Result>(
  work: (context: Context, ...given: Given) => Result,
  keyOf?: NoInfer<(...given: Given) => unknown>,
): (context: Context, ...given: Given) => Result {
  function recall(context: Context, given: Given): Result {
    const { notebook } = context;
    const { round } = notebook;
    let entries = notebook.entries.get(work);
    if (!entries) notebook.entries.set(work, (entries = new Map()));
    const key = keyOf ? keyOf(...given) : given[0];
    // oxlint-disable-next-line no-unsafe-type-assertion -- only this function writes its entries
    const last = entries.get(key) as Entry<Given, Result> | undefined;
    if (last && isSame(last.given, given) && (last.round === round || last.checks.every(passes))) {
      last.round = round;
      return last.result;
    }
    const checks = new Map<unknown, Check>();
    const made = noting(notebook, checks, () => work(context, ...given));
    const result = last && isSame(last.result, made) ? last.result : made;
    entries.set(key, { given, checks: [...checks.values()], result, round });
    return result;
  }

  return (context, ...given) => {
    const { notebook } = context;
    const result = noting(notebook, undefined, () => recall(context, given));
    notebook.checks?.set(given.length > 0 ? given : work, () => recall(context, given) === result);
    return result;
  };
}

function passes(check: Check): boolean {
  return check();
}

const lastEqual = remembered((_context: Remembering, _key: string, value: unknown) => value);

/** The object that was last given with this key, if it is equal, since that is quicker to compare. */
export function steady<Value>(context: Remembering, key: string, value: Value): Value {
  // oxlint-disable-next-line no-unsafe-type-assertion -- an equal value has the same type
  return lastEqual(context, key, value) as Value;
}
