// Why a mail or a publish failed, or a file was left out. Whoever records that cannot know who will
// read it, so it is kept in English, and is recognised by its wording when it is shown. Rewording one
// leaves the stored ones in English, and brings back a dismissed finding that quotes it.
import { escapeRegExp } from 'es-toolkit';
import { english, i18n, type I18n } from '../i18n/i18n.ts';

/** `said` is another's reason, such as a vendor's or a decoder's. */
const reasons = {
  noInbox: /*i18n*/ {
    id: 'There is no address to send it to, only placeholders. Put your own email address in Contact Info.',
  },
  mailsUsedUp: /*i18n*/ { id: 'The day’s allowance of emails is used up.' },
  mailsKept: /*i18n*/ {
    id: 'The rest of the day’s allowance of emails is kept for the emails to you.',
  },
  mailOff: /*i18n*/ {
    id: 'Mail is not set up. For whoever runs the server: RESEND_API_KEY and MAIL_FROM are needed.',
  },
  mailRefused: /*i18n*/ { id: 'The mail service answered {status}. {said}' },
  mailSlow: /*i18n*/ { id: 'The mail service did not answer within {seconds} s.' },
  mailUnreachable: /*i18n*/ { id: 'The mail service could not be reached.' },

  hookRefused: /*i18n*/ { id: 'The host’s deploy hook answered {status}.' },
  hookSilent: /*i18n*/ { id: 'The host’s deploy hook did not answer.' },
  contentUnread: /*i18n*/ { id: 'Reading from {address} failed: {said}' },
  pdfRefused: /*i18n*/ { id: 'Storage answered {status} when asked for a PDF' },
  pictureRefused: /*i18n*/ { id: 'Storage answered {status} when asked for a picture' },
  pageUnrendered: /*i18n*/ { id: '{path} could not be rendered: {said}' },

  pictureAbsent: /*i18n*/ { id: 'it is not in Storage' },
  pictureElsewhere: /*i18n*/ { id: 'it is not in our Storage' },
  pictureSlow: /*i18n*/ { id: 'it takes too long to resize' },
  pictureUnread: /*i18n*/ { id: 'it cannot be read ({said})' },
  pictureIsSvg: /*i18n*/ { id: 'SVG is not accepted' },
  pictureTooLong: /*i18n*/ { id: 'a side is over {pixels} pixels long' },

  pdfAbsent: /*i18n*/ { id: 'The file is not in Storage.' },
  pdfElsewhere: /*i18n*/ { id: 'The file is not among our stored PDFs.' },
  pdfReplaced: /*i18n*/ { id: 'No published download has this file. It may have been replaced.' },
  pdfTooLarge: /*i18n*/ { id: 'The file is {megabytes} MB, and the limit is {megabyteLimit} MB.' },
};

/** The English to record. */
export function reasonFor(
  code: keyof typeof reasons,
  values?: Record<string, string | number>,
): string {
  return english.t(reasons[code].id, values).trim();
}

/** The space before a value is optional, since a reason that ends in an empty one is trimmed. */
function patternOf(id: string): RegExp {
  return new RegExp(`^${escapeRegExp(id).replace(/ ?\\\{(\w+)\\\}/g, ' ?(?<$1>.*?)')}$`, 's');
}

/** A recorded reason in the reader's language. Words that are not ours stay as they are. */
export function readableReason(reason: string, reader: I18n = i18n): string {
  // These have no values. `pdfFault`'s are among them.
  if (Object.hasOwn(reader.messages, reason)) return reader.t(reason);
  for (const { id } of Object.values(reasons)) {
    const match = patternOf(id).exec(reason);
    if (!match) continue;
    const { said = '', ...values } = match.groups ?? {};
    return reader.t(id, { ...values, said: readableReason(said, reader) }).trim();
  }
  return reason;
}
