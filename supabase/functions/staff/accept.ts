// What the holder of an invitation's link may do, with no session.
import { roles } from '@joinery/shared/content/roles';
import { languageOf, type I18n } from '@joinery/shared/i18n/i18n';
import { nameProblem, tidyName } from '@joinery/shared/staff/credentials';
import { newPasswordProblem } from '@joinery/shared/staff/new-password';
import { staffRequests, type Accepted, type Looked } from '@joinery/shared/staff/requests';
import { newToken } from '@joinery/shared/text/hexadecimal';
import { isAuthWeakPasswordError, type UserResponse } from '@supabase/supabase-js';
import { z } from 'zod';
import { companyIn, readSender } from '../mail/sender.ts';
import type { Context } from '../runtime/context.ts';
import { digest } from '../runtime/digest.ts';
import { refusal } from '../runtime/http.ts';
import { networkDigest } from '../runtime/network.ts';
import { withBody } from '../runtime/with-body.ts';

const missesPerHour = 30;

/** The answers after which there is nothing more to do. */
const lastAnswer = z.union([
  z.object({ state: z.enum(['accepted', 'used']), email: z.string() }),
  z.object({ state: z.enum(['expired', 'unknown']) }),
  z.object({ state: z.literal('busy') }),
  z.object({ state: z.literal('too-many') }),
]);
const readAnswer = lastAnswer.or(
  z.object({
    state: z.literal('open'),
    email: z.string(),
    name: z.string().nullable(),
    role: z.enum(roles),
    language: z.enum(['en', 'ar']),
  }),
);
const claimSchema = z.object({
  state: z.literal('claimed'),
  claim: z.string(),
  email: z.string(),
  accountId: z.string().nullable(),
});
type Claim = z.infer<typeof claimSchema>;

async function call(name: string, request: object, { service }: Context): Promise<unknown> {
  return (await service.rpc(name, { request }).throwOnError()).data;
}

function replyTo(answer: z.infer<typeof lastAnswer>, i18n: I18n): Response {
  if (answer.state === 'too-many')
    return refusal(
      429,
      i18n.t('Too many wrong links were tried from your network. Please try again in an hour.'),
    );
  if (answer.state === 'busy')
    return refusal(
      409,
      i18n.t('This invitation is being accepted just now. Please try again in a minute.'),
    );
  return Response.json(answer satisfies Accepted);
}

async function read(
  tokenHash: string,
  request: Request,
  context: Context,
): Promise<z.infer<typeof readAnswer>> {
  const wanted = { tokenHash, network: await networkDigest(request, context), missesPerHour };
  return readAnswer.parse(await call('read_invitation', wanted, context));
}

export const look = withBody(staffRequests.look, async ({ token }, context, request) => {
  const answer = await read(await digest(token), request, context);
  if (answer.state !== 'open') return replyTo(answer, context.i18n);
  const company = companyIn(languageOf(context.i18n), await readSender(context));
  return Response.json({ ...answer, company } satisfies Looked);
});

/** Someone who was removed keeps their account. A new password ends all of its sessions. */
function setPassword(
  { accountId, email }: Claim,
  password: string,
  { service }: Context,
): Promise<UserResponse> {
  const values = { password, email_confirm: true };
  return accountId
    ? service.auth.admin.updateUserById(accountId, values)
    : service.auth.admin.createUser({ email, ...values });
}

async function join(
  claimed: Claim,
  { password, ...wanted }: { tokenHash: string; name: string; password: string },
  context: Context,
): Promise<Response> {
  const { i18n } = context;
  const { data, error } = await setPassword(claimed, password, context);
  // A hosted project can have rules of its own, such as refusing leaked passwords.
  if (isAuthWeakPasswordError(error))
    return refusal(400, i18n.t('This password is too easy to guess. Please choose another.'));
  if (error) throw error;

  const accountId = data.user.id;
  const answer = lastAnswer.parse(
    await call('spend_invitation', { ...wanted, claim: claimed.claim, accountId }, context),
  );
  // It was withdrawn meanwhile. The account may be added later, so its password must not be known.
  // The prefix meets any rule about kinds of character.
  if (answer.state === 'unknown' || answer.state === 'expired')
    await setPassword({ ...claimed, accountId }, `aA1!${newToken()}`, context);
  return replyTo(answer, i18n);
}

export const accept = withBody(staffRequests.accept, async (body, context, request) => {
  const { i18n } = context;
  const tokenHash = await digest(body.token);
  const answer = await read(tokenHash, request, context);
  if (answer.state !== 'open') return replyTo(answer, i18n);
  const problem = nameProblem(body.name, i18n) ?? newPasswordProblem(body.password, i18n);
  if (problem) return refusal(400, problem);

  const claimed = lastAnswer
    .or(claimSchema)
    .parse(await call('claim_invitation', { tokenHash }, context));
  if (claimed.state !== 'claimed') return replyTo(claimed, i18n);
  try {
    const wanted = { tokenHash, name: tidyName(body.name), password: body.password };
    return await join(claimed, wanted, context);
  } finally {
    // If this fails too, the claim lapses by itself.
    await context.service.rpc('release_invitation', { request: { claim: claimed.claim } });
  }
});
