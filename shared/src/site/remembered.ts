// Lets one publish reuse the work of the last. While a remembered function runs, everything that it
// reads from its context is noted. A later call repeats those reads in order, and does the work again
// only if an answer differs. So nobody lists what a page depends on, and the side effects of a
// look-up, such as a warning, happen as they would in a fresh process.
//
// A remembered function may use only its arguments and its context. It may be given an earlier object
// that is equal to the present one, so it must compare things by id or path, and never by identity.

/** All calls of one function share this, since a large site has tens of thousands of entries. */
interface Work {
  run(given: unknown[]): unknown;
  /** A look-up is run in every round. Anything else is run only if one of its reads has changed. */
  isLookUp: boolean;
  /** By key. */
  entries: Map<unknown, Entry>;
}

interface Entry {
  work: Work;
  given: unknown[];
  reads: Entry[];
  result: unknown;
  /** The last round in which the result was checked, and the last in which it changed. */
  checked: number;
  changed: number;
}

export interface Notebook {
  /** Each snapshot is a round. */
  round: number;
  /** By function. */
  works: Map<unknown, Work>;
  /** What the running function has read so far. */
  reads: Set<Entry> | undefined;
}

/** A notebook belongs to one context, which every remembered function is given. */
export interface Remembering {
  notebook: Notebook;
}

export function newNotebook(): Notebook {
  return { round: 0, works: new Map(), reads: undefined };
}

/** Forgets what the last round did not use, so that the notebook does not outgrow the content. */
export function nextRound(notebook: Notebook): void {
  for (const { entries } of notebook.works.values())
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
  notebook.reads = entry.work.isLookUp ? undefined : new Set();
  try {
    const result = entry.work.run(entry.given);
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
    entry.work.isLookUp ||
    entry.reads.some((read) => upToDate(notebook, read).changed > entry.checked)
  )
    run(notebook, entry);
  entry.checked = notebook.round;
  return entry;
}

function addWork(notebook: Notebook, name: unknown, how: Omit<Work, 'entries'>): Work {
  const work = { ...how, entries: new Map() };
  notebook.works.set(name, work);
  return work;
}

function recall(notebook: Notebook, work: Work, key: unknown, given: unknown[]): unknown {
  let entry = work.entries.get(key);
  if (entry && isSame(entry.given, given)) upToDate(notebook, entry);
  else {
    const { round } = notebook;
    entry = { work, given, reads: [], result: entry?.result, checked: round, changed: round };
    run(notebook, entry);
    work.entries.set(key, entry);
  }
  notebook.reads?.add(entry);
  return entry.result;
}

/** A question that is asked once in every round. Only its answer counts, and not what it reads. */
export function lookUp<Given extends unknown[], Answer>(
  notebook: Notebook,
  ask: (...given: Given) => Answer,
): (...given: Given) => Answer {
  const work = addWork(notebook, ask, { isLookUp: true, run: (given: Given) => ask(...given) });
  // oxlint-disable-next-line no-unsafe-type-assertion -- only this question writes these entries
  return (...given) => recall(notebook, work, given[0], given) as Answer;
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
  return (context, ...given) => {
    const { notebook } = context;
    const known =
      notebook.works.get(work) ??
      addWork(notebook, work, { isLookUp: false, run: (its: Given) => work(context, ...its) });
    // oxlint-disable-next-line no-unsafe-type-assertion -- only this work writes these entries
    return recall(notebook, known, keyOf ? keyOf(...given) : given[0], given) as Result;
  };
}

const lastEqual = remembered((_context: Remembering, _key: string, value: unknown) => value);

/** The object that was last given with this key, if it is equal, since that is quicker to compare. */
export function steady<Value>(context: Remembering, key: string, value: Value): Value {
  // oxlint-disable-next-line no-unsafe-type-assertion -- an equal value has the same type
  return lastEqual(context, key, value) as Value;
}
