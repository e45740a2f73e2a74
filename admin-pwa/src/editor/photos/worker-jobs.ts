import { i18n } from '@joinery/shared/i18n/i18n';

let lastJob: Promise<unknown> = Promise.resolve();

/** A decoded 48 MP photo takes 200 MB, so the two workers do one job at a time between them. */
export function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = lastJob.then(job);
  lastJob = result.catch(() => undefined);
  return result;
}

/** What to tell the owner when a worker throws or crashes. */
export function workerFailure(error: unknown): Error {
  if (!(error instanceof Error))
    return new Error(i18n.t('The photo could not be processed. Please try again.'));
  if (error.name !== 'RangeError') return error;
  return new Error(i18n.t('The device is short of memory. Close other apps and try again.'));
}
