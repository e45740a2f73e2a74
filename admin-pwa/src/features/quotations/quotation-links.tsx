import type { Quotation } from '@joinery/shared/sales/quotations/quotation';
import { quotationNumber } from '@joinery/shared/sales/quotations/revisions';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from '../../ui/router.tsx';
import { viewAddress } from './addresses.ts';
import classes from './quotations.module.css';
import { StateBadge, stateNow, totalText } from './state.tsx';

/** `all` holds every revision of those that are shown, since their states depend on each other. */
export function QuotationLinks(props: { shown: Quotation[]; all: Quotation[] }): ReactNode {
  if (props.shown.length === 0) return null;
  return (
    <ul className={classes.links}>
      {props.shown.map((quotation) => (
        <li key={quotation.id}>
          <Link to={viewAddress(quotation.id)}>
            <div>
              <Text fw={600} td="underline">
                <bdi>{quotationNumber(quotation)}</bdi>
              </Text>
              <Text size="sm" c="dimmed" lineClamp={1}>
                <bdi>{quotation.title}</bdi>
              </Text>
            </div>
            <bdi>{totalText(quotation)}</bdi>
            <StateBadge state={stateNow(quotation, props.all)} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
