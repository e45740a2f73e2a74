// The text of the two mails: the notice to the company and the acknowledgement to the visitor.
import { escapeMarkup } from '@joinery/shared/html/escape';
import { i18nIn } from '@joinery/shared/i18n/arabic';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { attachmentsOf, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { detailsOf, languageLabel, sourceUrl } from '@joinery/shared/sales/enquiries/enquiry-words';
import { hasRightToLeft } from '@joinery/shared/text/direction';
import { keptInOrder } from './kept-in-order.ts';
import type { Mail } from './resend.ts';

export interface Sender {
  name: string;
  arabicName: string | null;
  phone: string | null;
  /** The address that the site shows, unless it is a placeholder. */
  email: string | undefined;
  /** The address that is told of enquiries. Undefined if every known address is a placeholder. */
  inbox: string | undefined;
  siteUrl: string | undefined;
}

function paragraphs(...parts: (string | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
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
  ];
  return {
    to: inbox,
    reply_to: enquiry.email,
    subject: i18n.t('Enquiry {reference}: {subject}', { reference, subject }).replace(/\s+/g, ' '),
    text: paragraphs(
      siteUrl &&
        i18n.t('Open it: {link}', { link: `${siteUrl}${adminPath}/enquiries?edit=${enquiry.id}` }),
      facts.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])).join('\n'),
      enquiry.message,
    ),
  };
}

/**
 * Plain text cannot say which way it runs, and some mail programs do not guess. So the mail has HTML
 * too, and each plain paragraph starts with a right-to-left mark.
 */
function inArabic(sentences: string[]): Pick<Mail, 'text' | 'html'> {
  // oxlint-disable lingui/no-unlocalized-strings -- markup
  const body = sentences
    .map((sentence) => `<p dir="rtl">${escapeMarkup(sentence)}</p>`)
    .join('')
    .replace(/\u2066([^\u2069]*)\u2069/g, '<span dir="ltr">$1</span>');
  return {
    text: paragraphs(...sentences.map((sentence) => `\u200f${sentence}`)),
    html: `<div lang="ar" dir="rtl" style="text-align: right">${body}</div>`,
  };
  // oxlint-enable lingui/no-unlocalized-strings
}

/**
 * Anyone can have this mail sent to any address, so it holds nothing that the visitor typed, not
 * even a name.
 */
export function visitorMail(
  { email: to, reference, language }: Enquiry,
  { name, arabicName, phone, email }: Sender,
): Mail {
  const i18n = i18nIn(language);
  const inOrder = (text: string): string => keptInOrder(text, language);
  const company = language === 'ar' ? (arabicName ?? name) : name;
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
    ...(language === 'ar' ? inArabic(sentences) : { text: paragraphs(...sentences) }),
  };
}
