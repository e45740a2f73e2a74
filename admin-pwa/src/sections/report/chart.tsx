import { i18n, languageOf } from '@joinery/shared/i18n/i18n';
import type { Group } from '@joinery/shared/sales/report/groups';
import { Paper, Title, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './chart.module.css';
import { countLabels, counts, countText, groupLabel } from './words.ts';

const mostMonths = 12;

/** The narrow mark is for a phone. Arabic does not shorten a month, so there it is a number. */
function Mark({ month }: { month: string }): ReactNode {
  const named = (style: 'narrow' | 'short'): string =>
    new Date(`${month}-01`).toLocaleDateString(i18n.locale, { month: style, timeZone: 'UTC' });
  return (
    <>
      <span data-narrow>
        {languageOf(i18n) === 'ar' ? Number(month.slice(5)) : named('narrow')}
      </span>
      <span data-wide>{named('short')}</span>
    </>
  );
}

/** `months` are the newest first. A screen reader gets a sentence in place of each column. */
export function Chart({ months }: { months: Group[] }): ReactNode {
  const shown = months
    .filter(({ name }) => name)
    .slice(0, mostMonths)
    .toReversed();
  const [first, last] = [shown[0], shown.at(-1)];
  if (!first || !last || first === last) return null;
  const most = Math.max(1, ...shown.map(({ enquiries }) => enquiries));
  return (
    <Paper withBorder p="md" className={classes.chart}>
      <Title order={3} size="h5">
        {i18n.t('{first} to {last}', {
          first: groupLabel(first.name, 'month'),
          last: groupLabel(last.name, 'month'),
        })}
      </Title>
      <div className={classes.legend} aria-hidden>
        {counts.map((count) => (
          <span key={count}>
            <i data-count={count} />
            {countLabels[count]}
          </span>
        ))}
      </div>
      <ul aria-label={i18n.t('Enquiries by month')}>
        {shown.map((month) => (
          <li key={month.name}>
            <VisuallyHidden>
              {i18n.t(
                '{month}: {enquiries, plural, one {# enquiry} other {# enquiries}}, {quoted, number} quoted, {won, number} won.',
                {
                  month: groupLabel(month.name, 'month'),
                  enquiries: month.enquiries,
                  quoted: month.quoted,
                  won: month.won,
                },
              )}
            </VisuallyHidden>
            <div aria-hidden>
              <div className={classes.bars}>
                {counts.map((count) => (
                  <i
                    key={count}
                    data-count={count}
                    style={{ blockSize: `${(9 * month[count]) / most}rem` }}
                  >
                    {count === 'enquiries' && <span>{countText(month.enquiries)}</span>}
                  </i>
                ))}
              </div>
              <Mark month={month.name} />
            </div>
          </li>
        ))}
      </ul>
    </Paper>
  );
}
