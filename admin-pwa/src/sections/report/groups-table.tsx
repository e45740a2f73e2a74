import { i18n } from '@joinery/shared/i18n/i18n';
import type { Group, Grouping } from '@joinery/shared/sales/report/groups';
import { amountText } from '@joinery/shared/text/money';
import { useState, type ReactNode } from 'react';
import { pageOf, Pager } from '../../ui/lists/pager.tsx';
import classes from './report.module.css';
import {
  countLabels,
  counts,
  countText,
  groupingLabels,
  groupLabel,
  unansweredText,
  waitText,
} from './words.ts';

export function GroupsTable({ groups, by }: { groups: Group[]; by: Grouping }): ReactNode {
  const [page, setPage] = useState(0);
  return (
    <>
      <table className={classes.table} aria-label={groupingLabels[by]}>
        <thead>
          <tr>
            <th scope="col">{groupingLabels[by]}</th>
            {counts.map((count) => (
              <th key={count} scope="col">
                {countLabels[count]}
              </th>
            ))}
            <th scope="col">{i18n.t('Value with VAT')}</th>
            <th scope="col">{i18n.t('Median time to first reply')}</th>
          </tr>
        </thead>
        <tbody>
          {pageOf(groups, page).map((group) => (
            <tr key={group.name}>
              <th scope="row">
                <bdi dir={group.name.startsWith('/') ? 'ltr' : undefined}>
                  {groupLabel(group.name, by)}
                </bdi>
              </th>
              {counts.map((count) => (
                <td key={count}>{countText(group[count])}</td>
              ))}
              <td>
                {group.values.length === 0 && '—'}
                {group.values.map(({ currency, total }) => (
                  <div key={currency}>{amountText(total, currency)}</div>
                ))}
              </td>
              <td>
                {group.wait !== undefined && <span>{waitText(group.wait)}</span>}{' '}
                {group.unanswered > 0 && <small>{unansweredText(group.unanswered)}</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager page={page} count={groups.length} onTurn={setPage} />
    </>
  );
}
