// Lite prints a stack for every refused request, and a warning each time it is started.
import { AsyncLocalStorage } from 'node:async_hooks';

const held = new AsyncLocalStorage<unknown[][]>();

for (const level of ['error', 'warn'] as const) {
  const print = console[level].bind(console);
  console[level] = (...parts: unknown[]): void => {
    if (held.getStore()?.push(parts) === undefined) print(...parts);
  };
}

export function silently<Result>(work: () => Result): Result {
  return held.run([], work);
}

/** Suppresses lite's logging, unless the request fails with a server error. */
export async function quietUnlessBroken(answer: () => Promise<Response>): Promise<Response> {
  const printed: unknown[][] = [];
  const response = await held.run(printed, answer);
  if (response.status >= 500) for (const parts of printed) console.error(...parts);
  return response;
}
