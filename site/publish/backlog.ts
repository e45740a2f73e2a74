// The files that are being fetched or made in the background.
import { setTimeout as wait } from 'node:timers/promises';
import { errorMessage } from '@joinery/shared/text/error-message';
import { lanes, unpaused } from './processor.ts';

interface Job {
  key: string;
  work: () => Promise<void>;
  /** Of its present or next try. */
  outcome: PromiseWithResolvers<{ error: unknown } | undefined>;
}

export interface Backlog {
  has: (key: string) => boolean;
  /** Does nothing if it has this key already. Work that throws is tried again, after the rest. */
  add: (key: string, work: () => Promise<void>) => void;
  /** Moves these to the front, and waits for them. Throws as soon as one fails. */
  hurry: (keys: string[]) => Promise<void>;
  isEmpty: () => boolean;
  /** Why a job keeps failing, if one does. */
  outage: () => string | undefined;
  /** Drops the jobs that have not started, and waits for the others. */
  clear: () => Promise<void>;
}

/** More than the processor can work on, so that a download does not leave it idle. */
const jobsAtOnce = lanes + 2;
const restAfterFailure = 1000;

export function backlogOf(onEmpty: () => void): Backlog {
  const jobs = new Map<string, Job>();
  const failures = new Map<string, string>();
  const running = new Set<Job>();
  let queue: Job[] = [];

  async function run(job: Job): Promise<void> {
    const { key, outcome } = job;
    const failure = await unpaused()
      .then(job.work)
      .then(
        () => undefined,
        (error: unknown) => ({ error }),
      );
    outcome.resolve(failure);
    if (failure) {
      if (jobs.get(key) === job) failures.set(key, errorMessage(failure.error));
      await wait(restAfterFailure, undefined, { ref: false });
      job.outcome = Promise.withResolvers();
      if (jobs.get(key) === job) queue.push(job);
    } else {
      failures.delete(key);
      if (jobs.get(key) === job) jobs.delete(key);
    }
    running.delete(job);
    startMore();
    if (jobs.size === 0) onEmpty();
  }

  function startMore(count = jobsAtOnce - running.size): void {
    for (const job of queue.splice(0, count)) {
      running.add(job);
      void run(job);
    }
  }

  return {
    has: (key) => jobs.has(key),
    add(key, work) {
      if (jobs.has(key)) return;
      const job: Job = { key, work, outcome: Promise.withResolvers() };
      jobs.set(key, job);
      queue.push(job);
      startMore();
    },
    async hurry(keys) {
      const wanted = new Set(keys.flatMap((key) => jobs.get(key) ?? []));
      queue = queue.toSorted((one, other) => Number(wanted.has(other)) - Number(wanted.has(one)));
      // They need not wait for a slow download to end.
      const queued = queue.filter((job) => wanted.has(job)).length;
      startMore(Math.min(queued, 2 * jobsAtOnce - running.size));
      await Promise.all(
        [...wanted].map(async ({ outcome }) => {
          const failure = await outcome.promise;
          if (failure) throw failure.error;
        }),
      );
    },
    isEmpty: () => jobs.size === 0,
    outage: () => failures.values().next().value,
    async clear() {
      queue = [];
      jobs.clear();
      failures.clear();
      await Promise.all([...running].map(({ outcome }) => outcome.promise));
    },
  };
}
