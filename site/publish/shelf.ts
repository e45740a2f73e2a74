// What the publisher remembers of one kind of file, so that a publish asks the disk nothing about
// those that it already has.
import { readdirSync, statSync } from 'node:fs';
import type { Backlog } from './backlog.ts';

export interface Unusable {
  problem: string;
  isAbsent?: true;
  /** When to try again, in milliseconds since 1970, if the fault may pass. */
  retryAt?: number | undefined;
}

interface Kind<Made> {
  /** Throws on an outage. */
  make: (key: string) => Promise<Made | Unusable>;
  /** The cache's files, as the same set for as long as none is added or removed. */
  listing: () => Set<string>;
  filesOf: (made: Made) => string[];
}

export interface Shelf<Made> {
  /** What pages may use. It changes only during a publish. */
  ready: ReadonlyMap<string, Made | Unusable>;
  /** Changes whenever `ready` does. */
  revision: () => number;
  /** When the earliest file that is made, and not yet in `ready`, was finished. */
  arrivedAt: () => number;
  wants: (key: string) => boolean;
  /** The files that are wanted and not ready. */
  waiting: () => string[];
  /** The files that are not in Storage. */
  absent: () => string[];
  /** Whether the file is ready, made or being made. */
  knows: (key: string) => boolean;
  /** Has the file made in the background. */
  order: (key: string) => void;
  /** Moves these files, or else all that are made, into `ready`. */
  reveal: (keys?: string[]) => void;
  /** Forgets all other files, and makes none of them. Returns whether a ready one went. */
  keepOnly: (wanted: ReadonlyMap<string, unknown>) => boolean;
  /** Anyone may empty a cache at any time. This forgets the files that are gone, and returns them. */
  takeLost: () => string[];
}

/** A folder's time is coarse, so a change that follows another this closely may leave no sign. */
const clockTick = 20;

/** Reads the folder again only if it has changed. */
export function listingOf(folder: string): () => Set<string> {
  let last = { stamp: '', files: new Set<string>() };
  return () => {
    const found = statSync(folder, { throwIfNoEntry: false });
    const stamp = `${found?.ino} ${found?.mtimeMs}`;
    if (stamp === last.stamp) return last.files;
    const isSettled = !found || Math.abs(Date.now() - found.mtimeMs) > clockTick;
    last = { stamp: isSettled ? stamp : '', files: new Set(found && readdirSync(folder)) };
    return last.files;
  };
}

export function isUnusable(answer: object): answer is Unusable {
  return 'problem' in answer;
}

export function shelfOf<Made extends object>(kind: Kind<Made>, backlog: Backlog): Shelf<Made> {
  const ready = new Map<string, Made | Unusable>();
  const arrived = new Map<string, { answer: Made | Unusable; at: number }>();
  const absent = new Set<string>();
  let wanted: ReadonlyMap<string, unknown> = new Map();
  let checked: Set<string> | undefined;
  let revision = 0;

  function forget(keys: string[]): string[] {
    for (const key of keys) for (const memory of [ready, absent]) memory.delete(key);
    revision += keys.length;
    return keys;
  }

  return {
    ready,
    revision: () => revision,
    arrivedAt: () => arrived.values().next().value?.at ?? Infinity,
    wants: (key) => wanted.has(key),
    waiting: () =>
      wanted.size === ready.size ? [] : [...wanted.keys()].filter((key) => !ready.has(key)),
    absent: () => [...absent],
    knows: (key) => ready.has(key) || arrived.has(key) || backlog.has(key),
    order: (key) =>
      backlog.add(key, async () => {
        if (!wanted.has(key)) return;
        const answer = await kind.make(key);
        const isStillAbsent = absent.has(key) && 'isAbsent' in answer;
        if (wanted.has(key) && !isStillAbsent) arrived.set(key, { answer, at: performance.now() });
      }),
    reveal(keys = [...arrived.keys()]) {
      for (const key of keys) {
        const answer = arrived.get(key)?.answer;
        if (!answer) continue;
        arrived.delete(key);
        ready.set(key, answer);
        if ('isAbsent' in answer) absent.add(key);
        else absent.delete(key);
        revision += 1;
        checked = undefined;
      }
    },
    keepOnly(now) {
      if (now === wanted) return false;
      wanted = now;
      for (const key of arrived.keys()) if (!now.has(key)) arrived.delete(key);
      return forget([...ready.keys()].filter((key) => !now.has(key))).length > 0;
    },
    takeLost() {
      const files = kind.listing();
      if (files === checked) return [];
      checked = files;
      const isLost = (answer: Made | Unusable): boolean =>
        !isUnusable(answer) && !kind.filesOf(answer).every((file) => files.has(file));
      return forget([...ready].flatMap(([key, answer]) => (isLost(answer) ? key : [])));
    },
  };
}
