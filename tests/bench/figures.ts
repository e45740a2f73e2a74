import { setTimeout as wait } from 'node:timers/promises';

export function median(numbers) {
  return numbers.toSorted((first, second) => first - second)[Math.floor(numbers.length / 2)];
}

/** Milliseconds. */
export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export const milliseconds = (time) => `${Math.round(time)} ms`;
export const seconds = (time) => `${(time / 1000).toFixed(2)} s`;
export const times = (ratio) => `${ratio.toFixed(2)} times`;
export const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;
export const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;

export function spread(numbers, format) {
  return `${format(median(numbers))} (worst ${format(Math.max(...numbers))}, of ${numbers.length})`;
}

export async function until(isDone, interval = 200) {
  const limit = performance.now() + 10 * 60_000;
  while (!(await isDone())) {
    if (performance.now() > limit) throw new Error(`In ten minutes, this never held: ${isDone}`);
    await wait(interval);
  }
}

export const many = (length, make) => Array.from({ length }, (_, index) => make(index));

/** One run at a time. */
export async function inTurn(runs, measure) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await measure(run));
  return results;
}
