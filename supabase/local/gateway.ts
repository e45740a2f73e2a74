// What stands in front of a hosted project's services: CORS and a size limit. Also the mailbox.
import { isLoopbackAddress, isLoopbackHostname } from '@supabase/lite';
import { adminUsersPath, answerAdminUsers } from './admin-api.ts';
import { mailboxPath } from './mailbox.ts';
import type { Project } from './project.ts';

const bodyLimitMegabytes = 25;

function preflight(request: Request): Response {
  const headers = {
    'access-control-allow-methods': 'GET, HEAD, POST, PUT, PATCH, DELETE',
    'access-control-allow-headers': request.headers.get('access-control-request-headers') ?? '',
    'access-control-max-age': '3600',
  };
  return new Response(null, { status: 204, headers });
}

/** Undefined past the limit. Read in full first, so that a slow upload holds up nobody else. */
async function readBody(body: ReadableStream<Uint8Array>): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body.values({ preventCancel: true })) {
    size += chunk.length;
    if (size > bodyLimitMegabytes * 2 ** 20) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function forward(project: Project, request: Request): Promise<Response> {
  const body = request.body && (await readBody(request.body));
  if (body === undefined) {
    const message = `A request may be at most ${bodyLimitMegabytes} MB`;
    return Response.json({ message }, { status: 413, headers: { connection: 'close' } });
  }
  const { method, headers } = request;
  const whole = new Request(request.url, { method, headers, body });
  return new URL(request.url).pathname === adminUsersPath
    ? answerAdminUsers(project, whole)
    : project.fetch(whole);
}

export async function answer(project: Project, request: Request, peer: string): Promise<Response> {
  const { hostname, pathname } = new URL(request.url);
  if (pathname === mailboxPath) {
    // It holds password-reset links, so neither the network nor another origin may read it.
    return isLoopbackAddress(peer) && isLoopbackHostname(hostname)
      ? project.mailbox.page()
      : new Response('The mailbox opens only on the machine that runs it.', { status: 403 });
  }

  // Lite's own preflight for Auth allows no headers.
  const response =
    request.method === 'OPTIONS' ? preflight(request) : await forward(project, request);
  response.headers.set('access-control-allow-origin', '*');
  return response;
}
