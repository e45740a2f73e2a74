// Lets one publish reuse the work of the last. While a remembered function runs, everything that it
// reads from its context is noted. A later call repeats those reads in order, and does the work again
// only if an answer differs. So nobody lists what a page depends on, and the side effects of a
// look-up, such as a warning, happen as they would in a fresh process.
//
// A remembered function may use only its arguments and its context. It may be given an earlier object
// that is equal to the present one, so it must compare things by id or path, and never by identity.

interface Entry {
  given: unknown[];
  run: () => unknown;
  /** A look-up is run in every round. Anything else is run only if one of its reads has changed. */
  isLookUp: boolean;
  reads: Entry[];
  result: unknown;
  /** The last round in which the result was checked, and the last in which it changed. */
  checked: number;
  changed: number;
}

export interface Notebook {
  /** Each snapshot is a round. */
  round: number;
  /** By function, and then by key. */
  entries: Map<unknown, Map<unknown, Entry>>;
  /** What the running function has read so far. */
  reads: Set<Entry> | undefined;
}

export interface Remembering {
  notebook: Notebook;
}

export function newNotebook(): Notebook {
  return { round: 0, entries: new Map(), reads: undefined };
}

/** Forgets what the last round did not use, so that the notebook does not outgrow the content. */
export function nextRound(notebook: Notebook): void {
  for (const entries of notebook.entries.values())
    for (const [key, { checked }] of entries) if (checked !== notebook.round) entries.delete(key);
  notebook.round++;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value?.constructor === Object;
}

/**
 * Arrays and plain objects are compared by value, and anything else by identity. The order of keys
 * counts, since JSON shows it.
 */
function isSame(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (Array.isArray(first) && Array.isArray(second))
    return first.length === second.length && first.every((item, at) => isSame(item, second[at]));
  if (!isRecord(first) || !isRecord(second)) return false;
  const keys = Object.keys(first);
  return isSame(keys, Object.keys(second)) && keys.every((key) => isSame(first[key], second[key]));
}

/** A result that equals the last one stays that object, so the change goes no further. */
function run(notebook: Notebook, entry: Entry): void {
  const outer = notebook.reads;
  notebook.reads = entry.isLookUp ? undefined : new Set();
  try {
    const result = entry.run();
    if (notebook.reads) entry.reads = [...notebook.reads];
    if (!isSame(entry.result, result)) [entry.result, entry.changed] = [result, notebook.round];
  } finally {
    notebook.reads = outer;
  }
}

/** It stops at the first read that has changed, since the function may not make the later ones now. */
function upToDate(notebook: Notebook, entry: Entry): Entry {
  if (entry.checked === notebook.round) return entry;
  if (
    entry.isLookUp ||
    entry.reads.some((read) => upToDate(notebook, read).changed > entry.checked)
  )
    run(notebook, entry);
  entry.checked = notebook.round;
  return entry;
}

function recall<Result>(
  notebook: Notebook,
  work: unknown,
  key: unknown,
  call: Pick<Entry, 'given' | 'isLookUp'> & { run: () => Result },
): Result {
  let entries = notebook.entries.get(work);
  if (!entries) notebook.entries.set(work, (entries = new Map()));
  let entry = entries.get(key);
  if (entry && isSame(entry.given, call.given)) upToDate(notebook, entry);
  else {
    const { round } = notebook;
    const { given, isLookUp } = call;
    entry = {
      given,
      run: call.run,
      isLookUp,
      reads: [],
      result: entry?.result,
      checked: round,
      changed: round,
    };
    run(notebook, entry);
    entries.set(key, entry);
  }
  notebook.reads?.add(entry);
  // oxlint-disable-next-line no-unsafe-type-assertion -- only this work writes these entries
  return entry.result as Result;
}

/** A question that is asked once in every round. Only its answer counts, and not what it reads. */
export function lookUp<Given extends unknown[], Answer>(
  notebook: Notebook,
  ask: (...given: Given) => Answer,
): (...given: Given) => Answer {
  return (...given) =>
    recall(notebook, ask, given[0], { given, isLookUp: true, run: () => ask(...given) });
}

/** A view of whatever `current` gives, in which each property is a look-up. */
export function watched<Values extends object>(notebook: Notebook, current: () => Values): Values {
  const view = { ...current() };
  for (const key in view)
    Object.defineProperty(view, key, { get: lookUp(notebook, () => current()[key]) });
  return view;
}

/** One result is kept for each key, which is by default the first argument. It affects only speed. */
export function remembered<Context extends Remembering, Given extends unknown[], Result>(
  work: (context: Context, ...given: Given) => Result,
  keyOf?: NoInfer<(...given: Given) => unknown>,
): (context: Context, ...given: Given) => Result {
  return (context, ...given) =>
    recall(context.notebook, work, keyOf ? keyOf(...given) : given[0], {
      given,
      isLookUp: false,
      run: () => work(context, ...given),
    });
}

const lastEqual = remembered((_context: Remembering, _key: string, value: unknown) => value);

/** The object that was last given with this key, if it is equal, since that is quicker to compare. */
export function steady<Value>(context: Remembering, key: string, value: Value): Value {
  // oxlint-disable-next-line no-unsafe-type-assertion -- an equal value has the same type
  return lastEqual(context, key, value) as Value;
}
