import type { Role } from '@joinery/shared/content/roles';
import type { z } from 'zod';
import type { Context, Handler } from './context.ts';
import { digest } from './digest.ts';
import { refusal } from './http.ts';
import { inCallersLanguage, withBody } from './with-body.ts';

/** The caller's role, or the refusal. The secret key counts as an owner. */
async function checkCaller(
  allowed: readonly Role[],
  request: Request,
  context: Context,
): Promise<Response | Role> {
  // Compare digests, so that the comparison's timing reveals nothing about the key.
  if ((await digest(request.headers.get('apikey') ?? '')) === (await digest(context.secretKey)))
    return 'owner';
  const { data, status } = await context.callerOf(request).rpc('staff_role');
  if (status === 0 || status >= 500)
    return refusal(503, context.i18n.t('The database did not answer'));
  const role = allowed.find((one) => one === data);
  if (role) return role;
  return typeof data === 'string'
    ? refusal(403, context.i18n.t('Your role does not allow this'))
    : refusal(status === 401 ? 401 : 403, context.i18n.t('Only an administrator may do this'));
}

/** A handler that takes a small JSON body, and only from an allowed role or with the secret key. */
export function forAdministrators<Body>(
  schema: z.core.$ZodType<Body>,
  work: (body: Body, context: Context, role: Role) => Promise<Response>,
  allowed: readonly Role[] = ['owner'],
): Handler {
  return async (request, shared) => {
    const context = inCallersLanguage(request, shared);
    if (request.method !== 'POST') return refusal(405, context.i18n.t('Use POST'));
    const caller = await checkCaller(allowed, request, context);
    if (caller instanceof Response) return caller;
    return withBody(schema, (body) => work(body, context, caller))(request, context);
  };
}
