// Dates and lists in the admin's language. A number is formatted by its message: `{count, number}`.
import { i18n, languageOf } from '@joinery/shared/i18n/i18n';
import { shortDate, shortStyle, timeOf } from '@joinery/shared/text/dates';
import { memoize } from 'es-toolkit';

/** Making a formatter is slow, so each is made once for a locale. */
function formatter(options: Intl.DateTimeFormatOptions): (date: Date) => string {
  const inLocale = memoize((locale: string) => new Intl.DateTimeFormat(locale, options));
  return (date) => inLocale(i18n.locale).format(date);
}

const timeOfDay = formatter({ timeStyle: 'short' });
const dayAndTime = formatter({ dateStyle: shortStyle(i18n.locale), timeStyle: 'short' });

/**
 * The values for a message that says when something happened, in the device's time zone. `time` is
 * "3:05 PM" if `day` is "today", and otherwise "Mar 9, 2026, 3:05 PM".
 */
export function dayAndTimeOf(moment: string | number): { day: 'today' | 'other'; time: string } {
  if (timeOf(moment) === undefined) return { day: 'other', time: i18n.t('at an unknown time') };
  const date = new Date(moment);
  return date.toDateString() === new Date().toDateString()
    ? { day: 'today', time: timeOfDay(date) }
    : { day: 'other', time: dayAndTime(date) };
}

/** A moment that is shown by itself. Inside a sentence, use `dayAndTimeOf`. */
export function when(moment: string | number): string {
  const { day, time } = dayAndTimeOf(moment);
  return day === 'today' ? i18n.t('today at {time}', { time }) : time;
}

/** "Mar 9, 2026". */
export function formatDate(date: string): string {
  return shortDate(date, i18n.locale);
}

/** "Mar 2026". */
export const formatMonth = formatter({ month: 'short', year: 'numeric', timeZone: 'UTC' });

const listFormats = memoize((type: Intl.ListFormatType) =>
  memoize((locale: string) => new Intl.ListFormat(locale, { type })),
);

/** "a, b and c", or with the type "unit", "a, b, c". British English has no comma before "and". */
export function formatList(items: string[], type: Intl.ListFormatType = 'conjunction'): string {
  // Arabic would join an "and" to the front of each item, and many of them are English names.
  if (type === 'unit' && languageOf(i18n) === 'ar') return items.join('، ');
  const { locale } = i18n;
  return listFormats(type)(locale === 'en' ? 'en-GB' : locale).format(items);
}
