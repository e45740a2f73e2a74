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
export const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;

export function spread(numbers, format) {
  return `${format(median(numbers))} (worst ${format(Math.max(...numbers))}, of ${numbers.length})`;
}

export async function until(isDone, interval = 200) {
  while (!(await isDone())) await wait(interval);
}

export const many = (length, make) => Array.from({ length }, (_, index) => make(index));

/** One run at a time. */
export async function inTurn(runs, measure) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await measure(run));
  return results;
}
