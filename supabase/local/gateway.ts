// Stands in for a hosted project's gateway: it adds CORS and a size limit. It also serves the
// mailbox.
import { isLoopbackAddress, isLoopbackHostname } from '@supabase/lite';
import { afterBody, readBody, withCors } from '../functions/runtime/http.ts';
import { adminUsersPath, answerAdminUsers } from './admin-api.ts';
import { functionsPath, type CallFunction } from './functions.ts';
import { mailboxPath } from './mailbox.ts';
import { answerThumbnail, thumbnailsPath } from './missing-thumbnail.ts';
import type { Project } from './project.ts';
import { updateUser, userPath } from './update-user.ts';

const bodyLimitMegabytes = 25;

/** Reads the body in full first, so that a slow upload holds up nobody else. */
async function forward(project: Project, request: Request): Promise<Response> {
  const body = request.body && (await readBody(request, bodyLimitMegabytes * 2 ** 20));
  if (body === undefined) {
    const message = `A request may be at most ${bodyLimitMegabytes} MB`;
    return Response.json({ message }, { status: 413, headers: { connection: 'close' } });
  }
  const { method, headers } = request;
  const whole = new Request(request.url, { method, headers, body });
  const { pathname } = new URL(request.url);
  if (pathname.startsWith(adminUsersPath)) return answerAdminUsers(project, whole);
  if (pathname === userPath && method === 'PUT') return updateUser(project, whole);
  if (pathname.startsWith(thumbnailsPath) && method === 'GET')
    return answerThumbnail(project, whole);
  return project.fetch(whole);
}

export async function answer(
  project: Project & { callFunction: CallFunction },
  request: Request,
  peer: string,
): Promise<Response> {
  const { hostname, pathname } = new URL(request.url);
  if (pathname === mailboxPath) {
    // The mailbox holds password-reset links, so other machines and origins must not read it.
    return isLoopbackAddress(peer) && isLoopbackHostname(hostname)
      ? project.mailbox.page()
      : new Response('The mailbox opens only on the machine that runs it.', { status: 403 });
  }

  // Answer CORS preflights here, since lite's own answer for Auth allows no headers.
  return withCors(request, () =>
    pathname.startsWith(functionsPath)
      ? afterBody(request, project.callFunction(request, peer))
      : forward(project, request),
  );
}
