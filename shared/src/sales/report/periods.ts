import { addDays } from '../../text/dates.ts';

/** Dates in Bahrain, both included. An empty one sets no limit. */
export interface Period {
  from: string;
  to: string;
}

export type PeriodName = 'month' | 'last-month' | '3-months' | '12-months' | 'year' | 'last-year';

/** A month is written "2026-03". */
export function addMonths(month: string, count: number): string {
  const start = new Date(`${month}-01`);
  start.setUTCMonth(start.getUTCMonth() + count);
  return start.toISOString().slice(0, 7);
}

export function periodsOn(today: string): Record<PeriodName, Period> {
  const month = today.slice(0, 7);
  const january = `${today.slice(0, 4)}-01`;
  const since = (first: string): Period => ({ from: `${first}-01`, to: today });
  const before = (next: string, months: number): Period => ({
    from: `${addMonths(next, -months)}-01`,
    to: addDays(`${next}-01`, -1),
  });
  return {
    month: since(month),
    'last-month': before(month, 1),
    '3-months': since(addMonths(month, -2)),
    '12-months': since(addMonths(month, -11)),
    year: since(january),
    'last-year': before(january, 12),
  };
}

/** A date that cannot be read is in only the period that has no limits. */
export function isWithin(date: string | undefined, { from, to }: Period): boolean {
  if (date === undefined) return !from && !to;
  return date >= from && (!to || date <= to);
}
