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

/**
 * Reads and discards the rest of a body. A browser shows its own error page if a form's post is
 * answered before it has all been sent.
 */
export async function discardBody({ body }: Request, limit: number): Promise<void> {
  let size = 0;
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > limit) return;
  }
}

export function refusal(status: number, error: string): Response {
  return Response.json({ success: false, error }, { status });
}
