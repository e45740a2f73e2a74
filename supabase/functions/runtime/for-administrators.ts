import type { Role } from '@joinery/shared/content/roles';
import { i18nIn } from '@joinery/shared/i18n/arabic';
import type { z } from 'zod';
import type { Context, Handler } from './context.ts';
import { digest } from './digest.ts';
import { readBody, refusal } from './http.ts';

const bodyLimit = 10_000;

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
  schema: z.ZodType<Body>,
  work: (body: Body, context: Context, role: Role) => Promise<Response>,
  allowed: readonly Role[] = ['owner'],
): Handler {
  return async (request, shared) => {
    // The app names its language, since `accept-language` is the browser's and may differ.
    const language = request.headers.get('x-language') === 'ar' ? 'ar' : 'en';
    const context = { ...shared, i18n: i18nIn(language) };
    if (request.method !== 'POST') return refusal(405, context.i18n.t('Use POST'));
    const caller = await checkCaller(allowed, request, context);
    if (caller instanceof Response) return caller;

    const bytes = await readBody(request, bodyLimit);
    if (!bytes) return refusal(413, context.i18n.t('The request may be at most 10 kB'));
    const body = schema.safeParse(await new Response(bytes).json().catch(() => undefined));
    if (body.success) return work(body.data, context, caller);
    const [fault] = body.error.issues;
    return refusal(
      400,
      `${fault?.path.join('.') || context.i18n.t('The JSON body')}: ${fault?.message}`,
    );
  };
}
