// A date is a string, "2026-03-09". It is never shifted by the zone of whoever builds the site.
import { formats } from '@lingui/core';

const bahrainOffset = 3 * 60 * 60 * 1000;
export const dayLength = 24 * 60 * 60 * 1000;

/** Returns the text unchanged if it is not a date. */
function formatted(date: string, locale: string, dateStyle: 'long' | 'medium'): string {
  const noon = Date.parse(`${date}T12:00:00Z`);
  return Number.isNaN(noon)
    ? date
    : formats.date(locale, new Date(noon), { dateStyle, timeZone: 'UTC' });
}

/** "March 9, 2026". */
export function longDate(date: string, locale: string): string {
  return formatted(date, locale, 'long');
}

/** Arabic's medium style is all digits, which mixed text can put out of order. */
export function shortStyle(locale: string): 'long' | 'medium' {
  return locale.startsWith('ar') ? 'long' : 'medium';
}

/** "Mar 9, 2026". */
export function shortDate(date: string, locale: string): string {
  return formatted(date, locale, shortStyle(locale));
}

/** "Mar 9, 2026, 2:05 PM" on Bahrain's clock. It is empty for what is not a moment. */
export function momentInBahrain(moment: string | number, locale: string): string {
  const time = timeOf(moment);
  const style = { dateStyle: shortStyle(locale), timeStyle: 'short', timeZone: 'UTC' } as const;
  return time === undefined ? '' : formats.date(locale, new Date(time + bahrainOffset), style);
}

/** "March 20 – 22", or "March 20" for one day. It is for dates that are near, so it has no year. */
export function dateRange(first: string, last: string, locale: string): string {
  const format = new Intl.DateTimeFormat(locale, {
    month: 'long',
    day: 'numeric',
    timeZone: 'UTC',
  });
  return format.formatRange(new Date(first), new Date(last));
}

/** Day 0 is Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** Day 0 is Monday, as 1 January 2024 was. */
export function weekdayName(day: number, locale: string, weekday: 'long' | 'short'): string {
  return formats.date(locale, new Date(Date.UTC(2024, 0, 1 + day)), { weekday, timeZone: 'UTC' });
}

/**
 * Milliseconds since 1970, or undefined outside the years that a date column accepts. A timestamp
 * column accepts more, even "infinity".
 */
export function timeOf(moment: string | number): number | undefined {
  const date = new Date(moment);
  const year = date.getUTCFullYear();
  return year >= 1900 && year <= 2999 ? date.getTime() : undefined;
}

function inBahrain(time: number): string {
  return new Date(time + bahrainOffset).toISOString().replace('T', ' ');
}

/** "2026-03-09 14:05". Bahrain keeps one offset all year. */
export function timeInBahrain(moment: string): string | undefined {
  const time = timeOf(moment);
  return time === undefined ? undefined : inBahrain(time).slice(0, 16);
}

/** The moment at which Bahrain's clocks say "2026-03-09T14:05", spelt as the database spells it. */
export function fromBahrain(typed: string): string | undefined {
  const time = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?$/.test(typed)
    ? timeOf(`${typed}+03:00`)
    : undefined;
  // A date that does not exist, such as 30 February, is read as one in the next month.
  if (time === undefined || !inBahrain(time).startsWith(typed.slice(0, 10))) return undefined;
  return new Date(time).toISOString().replace('.000Z', '+00:00');
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * dayLength).toISOString().slice(0, 10);
}

/** When a day begins in Bahrain, in milliseconds since 1970. */
export function startOfDay(date: string): number {
  return Date.parse(date) - bahrainOffset;
}

export function dateInBahrain(moment: string): string | undefined {
  return timeInBahrain(moment)?.slice(0, 10);
}

export function todayInBahrain(): string {
  return inBahrain(Date.now()).slice(0, 10);
}
