import { i18n } from '@joinery/shared/i18n/i18n';
import {
  attachmentsOf,
  isUnread,
  missingFilesOf,
  type Enquiry,
} from '@joinery/shared/sales/enquiries/enquiry';
import {
  languageLabel,
  sourceLabel,
  statusLabel,
} from '@joinery/shared/sales/enquiries/enquiry-words';
import { isDue, isOpen } from '@joinery/shared/sales/enquiries/follow-up';
import { Text, VisuallyHidden } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import { formatDate, when } from '../../ui/formats.ts';
import { InOrder } from '../../ui/in-order.tsx';
import classes from './enquiries.module.css';

export const EnquiryItem = memo(function EnquiryItem({
  enquiry,
  assignee,
  today,
  onOpen,
}: {
  enquiry: Enquiry;
  assignee: string | undefined;
  today: string;
  onOpen: (id: string) => void;
}): ReactNode {
  const missing = missingFilesOf(enquiry).length;
  const files = attachmentsOf(enquiry).length - missing;
  const isUnmailed =
    enquiry.status !== 'spam' && ['failed', 'held'].includes(enquiry.company_mail ?? '');
  const notes = [
    enquiry.reference,
    when(enquiry.submitted_at),
    enquiry.source && enquiry.source !== 'website' && sourceLabel(enquiry),
    enquiry.language === 'ar' && languageLabel(enquiry),
    files > 0 && i18n.t('{count, plural, one {# file} other {# files}}', { count: files }),
    missing > 0 &&
      i18n.t('{count, plural, one {# file} other {# files}} missing', { count: missing }),
    isUnmailed && i18n.t('not mailed'),
  ];
  const followUp = isOpen(enquiry) && enquiry.follow_up_on;
  return (
    <li>
      <button
        type="button"
        data-unread={isUnread(enquiry) || undefined}
        onClick={() => onOpen(enquiry.id)}
      >
        <Text span truncate className={classes.name}>
          {isUnread(enquiry) && <VisuallyHidden>{i18n.t('Unread:') + ' '}</VisuallyHidden>}
          <bdi>{enquiry.name}</bdi>
        </Text>
        <span className={classes.status} data-status={enquiry.status}>
          {statusLabel(enquiry)}
        </span>
        <Text span truncate>
          <bdi>
            <InOrder text={enquiry.subject || enquiry.phone || enquiry.email} />
          </bdi>
        </Text>
        <Text span size="sm" c="dimmed">
          {notes.filter(Boolean).join(' · ')}
        </Text>
        {(followUp || assignee) && (
          <span className={classes.plan}>
            {followUp && (
              <span data-due={isDue(enquiry, today) || undefined}>
                {followUp < today
                  ? i18n.t('Overdue since {date}', { date: formatDate(followUp) })
                  : i18n.t('Follow up on {date}', { date: formatDate(followUp) })}
              </span>
            )}{' '}
            {assignee && <span>{i18n.t('Assigned to {name}', { name: assignee })}</span>}
          </span>
        )}
      </button>
    </li>
  );
});
