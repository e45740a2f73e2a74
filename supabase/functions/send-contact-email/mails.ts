// What the two mails say.
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { attachmentsOf, detailsOf, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import type { Mail } from './resend.ts';

export interface Sender {
  name: string;
  phone: string | null;
  /** The address that the site shows, unless it is a placeholder. */
  email: string | undefined;
  /** Who hears of enquiries. Undefined if every address that we know is a placeholder. */
  inbox: string | undefined;
  siteUrl: string | undefined;
}

function paragraphs(...parts: (string | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function companyMail(enquiry: Enquiry, { inbox, siteUrl }: Sender): Mail | undefined {
  if (inbox === undefined) return undefined;
  const facts = [
    ['Name', enquiry.name],
    ['Email', enquiry.email],
    ['Phone', enquiry.phone],
    ['Product', enquiry.product],
    ['Sent from', enquiry.source_page],
    ...detailsOf(enquiry),
    [
      'Files',
      attachmentsOf(enquiry)
        .map(({ name, isMissing }) => (isMissing ? `${name} (missing: it did not arrive)` : name))
        .join(', '),
    ],
  ];
  return {
    to: inbox,
    reply_to: enquiry.email,
    subject: `Enquiry ${enquiry.reference}: ${enquiry.subject}`.replace(/\s+/g, ' '),
    text: paragraphs(
      siteUrl && `Open it: ${siteUrl}${adminPath}/enquiries?edit=${enquiry.id}`,
      facts.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])).join('\n'),
      enquiry.message,
    ),
  };
}

/**
 * Anyone can have this sent to any address, so it holds nothing that they typed, not even a name.
 */
export function visitorMail(
  { email: to, reference }: Enquiry,
  { name, phone, email }: Sender,
): Mail {
  return {
    to,
    reply_to: email,
    subject: `We have your message (${reference})`,
    text: paragraphs(
      `Thank you for writing to ${name}. We have your message, and will get back to you soon.`,
      `Your reference is ${reference}.`,
      phone && `If it is urgent, call us on ${phone}.`,
      'If you did not write to us, you can ignore this email.',
    ),
  };
}
