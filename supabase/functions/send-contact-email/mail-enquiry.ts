import { enquiriesTable, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { isMailAddress } from '@joinery/shared/sales/enquiries/submission';
import { sampleCompany } from '@joinery/shared/site/company/sample-name';
import { defaultCompanyName } from '@joinery/shared/site/company/company';
import { reasonFor } from '@joinery/shared/text/reasons';
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import type { Context } from '../runtime/context.ts';
import { companyMail, visitorMail, type Sender } from './mails.ts';
import { sendMail } from './resend.ts';

const text = z.string().nullable();
const contactsSchema = z.object({
  name: text,
  name_ar: text,
  phone: text,
  email: text,
  administrators: z.array(z.string()),
});
const mails = { company_mail: companyMail, visitor_mail: visitorMail };
/** The company's comes first, and so has the first claim on the day's allowance. */
const columns = ['company_mail', 'visitor_mail'] as const;
type Column = (typeof columns)[number];

/** The domains of the sample's address and of the embedded backend's first administrator. */
const placeholder = /[@.]example\.(com|org|net)$/i;
export const overAllowance = {
  company_mail: reasonFor('mailsUsedUp'),
  visitor_mail: reasonFor('mailsKept'),
};

export async function readSender({ service, settings, apiUrl }: Context): Promise<Sender> {
  const contacts = contactsSchema.parse(
    (await service.rpc('company_contacts').throwOnError()).data,
  );
  // With no mail key, the embedded backend catches the mail itself, and none leaves the machine.
  const isCaught = settings.RESEND_API_URL.startsWith(`${apiUrl}/`);
  const firstUsable = (...addresses: (string | null | undefined)[]): string | undefined =>
    addresses
      .map((address) => withoutHidden(address ?? ''))
      .find((address) => isMailAddress(address) && (isCaught || !placeholder.test(address)));
  // An owner who has renamed the company only in English must not sign as the sample.
  const isLeftFromSample =
    contacts.name_ar === sampleCompany.company_name_ar &&
    contacts.name !== sampleCompany.company_name;
  return {
    name: contacts.name ?? defaultCompanyName,
    arabicName: isLeftFromSample ? null : contacts.name_ar,
    phone: contacts.phone,
    email: firstUsable(contacts.email),
    // MAIL_TO has no default, so it is used even if it looks like a placeholder.
    inbox: settings.MAIL_TO ?? firstUsable(contacts.email, ...contacts.administrators),
    siteUrl: settings.SITE_URL,
  };
}

/** Returns the mails that fit in the day's allowance, which now counts them. */
async function claimMails(
  wanted: { id: string; mails: Column[]; isRetry: boolean },
  { service, settings, apiUrl }: Context,
): Promise<Column[]> {
  const functionsUrl = `${apiUrl}/functions/v1/`;
  const request = { ...wanted, perDay: settings.MAILS_PER_DAY, functionsUrl };
  const { data } = await service.rpc('claim_mails', { request }).throwOnError();
  return z.array(z.enum(columns)).parse(data);
}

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
  const allowed = await claimMails({ id: enquiry.id, mails: unsent, isRetry }, context);
  const failures = await Promise.all(
    unsent.map(async (column) => {
      const mail = mails[column](enquiry, sender);
      if (!mail) return reasonFor('noInbox');
      return allowed.includes(column) ? sendMail(mail, context) : overAllowance[column];
    }),
  );
  const failure = failures.find(Boolean);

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
