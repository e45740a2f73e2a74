// No mail tells of a decline, and the mail about an acceptance may fail or go to someone else.
import { i18n } from '@joinery/shared/i18n/i18n';
import { customerOf, type Quotation } from '@joinery/shared/sales/quotations/quotation';
import { quotationNumber } from '@joinery/shared/sales/quotations/revisions';
import { orderBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { quotationsAddress, viewAddress } from '../../features/quotations/addresses.ts';
import { stateLabels } from '../../features/quotations/state.tsx';
import { when } from '../../ui/formats.ts';
import { Panel } from './panel.tsx';
import { cutList } from './use-lists.ts';

export function Answered({ rows }: { rows: Quotation[] }): ReactNode {
  const lines = orderBy(rows, ['answered_at'], ['desc']).map((row) => ({
    key: row.id,
    name: customerOf(row)?.name || quotationNumber(row),
    note: [row.answer && stateLabels[row.answer], row.title].filter(Boolean).join(' · '),
    time: when(row.answered_at ?? ''),
    address: viewAddress(row.id),
  }));
  const title = i18n.t('Quotations answered in the past week');
  return <Panel {...cutList(title, rows.length, lines, quotationsAddress)} />;
}
