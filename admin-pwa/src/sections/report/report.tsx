import { i18n } from '@joinery/shared/i18n/i18n';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { figuresOf } from '@joinery/shared/sales/report/figures';
import { groupsOf, type Grouping } from '@joinery/shared/sales/report/groups';
import { outcomesOf } from '@joinery/shared/sales/report/outcomes';
import { isWithin } from '@joinery/shared/sales/report/periods';
import { todayInBahrain } from '@joinery/shared/text/dates';
import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { useFacts, useRows } from '../../data/store/use-store.ts';
import { download } from '../../ui/download.ts';
import { useSearchParams } from '../../ui/router.tsx';
import { Chart } from './chart.tsx';
import { reportCsv } from './csv.ts';
import { GroupsTable } from './groups-table.tsx';
import { Meanings } from './meanings.tsx';
import { PeriodChoice, periodIn } from './period-choice.tsx';
import { Summary } from './summary.tsx';
import { groupingLabels } from './words.ts';

function isGrouping(name: string): name is Grouping {
  return Object.hasOwn(groupingLabels, name);
}

export function Report(): ReactNode {
  const enquiries = useRows(enquiriesTable);
  const quotations = useRows('quotations');
  const facts = useFacts();
  const [query, setQuery] = useSearchParams();
  const period = periodIn(query);
  const { from, to } = period;
  const asked = query.get('by') ?? '';
  const by = isGrouping(asked) ? asked : 'month';

  // Memoised, because every pull causes a render.
  const report = useMemo(() => {
    if (!enquiries || !quotations) return undefined;
    const dates = { from, to };
    const outcomes = outcomesOf(enquiries, quotations).filter(({ date }) => isWithin(date, dates));
    const months = groupsOf(outcomes, 'month', dates);
    const groups = by === 'month' ? months : groupsOf(outcomes, by, dates);
    return { whole: figuresOf(outcomes), months, groups };
  }, [enquiries, quotations, from, to, by]);
  if (!report || !facts) return null;

  const { whole, months, groups } = report;
  const choose = (change: Record<string, string>): void =>
    setQuery({ ...Object.fromEntries(query), ...change }, { replace: true });
  const exportGroups = (): void =>
    download(
      `${['report', by, from, to || todayInBahrain()].filter(Boolean).join('_')}.csv`,
      new Blob([reportCsv(groups, by, whole)], { type: 'text/csv;charset=utf-8' }),
    );
  return (
    <Stack>
      <PeriodChoice period={period} onChange={choose} />
      {!facts.hasPulledAll && (
        <Text>
          {i18n.t(
            'Some enquiries may not have reached this device yet, so the figures may be low.',
          )}
        </Text>
      )}
      {whole.enquiries === 0 ? (
        <Text c="dimmed" ta="center" py={64}>
          {i18n.t('No enquiries arrived in this period.')}
        </Text>
      ) : (
        <>
          <Summary figures={whole} />
          <Chart months={months} />
          <Group align="end" justify="space-between" gap="xs">
            <NativeSelect
              label={i18n.t('Group by')}
              data={Object.entries(groupingLabels).map(([value, label]) => ({ value, label }))}
              value={by}
              onChange={({ target }) => choose({ by: target.value })}
            />
            <Button variant="default" onClick={exportGroups}>
              {i18n.t('Export CSV')}
            </Button>
          </Group>
          <GroupsTable key={by + from + to} groups={groups} by={by} />
          <Meanings />
        </>
      )}
    </Stack>
  );
}
