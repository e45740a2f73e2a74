// The possible results of sending an enquiry. Each has a page, for browsers without JavaScript.
import type { I18n, Translator } from '../../i18n/i18n.ts';
import { paths, type Path } from '../../routes/paths.ts';

export type Outcome =
  | 'sent'
  | 'received'
  | 'saved'
  | 'not-sent'
  | 'check-details'
  | 'check-files'
  | 'too-many'
  | 'files-not-saved';

export function outcomesIn(i18n: Translator): Record<Outcome, { title: string; text: string }> {
  const notSent = i18n.t('Submission Error');
  return {
    sent: {
      title: i18n.t('Message Sent Successfully!'),
      text: i18n.t(
        "We've received your message and sent you a confirmation email. We'll get back to you soon!",
      ),
    },
    received: {
      title: i18n.t('Message Sent Successfully!'),
      text: i18n.t("We've received your message. We'll get back to you soon!"),
    },
    saved: {
      title: i18n.t('Message Saved'),
      text: i18n.t(
        "Your message was saved but email notification failed. We'll still get back to you!",
      ),
    },
    'not-sent': {
      title: notSent,
      text: i18n.t('There was a problem sending your message. Please try again.'),
    },
    'check-details': {
      title: notSent,
      text: i18n.t(
        'Please fill in all five fields, with a whole email address and a phone number of at least 6 digits.',
      ),
    },
    'check-files': {
      title: notSent,
      text: i18n.t(
        'Please attach at most 3 files, each a photo or a PDF, and no more than 10 MB in all.',
      ),
    },
    'too-many': {
      title: notSent,
      text: i18n.t(
        'We have had too many messages from your network in the past hour. Please try again later, or call us.',
      ),
    },
    'files-not-saved': {
      title: i18n.t('Message Saved'),
      text: i18n.t(
        'Your message was saved, but a file is missing. Please send the form again with your files attached; we will not get your message twice.',
      ),
    },
  };
}

export function missingMessage(fileNames: string[], i18n: I18n): string {
  const names = fileNames
    .map((name) => i18n.t('“{name}”', { name }))
    .reduce((first, second) => i18n.t('{first} and {second}', { first, second }));
  return i18n.t(
    '{count, plural, one {Your message was saved, but {names} is missing. Please send the form again with it attached; we will not get your message twice.} other {Your message was saved, but {names} are missing. Please send the form again with them attached; we will not get your message twice.}}',
    { count: fileNames.length, names },
  );
}

/** What `send-contact-email` answers. */
export interface EnquiryReply {
  success: boolean;
  outcome: Outcome;
  reference?: string;
  /** The cause, in words for the visitor. */
  error?: string;
  /** The field at fault. */
  field?: string;
}

export function isSuccess(outcome: string): boolean {
  return ['sent', 'received', 'saved'].includes(outcome);
}

/**
 * Anyone can open an outcome's static page, so it shows its message only when the address has this
 * anchor, which the function's redirect adds.
 */
export const outcomeAnchor = 'outcome';

export function outcomePath(outcome: string): Path {
  return `${paths.contact}/${outcome}`;
}
