import { i18n } from '@joinery/shared/i18n/i18n';
import { periodsOn, type Period, type PeriodName } from '@joinery/shared/sales/report/periods';
import { timeOf, todayInBahrain } from '@joinery/shared/text/dates';
import { NativeSelect, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './report.module.css';

const labels: Record<PeriodName | 'all' | 'dates', string> = {
  month: i18n.t('This month'),
  'last-month': i18n.t('Last month'),
  '3-months': i18n.t('The last 3 months'),
  '12-months': i18n.t('The last 12 months'),
  year: i18n.t('This year'),
  'last-year': i18n.t('Last year'),
  all: i18n.t('All time'),
  dates: i18n.t('Between two dates'),
};

interface ChosenPeriod extends Period {
  name: string;
}

/** A date input also reports a year that is half typed, such as 0020. */
function dateIn(text: string | null): string {
  return text && /^\d{4}-\d\d-\d\d$/.test(text) && timeOf(text) !== undefined ? text : '';
}

export function periodIn(query: URLSearchParams): ChosenPeriod {
  const name = query.get('period') ?? '';
  if (name === 'all') return { name, from: '', to: '' };
  if (name === 'dates')
    return { name, from: dateIn(query.get('from')), to: dateIn(query.get('to')) };
  const periods = periodsOn(todayInBahrain());
  const named = new Map(Object.entries(periods)).get(name);
  return named ? { name, ...named } : { name: '12-months', ...periods['12-months'] };
}

interface PeriodChoiceProps {
  period: ChosenPeriod;
  onChange: (query: Record<string, string>) => void;
}

export function PeriodChoice({ period, onChange }: PeriodChoiceProps): ReactNode {
  const { name, from, to } = period;
  return (
    <div className={classes.period}>
      <NativeSelect
        label={i18n.t('Period')}
        data={Object.entries(labels).map(([value, label]) => ({ value, label }))}
        value={name}
        onChange={({ target: { value } }) =>
          onChange({ period: value, ...(value === 'dates' && { from, to }) })
        }
      />
      {name === 'dates' && (
        <>
          <TextInput
            type="date"
            label={i18n.t('First day')}
            defaultValue={from}
            onChange={({ target }) => onChange({ from: target.value })}
          />
          <TextInput
            type="date"
            label={i18n.t('Last day')}
            defaultValue={to}
            error={to && to < from && i18n.t('This is before the first day.')}
            onChange={({ target }) => onChange({ to: target.value })}
          />
        </>
      )}
    </div>
  );
}
