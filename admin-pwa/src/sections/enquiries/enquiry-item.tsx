import {
  attachmentsOf,
  isUnread,
  missingFilesOf,
  statusLabel,
  type Enquiry,
} from '@joinery/shared/sales/enquiries/enquiry';
import { count } from '@joinery/shared/text/count';
import { Text, VisuallyHidden } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import { when } from '../../ui/when.ts';
import classes from './enquiries.module.css';

export const EnquiryItem = memo(function EnquiryItem({
  enquiry,
  onOpen,
}: {
  enquiry: Enquiry;
  onOpen: (id: string) => void;
}): ReactNode {
  const missing = missingFilesOf(enquiry).length;
  const files = attachmentsOf(enquiry).length - missing;
  const isUnmailed =
    enquiry.status !== 'spam' && ['failed', 'held'].includes(enquiry.company_mail ?? '');
  const notes = [
    enquiry.reference,
    when(enquiry.submitted_at),
    files > 0 && count(files, 'file'),
    missing > 0 && `${count(missing, 'file')} missing`,
    isUnmailed && 'not mailed',
  ];
  return (
    <li>
      <button
        type="button"
        data-unread={isUnread(enquiry) || undefined}
        onClick={() => onOpen(enquiry.id)}
      >
        <Text span truncate className={classes.name}>
          {isUnread(enquiry) && <VisuallyHidden>Unread: </VisuallyHidden>}
          <bdi>{enquiry.name}</bdi>
        </Text>
        <span className={classes.status} data-status={enquiry.status}>
          {statusLabel(enquiry)}
        </span>
        <Text span truncate>
          <bdi>{enquiry.subject}</bdi>
        </Text>
        <Text span size="sm" c="dimmed">
          {notes.filter(Boolean).join(' · ')}
        </Text>
      </button>
    </li>
  );
});
