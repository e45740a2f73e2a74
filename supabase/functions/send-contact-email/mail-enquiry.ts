import { enquiriesTable, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { reasonFor } from '@joinery/shared/text/reasons';
import { claimMails } from '../mail/allowance.ts';
import { recordMail } from '../mail/outcome.ts';
import { sendMail } from '../mail/resend.ts';
import { readSender } from '../mail/sender.ts';
import type { Context } from '../runtime/context.ts';
import { companyMail, visitorMail } from './mails.ts';

const mails = { company_mail: companyMail, visitor_mail: visitorMail };
/** The company's comes first, and so has the first claim on the day's allowance. */
const columns = ['company_mail', 'visitor_mail'] as const;
type Column = (typeof columns)[number];

/** A confirmation goes only while half of the allowance is left. */
const shares = { company_mail: 1, visitor_mail: 0.5 };
export const overAllowance = {
  company_mail: reasonFor('mailsUsedUp'),
  visitor_mail: reasonFor('mailsKept'),
};

/**
 * Sends whichever of the two mails is unsent, and records the result. Returns the first reason for a
 * failure. The schedule's retry leaves out the confirmation, which is of little use when late.
 */
export async function mailEnquiry(
  enquiry: Enquiry,
  context: Context,
  { isRetry = false } = {},
): Promise<string | undefined> {
  const wanted: readonly Column[] = isRetry ? ['company_mail'] : columns;
  const unsent = wanted.filter((column) => enquiry[column] !== 'sent');
  if (unsent.length === 0) return undefined;
  const sender = await readSender(context);
  const allowed = await claimMails(
    { id: enquiry.id, mails: unsent.map((kind) => ({ kind, share: shares[kind] })), isRetry },
    context,
  );
  const failures = await Promise.all(
    unsent.map(async (column) => {
      const mail = mails[column](enquiry, sender);
      if (!mail) return reasonFor('noInbox');
      return allowed.includes(column) ? sendMail(mail, context) : overAllowance[column];
    }),
  );
  const failure = failures.find(Boolean);
  if (unsent[0] === 'company_mail') await recordMail('companyMail', failures[0], context);

  for (const [index, column] of unsent.entries()) {
    // A concurrent repeat may have sent the mail, so never overwrite "sent".
    await context.service
      .from(enquiriesTable)
      .update({ [column]: failures[index] ? 'failed' : 'sent', mail_error: failure ?? null })
      .eq('id', enquiry.id)
      .or(`${column}.is.null,${column}.neq.sent`)
      .throwOnError();
  }
  return failure;
}
