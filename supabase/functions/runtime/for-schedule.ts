import type { Role } from '@joinery/shared/content/roles';
import type { z } from 'zod';
import type { Context, Handler } from './context.ts';
import { forAdministrators } from './for-administrators.ts';
import { refusal } from './http.ts';

/** Like `forAdministrators`, but also accepts the schedule's call, as an owner's with no body. */
export function forSchedule<Body>(
  schema: z.ZodType<Body>,
  work: (body: Body, context: Context, role: Role) => Promise<Response>,
  allowed?: readonly Role[],
): Handler {
  const forAdministrator = forAdministrators(schema, work, allowed);
  return async (request, context) => {
    const token = request.headers.get('x-schedule');
    if (token === null) return forAdministrator(request, context);
    const { data } = await context.service
      .rpc('is_schedule', { request: { token } })
      .throwOnError();
    return data === true
      ? work(schema.parse({}), context, 'owner')
      : refusal(403, context.i18n.t('That is not the schedule’s token'));
  };
}
