import { defaultHours } from '../../content/starting-values.ts';
import { asObject } from '../../content/stored-json.ts';
import { languageOf, type I18n } from '../../i18n/i18n.ts';
import { weekdayName } from '../../text/dates.ts';
import { firstText } from '../../text/stored-text.ts';
import { nextDay, onlySpans } from '../../text/typed-hours.ts';

// oxlint-disable lingui/no-unlocalized-strings -- stored keys; `dayName` gives the words
export const weekdays = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;
// oxlint-enable lingui/no-unlocalized-strings

export type Weekday = (typeof weekdays)[number];

export interface DayHours {
  day: Weekday;
  /** As it was written; undefined when the day is missing. */
  text: string | undefined;
}

/** As it is stored. `hoursText` puts it into the visitor's language. */
// oxlint-disable-next-line lingui/no-unlocalized-strings -- a stored value
export const closedText = 'Closed';

function dayText(value: unknown): string | undefined {
  if (Array.isArray(value))
    return firstText(value.flatMap((span) => dayText(span) ?? []).join(', '));
  const { open, close, closed } = asObject(value);
  if (closed === true) return closedText;
  return typeof open === 'string' && typeof close === 'string'
    ? `${open}-${close}`
    : firstText(value);
}

export function weekOf(stored: unknown): DayHours[] {
  const given = Object.entries(asObject(stored));
  const days = given.length > 0 ? given : Object.entries(defaultHours);
  const byDay = new Map(days.map(([day, value]) => [day.trim().toLowerCase(), value]));
  return weekdays.map((day) => ({ day, text: dayText(byDay.get(day.toLowerCase())) }));
}

export function dayName(day: Weekday, i18n: I18n, style: 'long' | 'short' = 'long'): string {
  return weekdayName(weekdays.indexOf(day), i18n.locale, style);
}

/** Hours have no translation, so in Arabic "8am to 5pm" is given in figures alone. */
function withoutEnglish(text: string, i18n: I18n): string {
  if (languageOf(i18n) === 'en' || !/[a-z]/i.test(text)) return text;
  if (/^closed$/i.test(text)) return i18n.t('Closed');
  return (
    onlySpans(text)
      ?.map(({ opens, closes }) => `${opens}-${closes}`)
      .join(', ') ?? text
  );
}

export function hoursText(text: string, i18n: I18n): string {
  if (text.endsWith(nextDay))
    return i18n.t('{hours} (next day)', {
      hours: withoutEnglish(text.slice(0, -nextDay.length), i18n),
    });
  return text === closedText ? i18n.t('Closed') : withoutEnglish(text, i18n);
}

/** Neighbouring days with the same hours, together: "Mon–Thu". */
export function shortWeek(week: DayHours[], i18n: I18n): { days: string; text: string }[] {
  return week.flatMap(({ day, text }, index) => {
    if (text === undefined || week[index - 1]?.text === text) return [];
    const end = week.findIndex((other, place) => place > index && other.text !== text);
    const last = week.at(end === -1 ? -1 : end - 1)?.day ?? day;
    const ends = [...new Set([day, last])].map((name) => dayName(name, i18n, 'short'));
    return { days: ends.join('–'), text: hoursText(text, i18n) };
  });
}
