import { i18n } from '@joinery/shared/i18n/i18n';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { statusLabel } from '@joinery/shared/sales/enquiries/enquiry-words';
import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useRows } from '../../data/store/use-store.ts';
import { formAddress, openedFromList } from '../../editor/form-address.ts';
import { useDraft } from '../../editor/use-draft.ts';
import { when } from '../../ui/formats.ts';
import { navigate } from '../../ui/router.tsx';
import classes from './enquiries.module.css';
import { fromSameCustomer } from './same-customer.ts';

const shownLimit = 5;

/** It follows the phone and email in the form. Closing one that it opens returns to that form. */
export function OtherEnquiries(): ReactNode {
  const own = useDraft().id;
  const [phone, email] = useWatch<Record<string, string>, ['phone', 'email']>({
    name: ['phone', 'email'],
  });
  const others = fromSameCustomer(useRows(enquiriesTable) ?? [], { phone, email })
    .filter(({ id }) => id !== own)
    .toSorted((first, second) => second.submitted_at.localeCompare(first.submitted_at));
  if (others.length === 0) return null;

  const title = i18n.t(
    '{count, plural, one {# other enquiry} other {# other enquiries}} from this phone or email',
    { count: others.length },
  );
  const open = (id: string): void =>
    navigate(formAddress({ table: enquiriesTable, id }), { state: openedFromList });
  return (
    <Stack gap={6}>
      <Text role="status" size="sm" fw={600}>
        {title}
      </Text>
      <ul className={classes.list} aria-label={title}>
        {others.slice(0, shownLimit).map((other) => (
          <li key={other.id}>
            <button type="button" onClick={() => open(other.id)}>
              <Text span truncate>
                <bdi>{other.name}</bdi>
              </Text>
              <span className={classes.status} data-status={other.status}>
                {statusLabel(other)}
              </span>
              <Text span truncate size="sm" c="dimmed">
                {when(other.submitted_at)} · <bdi>{other.subject || other.reference}</bdi>
              </Text>
            </button>
          </li>
        ))}
      </ul>
    </Stack>
  );
}
