// An owner's actions. Each calls the database with the owner's own rights, so that it decides.
import { languageOf, type I18n } from '@joinery/shared/i18n/i18n';
import { invitationPath } from '@joinery/shared/routes/admin-paths';
import { emailProblem, nameProblem, tidyName } from '@joinery/shared/staff/credentials';
import {
  invitationDays,
  invitedSchema,
  staffRequests,
  type Invited,
} from '@joinery/shared/staff/requests';
import { readableReason } from '@joinery/shared/text/reasons';
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { newToken } from '@joinery/shared/text/hexadecimal';
import type { PostgrestSingleResponse } from '@supabase/supabase-js';
import type { z } from 'zod';
import type { Context, Handler } from '../runtime/context.ts';
import { digest } from '../runtime/digest.ts';
import { forAdministrators } from '../runtime/for-administrators.ts';
import { refusal } from '../runtime/http.ts';
import { mailInvitation } from './mail-invitation.ts';

/** The database's answer, or its refusal in the caller's language. */
function replyTo({ data, error, status }: PostgrestSingleResponse<unknown>, i18n: I18n): Response {
  if (!error) return Response.json(data);
  if (status === 401 || status === 403)
    return refusal(status, i18n.t('Your role does not allow this'));
  switch (error.hint) {
    case 'last-owner':
      return refusal(
        409,
        i18n.t(
          'The last owner cannot be removed or given another role. Make someone else an owner first.',
        ),
      );
    case 'already-staff':
      return refusal(409, i18n.t('This person is already on the staff.'));
    case 'not-staff':
      return refusal(404, i18n.t('This person is no longer on the staff.'));
    default:
      throw new Error(error.message);
  }
}

/** Calls a database function with the rights of whoever made the request. */
type Call = (name: string, request?: object) => PromiseLike<PostgrestSingleResponse<unknown>>;

function forOwners<Body>(
  schema: z.core.$ZodType<Body>,
  work: (body: Body, call: Call, context: Context) => Promise<Response>,
): Handler {
  return (request, shared) => {
    const call: Call = (name, wanted) =>
      shared.callerOf(request).rpc(name, wanted && { request: wanted });
    return forAdministrators(schema, (body, context) => work(body, call, context))(request, shared);
  };
}

export const list = forOwners(staffRequests.list, async (_body, call, { i18n }) =>
  replyTo(await call('list_staff'), i18n),
);

export const withdraw = forOwners(staffRequests.withdraw, async (body, call, { i18n }) =>
  replyTo(await call('withdraw_invitation', body), i18n),
);

export const remove = forOwners(staffRequests.remove, async (body, call, { i18n }) =>
  replyTo(await call('remove_staff', body), i18n),
);

export const change = forOwners(staffRequests.change, async ({ name, ...body }, call, { i18n }) => {
  const problem = nameProblem(name ?? '', i18n);
  if (problem) return refusal(400, problem);
  return replyTo(await call('change_staff', { ...body, name: name && tidyName(name) }), i18n);
});

export const invite = forOwners(staffRequests.invite, async (body, call, context) => {
  const { i18n, settings } = context;
  const email = withoutHidden(body.email).toLowerCase();
  const problem = emailProblem(email, i18n);
  if (problem) return refusal(400, problem);
  // The link's host comes only from the settings, since a request's headers can be forged.
  if (!settings.SITE_URL)
    return refusal(
      503,
      i18n.t('Invitations are not set up. For whoever runs the server: SITE_URL is needed.'),
    );

  const token = newToken();
  const created = await call('create_invitation', {
    email,
    role: body.role,
    language: body.language ?? languageOf(i18n),
    tokenHash: await digest(token),
    days: invitationDays,
  });
  if (created.error) return replyTo(created, i18n);

  const invitation = invitedSchema.shape.invitation.parse(created.data);
  const link = new URL(`${settings.SITE_URL}${invitationPath}#${token}`);
  const failure = await mailInvitation(invitation, link, context);
  return Response.json({
    invitation: { ...invitation, isMailed: failure === undefined },
    link: link.href,
    mailError: failure === undefined ? null : readableReason(failure, i18n),
  } satisfies Invited);
});
