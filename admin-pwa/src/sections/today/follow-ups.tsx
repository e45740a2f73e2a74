import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { enquiriesTable, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { sortBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useToday } from '../../data/store/use-today.ts';
import { useAccount, usePeople } from '../../data/use-role.ts';
import { formAddress } from '../../editor/form-address.ts';
import { formatDate } from '../../ui/formats.ts';
import { Panel } from './panel.tsx';
import { cutList } from './use-lists.ts';

/** Everyone's, so that none is missed while its assignee is away. Your own come first. */
export function FollowUps({ due }: { due: Enquiry[] }): ReactNode {
  const [{ userId }, people, today] = [useAccount(), usePeople(), useToday()];
  const sorted = sortBy(due, [({ assignee_id }) => Number(assignee_id !== userId), 'follow_up_on']);
  const lines = sorted.map(({ id, name, subject, assignee_id, follow_up_on }) => ({
    key: id,
    name,
    note: [
      follow_up_on === today
        ? i18n.t('Due today')
        : i18n.t('Overdue since {date}', { date: formatDate(follow_up_on ?? '') }),
      people?.find((person) => person.id === assignee_id)?.name,
      subject,
    ]
      .filter(Boolean)
      .join(' · '),
    address: formAddress({ table: enquiriesTable, id }),
  }));
  return (
    <Panel {...cutList(i18n.t('Follow-ups'), due.length, lines, `${adminPath}/enquiries?due`)} />
  );
}
