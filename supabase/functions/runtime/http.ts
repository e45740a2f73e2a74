/** Any origin may call: rights come from a token in the request, never from a cookie. */
export async function withCors(
  request: Request,
  answer: () => Promise<Response>,
): Promise<Response> {
  const headers = {
    'access-control-allow-methods': 'GET, HEAD, POST, PUT, PATCH, DELETE',
    'access-control-allow-headers': request.headers.get('access-control-request-headers') ?? '',
    'access-control-max-age': '3600',
  };
  const response =
    request.method === 'OPTIONS' ? new Response(null, { status: 204, headers }) : await answer();
  response.headers.set('access-control-allow-origin', '*');
  return response;
}

/** Reads the body. If it is over the limit, stops reading and returns undefined. */
export async function readBody(
  { body, headers }: Request | Response,
  limit: number,
): Promise<Blob | undefined> {
  if (Number(headers.get('content-length')) > limit) return undefined;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
  return new Blob(chunks);
}

const discarded = { mostBytes: 100 * 2 ** 20, longestPauseMs: 3000 };

/** Reads what is left of a body and keeps none of it. Gives up on one that stalls or never ends. */
async function discardBody({ body }: Request): Promise<void> {
  if (!body) return;
  const reader = body.getReader();
  for (let size = 0; size <= discarded.mostBytes;) {
    // Releasing fails the pending read. Cancelling would close the connection before the answer.
    const timer = setTimeout(() => reader.releaseLock(), discarded.longestPauseMs);
    const { value } = await reader.read().finally(() => clearTimeout(timer));
    if (!value) return;
    size += value.length;
  }
}

/**
 * Holds the answer back until the request has all arrived. If a hosted function answers with some
 * of the body unread, its caller can hang (supabase/supabase#39287). A browser also shows its own
 * error page if a form's post is answered early.
 */
export function afterBody(request: Request, answer: Promise<Response>): Promise<Response> {
  return answer.finally(() => discardBody(request).catch(() => undefined));
}

export function refusal(status: number, error: string): Response {
  return Response.json({ success: false, error }, { status });
}
