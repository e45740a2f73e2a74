// The text of the two mails: the notice to the company and the acknowledgement to the visitor.
import { i18nIn } from '@joinery/shared/i18n/arabic';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { attachmentsOf, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { detailsOf, languageLabel, sourceUrl } from '@joinery/shared/sales/enquiries/enquiry-words';
import { originFacts } from '@joinery/shared/sales/enquiries/origin-words';
import { hasRightToLeft } from '@joinery/shared/text/direction';
import { bodyIn, paragraphs } from '../mail/body.ts';
import { keptInOrder } from '../mail/kept-in-order.ts';
import type { Mail } from '../mail/resend.ts';
import { companyIn, type Sender } from '../mail/sender.ts';

export function inboxLink(siteUrl: string, id: string): string {
  return `${siteUrl}${adminPath}/enquiries?edit=${id}`;
}

export function companyMail(enquiry: Enquiry, { inbox, siteUrl }: Sender): Mail | undefined {
  if (inbox === undefined) return undefined;
  const i18n = i18nIn('en');
  const { reference, subject } = enquiry;
  const facts = [
    [i18n.t('Name'), enquiry.name],
    [i18n.t('Email'), enquiry.email],
    [i18n.t('Phone'), enquiry.phone],
    [i18n.t('Language'), languageLabel(enquiry, i18n)],
    [i18n.t('Product'), enquiry.product],
    [i18n.t('Sent from'), sourceUrl(enquiry, siteUrl ?? '') ?? enquiry.source_page],
    ...detailsOf(enquiry, i18n),
    [
      i18n.t('Files'),
      attachmentsOf(enquiry)
        .map(({ name, isMissing }) =>
          isMissing ? i18n.t('{name} (missing: it did not arrive)', { name }) : name,
        )
        .join(', '),
    ],
    ...originFacts(enquiry, i18n),
  ];
  return {
    to: inbox,
    reply_to: enquiry.email,
    subject: i18n.t('Enquiry {reference}: {subject}', { reference, subject }).replace(/\s+/g, ' '),
    text: paragraphs(
      siteUrl && i18n.t('Open it: {link}', { link: inboxLink(siteUrl, enquiry.id) }),
      facts.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])).join('\n'),
      enquiry.message,
    ),
  };
}

/**
 * Anyone can have this mail sent to any address, so it holds nothing that the visitor typed, not
 * even a name.
 */
export function visitorMail({ email: to, reference, language }: Enquiry, sender: Sender): Mail {
  const { phone, email } = sender;
  const i18n = i18nIn(language);
  const inOrder = (text: string): string => keptInOrder(text, language);
  const company = companyIn(language, sender);
  const sentences = [
    i18n.t(
      'Thank you for writing to {name}. We have your message, and will get back to you soon.',
      { name: hasRightToLeft(company) ? company : inOrder(company) },
    ),
    i18n.t('Your reference is {reference}.', { reference: inOrder(reference) }),
    ...(phone ? [i18n.t('If it is urgent, call us on {phone}.', { phone: inOrder(phone) })] : []),
    i18n.t('If you did not write to us, you can ignore this email.'),
  ];
  return {
    to,
    reply_to: email,
    subject: i18n.t('We have your message ({reference})', { reference }),
    ...bodyIn(language, sentences),
  };
}
