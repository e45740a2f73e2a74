// A date is a string, "2026-03-09". It is never shifted by the zone of whoever builds the site.
import { formats } from '@lingui/core';

const bahrainOffset = 3 * 60 * 60 * 1000;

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

/** "Mar 9, 2026". */
export function shortDate(date: string, locale: string): string {
  return formatted(date, locale, 'medium');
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

export function dateInBahrain(moment: string): string | undefined {
  return timeInBahrain(moment)?.slice(0, 10);
}

export function todayInBahrain(): string {
  return inBahrain(Date.now()).slice(0, 10);
}
