import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { totalsOf } from '@joinery/shared/sales/quotations/totals';
import { amountText } from '@joinery/shared/text/money';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { asText } from '../../editor/fields/field.ts';
import type { LinesForm } from './lines-field.tsx';
import { readRate } from './numbers.tsx';
import classes from './quotations.module.css';
import { isBlank, readLine } from './typed-lines.ts';

/** No figure is shown that would leave out a number that cannot be read. */
export function LiveTotals(): ReactNode {
  const [typed, currency] = useWatch<LinesForm, ['lines', 'currency']>({
    name: ['lines', 'currency'],
  });
  const rates = useWatch<Fields>({ name: ['discount_rate', 'vat_rate', 'deposit_rate'] }).map(
    (rate) => readRate(asText(rate)).value,
  );
  const lines = typed.filter((line) => !isBlank(line)).map((line) => readLine(line).priced);
  const isKnown = !lines.includes(undefined) && !rates.includes(undefined);
  const [discount_rate = 0, vat_rate = 0, deposit_rate = 0] = rates;
  const totals = totalsOf({
    lines: lines.filter((line) => line !== undefined),
    discount_rate,
    vat_rate,
    deposit_rate,
  });
  const rows = [
    ['subtotal', i18n.t('Subtotal')],
    ['discount', i18n.t('Discount')],
    ['vat', i18n.t('VAT')],
    ['total', i18n.t('Total')],
    ['deposit', i18n.t('Deposit')],
  ] as const;
  return (
    <section className={classes.totals} aria-label={i18n.t('Totals')}>
      <dl>
        {rows.map(([name, label]) => (
          <div key={name} data-figure={name}>
            <dt>{label}</dt>
            <dd>
              <bdi>{isKnown ? amountText(totals[name], currency) : '—'}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      <Text size="sm" c="dimmed" style={{ visibility: isKnown ? 'hidden' : undefined }}>
        {i18n.t('The totals wait for a missing or unclear number.')}
      </Text>
    </section>
  );
}
