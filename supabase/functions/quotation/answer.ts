// What the holder of a quotation's link may do, with no session.
import { rowSchemas } from '@joinery/shared/content/row-schemas';
import { quotations } from '@joinery/shared/content/types/quotations';
import type { I18n } from '@joinery/shared/i18n/i18n';
import { tokenIn } from '@joinery/shared/sales/quotations/link';
import { quotationRequests, type Reading } from '@joinery/shared/sales/quotations/requests';
import { errorMessage } from '@joinery/shared/text/error-message';
import { tidyProse } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import type { Context } from '../runtime/context.ts';
import { refusal } from '../runtime/http.ts';
import { networkDigest } from '../runtime/network.ts';
import { withBody } from '../runtime/with-body.ts';
import { foundOf } from './found.ts';
import { tellOfAcceptances } from './mail-acceptance.ts';

const missesPerHour = 30;

const storedSchema = z.union([
  z.object({ state: z.enum(['unknown', 'too-many']) }),
  z.object({
    state: z.enum(['sent', 'accepted', 'declined', 'expired', 'withdrawn', 'replaced']),
    quotation: rowSchemas.quotations,
    isRecorded: z.boolean().default(false),
  }),
]);
type Stored = z.infer<typeof storedSchema>;

async function call(name: string, request: object, { service }: Context): Promise<Stored> {
  return storedSchema.parse((await service.rpc(name, { request }).throwOnError()).data);
}

async function read(token: string, request: Request, context: Context): Promise<Stored> {
  const network = await networkDigest(request, context);
  return call('read_quotation', { token: tokenIn(token) ?? '', network, missesPerHour }, context);
}

function replyTo(stored: Stored, i18n: I18n): Response {
  if (stored.state === 'too-many')
    return refusal(
      429,
      i18n.t('Too many wrong links were tried from your network. Please try again in an hour.'),
    );
  const reading: Reading =
    'quotation' in stored ? foundOf(stored.quotation, stored.state) : { state: 'unknown' };
  return Response.json(reading, { headers: { 'cache-control': 'no-store' } });
}

export const look = withBody(quotationRequests.look, async ({ token }, context, request) =>
  replyTo(await read(token, request, context), context.i18n),
);

interface Answer {
  token: string;
  values: { answer: 'accepted'; name: string } | { answer: 'declined'; note: string | null };
  problem: string | undefined;
}

/** A quotation that cannot be answered replies with its state, so an answer is safe to repeat. */
async function record(
  { token, values, problem }: Answer,
  request: Request,
  context: Context,
): Promise<Response> {
  const before = await read(token, request, context);
  if (before.state !== 'sent') return replyTo(before, context.i18n);
  if (problem) return refusal(400, problem);

  const after = await call('answer_quotation', { ...values, token: tokenIn(token) }, context);
  if (after.state === 'accepted' && after.isRecorded) {
    // The acceptance is stored whatever happens to its mail, which the schedule tries again.
    await tellOfAcceptances({ id: after.quotation.id }, context).catch((error: unknown) =>
      console.error(`An acceptance was not mailed: ${errorMessage(error)}`),
    );
  }
  return replyTo(after, context.i18n);
}

/** The database counts code points. */
function isOver(limit: number, text: string): boolean {
  return Array.from(text).length > limit;
}

function nameProblem(name: string, i18n: I18n): string | undefined {
  const limit = quotations.fields.answered_by.max;
  if (!/\p{L}/u.test(name)) return i18n.t('Please type your name.');
  return isOver(limit, name)
    ? i18n.t('Your name can be at most {limit, number} characters.', { limit })
    : undefined;
}

export const accept = withBody(quotationRequests.accept, (body, context, request) => {
  const name = tidyProse(body.name).replace(/\s+/g, ' ');
  const problem = nameProblem(name, context.i18n);
  const values = { answer: 'accepted', name } as const;
  return record({ token: body.token, values, problem }, request, context);
});

export const decline = withBody(quotationRequests.decline, (body, context, request) => {
  const note = tidyProse(body.reason ?? '');
  const limit = quotations.fields.answer_note.max;
  const problem = isOver(limit, note)
    ? context.i18n.t('Your reason can be at most {limit, number} characters.', { limit })
    : undefined;
  const values = { answer: 'declined', note: note || null } as const;
  return record({ token: body.token, values, problem }, request, context);
});
