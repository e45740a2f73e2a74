import { i18n } from '@joinery/shared/i18n/i18n';

const baseTimeout = 20_000;
/** An edge function may itself wait up to a minute, for mail or a language model. So may a backup. */
const functionTimeout = 80_000;
/** The upload speeds, in bytes a second, that timeouts allow for: at first, and at the lowest. */
const slowLink = 8000;
const slowestLink = 1000;

function bodySize(body: RequestInit['body']): number {
  if (typeof body === 'string') return new TextEncoder().encode(body).length;
  return body instanceof ArrayBuffer ? body.byteLength : 0;
}

/** `AbortSignal.any` for older browsers. `release` takes its listeners off long-lived signals. */
function firstToAbort(sources: (AbortSignal | null | undefined)[]): {
  signal: AbortSignal;
  release: () => void;
} {
  const [first, listening] = [new AbortController(), new AbortController()];
  for (const source of sources) {
    if (source?.aborted) first.abort(source.reason);
    source?.addEventListener('abort', () => first.abort(source.reason), {
      signal: listening.signal,
    });
  }
  return { signal: first.signal, release: () => listening.abort() };
}

/**
 * A fetch for bad Wi-Fi. A request that hangs, or that a captive portal (a hotel's sign-in page)
 * answers, fails as a network error. Otherwise the portal's page could be taken for a refusal,
 * which would end the session.
 */
export function guardedFetch(stopped?: AbortSignal): typeof fetch {
  let speed = slowLink;
  return async (input, init) => {
    const silence = new AbortController();
    const giveUpIn = (milliseconds: number): ReturnType<typeof setTimeout> =>
      setTimeout(() => silence.abort(), milliseconds);
    const isWork = /\/functions\/v1\/|\/read_for_backup$/.test(new Request(input).url);
    const sendingTime = (bodySize(init?.body) / speed) * 1000;
    let timer = giveUpIn((isWork ? functionTimeout : baseTimeout) + sendingTime);

    const { signal, release } = firstToAbort([silence.signal, stopped, init?.signal]);

    try {
      const response = await fetch(input, { ...init, signal });
      const isPage = response.headers.get('content-type')?.includes('text/html');
      if (isPage && response.status < 500 && response.status !== 413) {
        throw new TypeError(i18n.t('A web page answered in place of the server'));
      }
      if (!response.body || response.status === 204) return response;

      // Each chunk restarts the timeout, so a long reply fails only if it stalls.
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
      release();
      clearTimeout(timer);
      // fetch does not report upload progress, so a large upload that timed out may only have been
      // slow. Give later uploads more time.
      if (silence.signal.aborted && sendingTime > baseTimeout / 4)
        speed = Math.max(slowestLink, speed / 2);
    }
  };
}
