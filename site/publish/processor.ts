// Shares the processor between pictures and the rest. sharp works in libuv's pool, which also reads
// and writes files, so pictures never take all of its threads.
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';

const poolSize = Number(process.env['UV_THREADPOOL_SIZE']) || 4;

/** How many steps of work on pictures run at once. */
export const lanes = Math.max(1, Math.min(availableParallelism(), poolSize - 1));

/** A step leaves its core idle now and then. One more fills the gaps, but would slow other work. */
const hurriedLanes = Math.max(1, Math.min(lanes + 1, poolSize - 1));

const fewAtOnce = pLimit(lanes);
let pauses = 0;
let change = Promise.withResolvers<void>();

async function withPauses<Result>(more: number, work: () => Promise<Result>): Promise<Result> {
  function count(step: number): void {
    pauses += step;
    change.resolve();
    change = Promise.withResolvers();
  }
  count(more);
  try {
    return await work();
  } finally {
    count(-more);
  }
}

/** No step on a picture starts while this work runs. */
export function beforePictures<Result>(work: () => Promise<Result>): Promise<Result> {
  return withPauses(1, work);
}

/** Lifts that pause, for a publish that is itself waiting for a picture. */
export function withPictures<Result>(work: () => Promise<Result>): Promise<Result> {
  fewAtOnce.concurrency = hurriedLanes;
  return withPauses(-1, work).finally(() => (fewAtOnce.concurrency = lanes));
}

export async function unpaused(): Promise<void> {
  if (pauses <= 0) return;
  await change.promise;
  await unpaused();
}

/** Runs one step, such as decoding a picture or encoding one size. */
export function inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
  return fewAtOnce(() => unpaused().then(step));
}
