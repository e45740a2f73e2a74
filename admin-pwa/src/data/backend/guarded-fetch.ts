const baseTimeout = 20_000;
/** A function may itself wait a minute, for mail or a language model. */
const functionTimeout = 80_000;
/** The upload speeds that a request is given time for, in bytes a second: at first, and at worst. */
const slowLink = 8000;
const slowestLink = 1000;

function bodySize(body: RequestInit['body']): number {
  if (typeof body === 'string') return new TextEncoder().encode(body).length;
  return body instanceof ArrayBuffer ? body.byteLength : 0;
}

/**
 * A fetch for bad Wi-Fi. A request that hangs, or that a hotel's sign-in page answers, fails as a
 * network error does. Auth would take such a page for a refusal, and end the session.
 */
export function guardedFetch(stopped?: AbortSignal): typeof fetch {
  let speed = slowLink;
  return async (input, init) => {
    const silence = new AbortController();
    const giveUpIn = (milliseconds: number): ReturnType<typeof setTimeout> =>
      setTimeout(() => silence.abort(), milliseconds);
    const isWork = new Request(input).url.includes('/functions/v1/');
    const sendingTime = (bodySize(init?.body) / speed) * 1000;
    let timer = giveUpIn((isWork ? functionTimeout : baseTimeout) + sendingTime);

    try {
      const signals = [silence.signal, stopped, init?.signal].flatMap((signal) => signal ?? []);
      const response = await fetch(input, { ...init, signal: AbortSignal.any(signals) });
      const isPage = response.headers.get('content-type')?.includes('text/html');
      if (isPage && response.status < 500 && response.status !== 413) {
        throw new TypeError('A web page answered in place of the server');
      }
      if (!response.body || response.status === 204) return response;

      // A long reply may take its time, so long as it keeps coming.
      const watch = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, stream) {
          clearTimeout(timer);
          timer = giveUpIn(baseTimeout);
          stream.enqueue(chunk);
        },
      });
      const body = await new Response(response.body.pipeThrough(watch)).arrayBuffer();
      return new Response(body, response);
    } finally {
      clearTimeout(timer);
      // An upload's progress cannot be seen, so a large one that timed out may only have been slow.
      if (silence.signal.aborted && sendingTime > baseTimeout / 4)
        speed = Math.max(slowestLink, speed / 2);
    }
  };
}
