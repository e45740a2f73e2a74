import { i18n } from '@joinery/shared/i18n/i18n';
import type { Figures } from '@joinery/shared/sales/report/figures';
import { amountText } from '@joinery/shared/text/money';
import { Fragment, type ReactNode } from 'react';
import classes from './report.module.css';
import { countLabels, counts, countText, unansweredText, waitText } from './words.ts';

export function Summary({ figures }: { figures: Figures }): ReactNode {
  const { enquiries, values, unvalued, wait, unanswered } = figures;
  return (
    <dl className={classes.summary}>
      {counts.map((count) => (
        <div key={count}>
          <dt>{countLabels[count]}</dt>
          <dd>{countText(figures[count])}</dd>
          {count !== 'enquiries' && (
            <dd data-note>
              {i18n.t('{share, number}% of enquiries', {
                share: Math.round((100 * figures[count]) / enquiries),
              })}
            </dd>
          )}
        </div>
      ))}
      <div>
        <dt>{i18n.t('Value with VAT')}</dt>
        {values.length === 0 && <dd>—</dd>}
        {values.map(({ currency, total, net }) => (
          <Fragment key={currency}>
            <dd>{amountText(total, currency)}</dd>
            <dd data-note>
              {i18n.t('{amount} before VAT', { amount: amountText(net, currency) })}
            </dd>
          </Fragment>
        ))}
        {unvalued > 0 && (
          <dd data-note>
            {i18n.t(
              '{count, plural, one {Leaves out # job won with no quotation} other {Leaves out # jobs won with no quotation}}',
              { count: unvalued },
            )}
          </dd>
        )}
      </div>
      <div>
        <dt>{i18n.t('Median time to first reply')}</dt>
        <dd>{wait === undefined ? '—' : waitText(wait)}</dd>
        {unanswered > 0 && <dd data-note>{unansweredText(unanswered)}</dd>}
      </div>
    </dl>
  );
}
