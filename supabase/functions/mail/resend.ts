// Sends one mail through Resend's HTTP API.
import { reasonFor } from '@joinery/shared/text/reasons';
import { z } from 'zod';
import type { Context } from '../runtime/context.ts';
import { digest } from '../runtime/digest.ts';
import { recordMail } from './outcome.ts';

export interface Mail {
  to: string;
  cc?: string | undefined;
  subject: string;
  text: string;
  /** Only for a mail that holds nothing a visitor wrote, so that their words are never markup. */
  html?: string;
  reply_to?: string | undefined;
}

const faultSchema = z.object({ name: z.string(), message: z.string() });
const worthWaitingFor = new Set(['rate_limit_exceeded', 'concurrent_idempotent_requests']);

/** These statuses blame the one mail, such as for its address, and say nothing of the service. */
const ofOneMail = new Set([400, 422]);

async function post(
  mail: Mail,
  { settings, fetch }: Context,
  sameAs?: string,
): Promise<{ reason: string; status?: number } | undefined> {
  const { RESEND_API_KEY: key, MAIL_FROM: from, MAIL_TIMEOUT_SECONDS: seconds } = settings;
  if (!key || !from) return { reason: reasonFor('mailOff') };
  const body = JSON.stringify({ from, ...mail });
  const headers = {
    authorization: `Bearer ${key}`,
    'content-type': 'application/json',
    'idempotency-key': await digest(sameAs ?? body),
    'user-agent': 'joinery-site',
  };
  const deadline = Date.now() + seconds * 1000;
  const signal = AbortSignal.timeout(seconds * 1000);

  try {
    for (;;) {
      const response = await fetch(`${settings.RESEND_API_URL}/emails`, {
        method: 'POST',
        headers,
        body,
        signal,
      });
      const fault = faultSchema.safeParse(await response.json().catch(() => undefined)).data;
      // Resend gives this fault when it has already taken other words under the same key.
      if (response.ok || fault?.name === 'invalid_idempotent_request') return undefined;
      const pause = (Number(response.headers.get('retry-after')) || 0.5) * 1000;
      if (!worthWaitingFor.has(fault?.name ?? '') || Date.now() + pause > deadline) {
        const { status } = response;
        const said = fault?.message ?? '';
        return { reason: reasonFor('mailRefused', { status, said }).slice(0, 400), status };
      }
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  } catch {
    return {
      reason: signal.aborted ? reasonFor('mailSlow', { seconds }) : reasonFor('mailUnreachable'),
    };
  }
}

/**
 * Returns the reason if sending fails. The idempotency key makes a repeat within a day arrive once.
 * It is made from the mail's words, unless `sameAs` names a mail whose words may change between tries.
 */
export async function sendMail(
  mail: Mail,
  context: Context,
  sameAs?: string,
): Promise<string | undefined> {
  const { reason, status = 0 } = (await post(mail, context, sameAs)) ?? {};
  if (!ofOneMail.has(status)) await recordMail('mailService', reason, context);
  return reason;
}
