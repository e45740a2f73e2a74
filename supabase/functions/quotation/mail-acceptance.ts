// Tells the company, and the enquiry's assignee, that a quotation was accepted.
import { rowSchemas } from '@joinery/shared/content/row-schemas';
import { english as i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { customerOf, linesOf, type Quotation } from '@joinery/shared/sales/quotations/quotation';
import { quotationNumber } from '@joinery/shared/sales/quotations/revisions';
import { totalsOf } from '@joinery/shared/sales/quotations/totals';
import { amountText } from '@joinery/shared/text/money';
import { reasonFor } from '@joinery/shared/text/reasons';
import { z } from 'zod';
import { claimMails } from '../mail/allowance.ts';
import { paragraphs } from '../mail/body.ts';
import { sendMail, type Mail } from '../mail/resend.ts';
import { firstUsableAddress, readSender, type Sender } from '../mail/sender.ts';
import type { Context } from '../runtime/context.ts';
import { forSchedule } from '../runtime/for-schedule.ts';

const untoldSchema = z.object({
  quotation: rowSchemas.quotations,
  assignee: z.string().nullable(),
});

function acceptanceMail(quotation: Quotation, { siteUrl }: Sender): Pick<Mail, 'subject' | 'text'> {
  const customer = customerOf(quotation);
  const { total } = totalsOf({ ...quotation, lines: linesOf(quotation) });
  const values = {
    number: quotationNumber(quotation),
    name: quotation.answered_by ?? '',
    total: amountText(total, quotation.currency),
  };
  const link = `${siteUrl}${adminPath}/quotations?edit=${quotation.id}`;
  return {
    subject: i18n.t('Quotation {number} was accepted: {total}', values).replace(/\s+/g, ' '),
    text: paragraphs(
      siteUrl && i18n.t('Open it: {link}', { link }),
      i18n.t('{name} accepted quotation {number}, for {total}.', values),
      [quotation.title, customer?.name, customer?.phone, customer?.email]
        .filter(Boolean)
        .join('\n'),
    ),
  };
}

/** Returns the reason if it was not sent. */
async function tell(
  { quotation, assignee }: z.infer<typeof untoldSchema>,
  isRetry: boolean,
  context: Context,
): Promise<string | undefined> {
  const sender = await readSender(context);
  const addresses = [sender.inbox, firstUsableAddress([assignee], context)];
  const readers = [...new Set(addresses.flatMap((one) => (one ? one.toLowerCase() : [])))];
  const [to, copy] = readers;
  // Resend counts each reader as a mail. With no reader, the try is noted and nothing is counted.
  const mails = [
    { kind: 'acceptance', share: to ? 1 : 0 },
    ...(copy ? [{ kind: 'acceptance-copy', share: 1 }] : []),
  ];
  const { id } = quotation;
  const allowed = await claimMails({ id, mails, isRetry }, context);
  if (!to) return reasonFor('noInbox');
  if (!allowed.includes('acceptance')) return reasonFor('mailsUsedUp');

  const cc = allowed.includes('acceptance-copy') ? copy : undefined;
  const mail = { to, cc, ...acceptanceMail(quotation, sender) };
  const failure = await sendMail(mail, context, `acceptance:${id}`);
  if (!failure)
    await context.service.rpc('mark_acceptance_told', { request: { id } }).throwOnError();
  return failure;
}

/** Without an id, these are the ones that are due to be tried again. Returns how many were tried. */
export async function tellOfAcceptances(
  request: { id?: string },
  context: Context,
): Promise<number> {
  const { data } = await context.service.rpc('acceptances_to_tell', { request }).throwOnError();
  const untold = z.array(untoldSchema).parse(data);
  for (const one of untold) {
    const failure = await tell(one, request.id === undefined, context);
    if (failure) console.error(`An acceptance was not mailed: ${failure}`);
  }
  return untold.length;
}

export const retry = forSchedule(z.object({}), async (_body, context) =>
  Response.json({ tried: await tellOfAcceptances({}, context) }),
);
