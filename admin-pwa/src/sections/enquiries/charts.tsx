import { i18n, languageOf } from '@joinery/shared/i18n/i18n';
import type { Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { todayInBahrain } from '@joinery/shared/text/dates';
import { Paper, Stack, Text, Title, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './charts.module.css';
import { tally, type Bar } from './tally.ts';

function share({ total }: Bar, bars: Bar[]): number {
  return total / Math.max(1, ...bars.map((bar) => bar.total));
}

export function Charts({ enquiries }: { enquiries: Enquiry[] }): ReactNode {
  const today = todayInBahrain();
  const { months, products } = tally(enquiries, today);
  // Arabic does not shorten a month to its first letter, so it has the month's number.
  const markOf = ({ label }: Bar, index: number): string | number =>
    languageOf(i18n) === 'ar' ? ((Number(today.slice(5, 7)) + index) % 12) + 1 : label.charAt(0);
  if (products.length === 0) return null;
  return (
    <Paper withBorder p="md">
      <Stack gap="xs">
        <Title order={3} size="h5">
          {i18n.t('By month')}
        </Title>
        <ul className={classes.months} aria-label={i18n.t('Enquiries by month')}>
          {months.map((bar, index) => (
            <li key={bar.label}>
              <VisuallyHidden>{`${bar.label}: `}</VisuallyHidden>
              {bar.total}
              <i style={{ blockSize: `${5 * share(bar, months)}rem` }} />
              <span aria-hidden>{markOf(bar, index)}</span>
            </li>
          ))}
        </ul>
        <Title order={3} size="h5" mt="sm">
          {i18n.t('By product')}
        </Title>
        <ul className={classes.products} aria-label={i18n.t('Enquiries by product')}>
          {products.map((bar) => (
            <li key={bar.label}>
              <Text span size="sm" truncate>
                <bdi>{bar.label}</bdi>
              </Text>{' '}
              {bar.total}
              <i style={{ inlineSize: `${100 * share(bar, products)}%` }} />
            </li>
          ))}
        </ul>
        <Text size="sm" c="dimmed">
          {i18n.t('{first} to {last}, without spam.', {
            first: months[0]?.label,
            last: months.at(-1)?.label,
          })}
        </Text>
      </Stack>
    </Paper>
  );
}
