// supabase-js words a failed request in many ways ("terminated", "TypeError: fetch failed"). So
// requests are watched here, and a command that fails asks whether the backend was down.

/** The statuses that a gateway returns for a backend that is down, starting or paused. */
const firstGatewayStatus = 502;

let outage: string | undefined;

/** Undefined unless the latest request went unanswered. */
export function currentOutage(): string | undefined {
  return outage;
}

/** A `fetch` that reads each reply to its end, and notes whether the backend gave one. */
export function watchedFetch(apiUrl: string, remedy: string): typeof fetch {
  const message = `The backend at ${apiUrl} is not answering. ${remedy}`;
  return async (input, init) => {
    try {
      const response = await fetch(input, init);
      const body = response.body && (await response.arrayBuffer());
      outage = response.status >= firstGatewayStatus ? message : undefined;
      return new Response(body, response);
    } catch (error) {
      outage = message;
      throw new Error(message, { cause: error });
    }
  };
}
