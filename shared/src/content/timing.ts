// When a row is on the site, for the rows that come and go by the clock.
import { addDays, startOfDay, timeOf } from '../text/dates.ts';
import type { Fields } from './rows.ts';

/** In milliseconds since 1970. `until` is the first moment that is outside it. */
export interface Period {
  from: number;
  until: number;
}

function timeIn(row: Fields, column: string): number | undefined {
  const value = row[column];
  return typeof value === 'string' ? timeOf(value) : undefined;
}

/** When a draft goes live by itself. */
export function scheduledTime(row: Fields): number | undefined {
  return row['is_draft'] ? timeIn(row, 'publish_at') : undefined;
}

/** For a row with `starts_at` and `ends_at`, or with whole days in `starts_on` and `ends_on`. */
export function periodOf(row: Fields): Period | undefined {
  if ('starts_at' in row)
    return {
      from: timeIn(row, 'starts_at') ?? -Infinity,
      until: timeIn(row, 'ends_at') ?? Infinity,
    };
  const [first, last] = [row['starts_on'], row['ends_on'] ?? row['starts_on']];
  if (typeof first !== 'string' || typeof last !== 'string') return undefined;
  if (timeOf(first) === undefined || timeOf(last) === undefined) return undefined;
  return { from: startOfDay(first), until: startOfDay(addDays(last, 1)) };
}

export function phaseOf({ from, until }: Period, now: number): 'coming' | 'showing' | 'ended' {
  if (now >= until) return 'ended';
  return now < from ? 'coming' : 'showing';
}

/** The moment nearest to `now` at which the row shows. */
export function momentShowing(row: Fields, now: string): string {
  const period = periodOf(row);
  if (!period) return now;
  return new Date(Math.max(period.from, Math.min(Date.parse(now), period.until - 1))).toISOString();
}

/** What is showing, then what is coming, soonest first, and then what has ended, latest first. */
export function byPeriod(clock: () => number): (first: Fields, second: Fields) => number {
  const rank = (row: Fields): [number, number] => {
    const { from = 0, until = 0 } = periodOf(row) ?? {};
    return clock() >= until ? [1, -until] : [0, Math.max(from, 0)];
  };
  return (first, second) => {
    const [one, other] = [rank(first), rank(second)];
    return one[0] - other[0] || one[1] - other[1];
  };
}
