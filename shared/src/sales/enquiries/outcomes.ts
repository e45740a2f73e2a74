// How sending an enquiry can end. A browser without JavaScript is led to a page for each.
import { paths, type Path } from '../../routes/paths.ts';

const notSent = 'Submission Error';

export const outcomes = {
  sent: {
    title: 'Message Sent Successfully!',
    text: "We've received your message and sent you a confirmation email. We'll get back to you soon!",
  },
  saved: {
    title: 'Message Saved',
    text: "Your message was saved but email notification failed. We'll still get back to you!",
  },
  'not-sent': {
    title: notSent,
    text: 'There was a problem sending your message. Please try again.',
  },
  'check-details': {
    title: notSent,
    text: 'Please fill in all five fields, with a whole email address and a phone number of at least 6 digits.',
  },
  'check-files': {
    title: notSent,
    text: 'Please attach at most 3 files, each a photo or a PDF, and no more than 10 MB in all.',
  },
  'too-many': {
    title: notSent,
    text: 'We have had too many messages from your network in the past hour. Please try again later, or call us.',
  },
  'files-not-saved': {
    title: 'Message Saved',
    text: 'Your message was saved, but a file is missing. Please send the form again with your files attached; we will not get your message twice.',
  },
};

export function missingMessage(fileNames: string[]): string {
  const names = fileNames.map((name) => `“${name}”`).join(' and ');
  const [verb, them] = fileNames.length === 1 ? ['is', 'it'] : ['are', 'them'];
  return `Your message was saved, but ${names} ${verb} missing. Please send the form again with ${them} attached; we will not get your message twice.`;
}

export type Outcome = keyof typeof outcomes;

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
  return outcome === 'sent' || outcome === 'saved';
}

/** An outcome's page is static, so it speaks only when the function's redirect names this anchor. */
export const outcomeAnchor = 'outcome';

export function outcomePath(outcome: string): Path {
  return `${paths.contact}/${outcome}`;
}
