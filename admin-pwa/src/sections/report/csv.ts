import { i18n } from '@joinery/shared/i18n/i18n';
import type { Figures } from '@joinery/shared/sales/report/figures';
import type { Group, Grouping } from '@joinery/shared/sales/report/groups';
import { currencies, figureText } from '@joinery/shared/text/money';
import { csvText } from '../../ui/csv-text.ts';
import { countLabels, counts, groupingLabels, groupLabel } from './words.ts';

function cells(figures: Figures): unknown[] {
  return [
    ...counts.map((count) => figures[count]),
    ...currencies.flatMap((currency) => {
      const { total = 0n, net = 0n } =
        figures.values.find((value) => value.currency === currency) ?? {};
      return [total, net].map((amount) => figureText(amount, currency).replaceAll(',', ''));
    }),
    figures.unvalued,
    figures.wait ?? '',
    figures.unanswered,
  ];
}

/** Each currency has its own columns, so that summing a column never adds two together. */
export function reportCsv(groups: Group[], grouping: Grouping, whole: Figures): string {
  return csvText([
    [
      groupingLabels[grouping],
      ...counts.map((count) => countLabels[count]),
      ...currencies.flatMap((currency) => [
        `${i18n.t('Value with VAT')} (${currency})`,
        `${i18n.t('Value before VAT')} (${currency})`,
      ]),
      i18n.t('Won with no quotation'),
      i18n.t('Median minutes to first reply'),
      i18n.t('No reply recorded'),
    ],
    ...groups.map((group) => [
      // "2026-03" sorts in a spreadsheet, in any language.
      (grouping === 'month' && group.name) || groupLabel(group.name, grouping),
      ...cells(group),
    ]),
    [i18n.t('Total'), ...cells(whole)],
  ]);
}
