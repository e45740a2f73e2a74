import { defaultCompanyName } from '@joinery/shared/company/company';
import { enquiriesTable, type Enquiry } from '@joinery/shared/enquiries/enquiry';
import { isMailAddress } from '@joinery/shared/enquiries/submission';
import { z } from 'zod';
import type { Context } from '../runtime/context.ts';
import { companyMail, visitorMail, type Sender } from './mails.ts';
import { sendMail } from './resend.ts';

const text = z.string().nullable();
const contactsSchema = z.object({ name: text, phone: text, email: text, administrator: text });
const mails = { company_mail: companyMail, visitor_mail: visitorMail };
const columns = ['company_mail', 'visitor_mail'] as const;

export async function readSender({ service, settings }: Context): Promise<Sender> {
  const contacts = contactsSchema.parse(
    (await service.rpc('company_contacts').throwOnError()).data,
  );
  const email = contacts.email && isMailAddress(contacts.email) ? contacts.email : null;
  return {
    name: contacts.name ?? defaultCompanyName,
    phone: contacts.phone,
    email,
    inbox: settings.MAIL_TO ?? email ?? contacts.administrator ?? '',
    siteUrl: settings.SITE_URL,
  };
}

/** Sends whichever of its two mails has not gone, and records that. Resolves to why it failed. */
export async function mailEnquiry(enquiry: Enquiry, context: Context): Promise<string | undefined> {
  const unsent = columns.filter((column) => enquiry[column] !== 'sent');
  if (unsent.length === 0) return undefined;
  const sender = await readSender(context);
  const failures = await Promise.all(
    unsent.map((column) => sendMail(mails[column](enquiry, sender), context)),
  );
  const failure = failures.find(Boolean);

  for (const [index, column] of unsent.entries()) {
    // A repeat that was sent alongside may have succeeded, and must not be marked as failed.
    await context.service
      .from(enquiriesTable)
      .update({ [column]: failures[index] ? 'failed' : 'sent', mail_error: failure ?? null })
      .eq('id', enquiry.id)
      .or(`${column}.is.null,${column}.neq.sent`)
      .throwOnError();
  }
  return failure;
}
