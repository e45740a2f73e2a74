import { english } from '@joinery/shared/i18n/i18n';
import { notTakenAsText } from '@joinery/shared/sales/enquiries/csv-cells';
import { attachmentsOf, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import {
  detailsOf,
  languageLabel,
  statusLabel,
} from '@joinery/shared/sales/enquiries/enquiry-words';
import { timeInBahrain } from '@joinery/shared/text/dates';
import { omit, pick } from 'es-toolkit';
import Papa from 'papaparse';

// oxlint-disable lingui/no-unlocalized-strings -- the import reads these words, so they stay in English
/** A program may read the columns by position, so the answers that are not listed here go last. */
const firstAnswers = [
  'Quantity',
  'Size',
  'Load',
  'Delivery city',
  'Fire rating',
  'Number of doors',
];

function record(enquiry: Enquiry): Record<string, unknown> {
  const answers = Object.fromEntries(detailsOf(enquiry, english));
  return {
    Reference: enquiry.reference,
    Received: timeInBahrain(enquiry.submitted_at),
    Status: statusLabel(enquiry, english),
    Name: enquiry.name,
    Email: enquiry.email,
    Phone: enquiry.phone,
    Subject: enquiry.subject,
    Message: enquiry.message,
    Product: enquiry.product,
    'Sent from': enquiry.source_page,
    ...pick(answers, firstAnswers),
    Files: attachmentsOf(enquiry)
      .map(({ name }) => name)
      .join(', '),
    Notes: enquiry.notes,
    // With these, importing the file gives the same enquiries back.
    Read: enquiry.is_read ? 'Yes' : 'No',
    'Submitted at': enquiry.submitted_at,
    ID: enquiry.id,
    ...omit(answers, firstAnswers),
    Language: languageLabel(enquiry, english),
  };
}

/** Without the byte-order mark, Excel garbles Arabic. Quotes keep a `;` from starting a new cell. */
export function enquiriesCsv(enquiries: Enquiry[]): string {
  return `\uFEFF${Papa.unparse(enquiries.map(record), { quotes: true, escapeFormulae: notTakenAsText })}\r\n`;
}
