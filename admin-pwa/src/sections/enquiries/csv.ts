import { english } from '@joinery/shared/i18n/i18n';
import { attachmentsOf } from '@joinery/shared/sales/enquiries/enquiry';
import {
  detailsOf,
  languageLabel,
  statusLabel,
} from '@joinery/shared/sales/enquiries/enquiry-words';
import { originKeys, originOf } from '@joinery/shared/sales/enquiries/origin';
import { broughtBy } from '@joinery/shared/sales/enquiries/origin-words';
import { timeInBahrain } from '@joinery/shared/text/dates';
import { omit, pick } from 'es-toolkit';
import { csvText } from '../../ui/csv-text.ts';
import type { ListedEnquiry } from './listed-enquiries.ts';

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

function noteLine(note: ListedEnquiry['notes'][number]): string {
  const signature = [timeInBahrain(note.created_at ?? ''), note.author].filter(Boolean).join(', ');
  return `${signature}: ${note.body ?? note.file_name ?? '(a photo)'}`;
}

function record({ enquiry, assignee, notes }: ListedEnquiry): Record<string, unknown> {
  const [origin, { campaign, channel }] = [originOf(enquiry), broughtBy(enquiry)];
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
    Source: enquiry.source,
    'Assigned to': assignee,
    'Assignee ID': enquiry.assignee_id,
    'Follow up on': enquiry.follow_up_on,
    'Replied at': enquiry.replied_at,
    'Dated notes': notes.map(noteLine).join('\n'),
    Campaign: campaign,
    Channel: channel,
    ...Object.fromEntries(originKeys.map((key) => [key, origin[key]])),
  };
}

export function enquiriesCsv(enquiries: ListedEnquiry[]): string {
  return csvText(enquiries.map(record));
}
