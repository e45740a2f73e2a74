import { byIdentity } from '@joinery/shared/content/by-identity';
import { i18n } from '@joinery/shared/i18n/i18n';
import { linesOf, type Quotation } from '@joinery/shared/sales/quotations/quotation';
import { stateOf, type QuotationState } from '@joinery/shared/sales/quotations/revisions';
import { totalsOf } from '@joinery/shared/sales/quotations/totals';
import { dateInBahrain, todayInBahrain } from '@joinery/shared/text/dates';
import { amountText } from '@joinery/shared/text/money';
import type { ReactNode } from 'react';
import { serverNow } from '../../data/store/server-time.ts';
import classes from './quotations.module.css';

export const stateLabels: Record<QuotationState, string> = {
  draft: i18n.t('Draft'),
  sent: i18n.t('Sent'),
  accepted: i18n.t('Accepted'),
  declined: i18n.t('Declined'),
  expired: i18n.t('Expired'),
  withdrawn: i18n.t('Withdrawn'),
  replaced: i18n.t('Replaced'),
};

/** The date in Bahrain, by the server's clock. */
export function today(): string {
  return dateInBahrain(serverNow()) ?? todayInBahrain();
}

export function stateNow(quotation: Quotation, all: Quotation[]): QuotationState {
  return stateOf(quotation, all, today());
}

export const totalText = byIdentity((quotation: Quotation): string => {
  const { total } = totalsOf({ ...quotation, lines: linesOf(quotation) });
  return amountText(total, quotation.currency);
});

export function newestFirst(first: Quotation, second: Quotation): number {
  return Date.parse(second.created_at) - Date.parse(first.created_at);
}

export function StateBadge({ state }: { state: QuotationState }): ReactNode {
  return (
    <span className={classes.state} data-state={state}>
      {stateLabels[state]}
    </span>
  );
}
