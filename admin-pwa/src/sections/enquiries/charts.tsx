import { i18n } from '@joinery/shared/i18n/i18n';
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
  const { months, products } = tally(enquiries, todayInBahrain());
  if (products.length === 0) return null;
  return (
    <Paper withBorder p="md">
      <Stack gap="xs">
        <Title order={3} size="h5">
          {i18n.t('By month')}
        </Title>
        <ul className={classes.months} aria-label={i18n.t('Enquiries by month')}>
          {months.map((bar) => (
            <li key={bar.label}>
              <VisuallyHidden>{`${bar.label}: `}</VisuallyHidden>
              {bar.total}
              <i style={{ blockSize: `${5 * share(bar, months)}rem` }} />
              <span aria-hidden>{bar.label.charAt(0)}</span>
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
