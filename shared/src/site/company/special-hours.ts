// Special hours take the place of the usual ones on their dates.
import { minBy, uniqBy } from 'es-toolkit';
import type { Row } from '../../content/rows.ts';
import type { I18n } from '../../i18n/i18n.ts';
import { addDays, dateInBahrain, dateRange, dayLength, weekdayOf } from '../../text/dates.ts';
import { overnight } from '../../text/day-hours.ts';
import { firstText } from '../../text/stored-text.ts';
import { closedText, dayName, hoursText, type DayHours, type Weekday } from './hours.ts';

/** `private.has_clock_changed_site` has the same number. */
const daysOfNotice = 7;

/** A range of dates, and the hours that it gives to each weekday in it. */
export interface SpecialHours {
  occasion: string;
  first: string;
  last: string;
  text: string;
  /** Days that are usually closed, and stay closed although the others open. */
  daysOff: Weekday[];
}

function isClosed(text: string | undefined): boolean {
  return text === undefined || /^(closed|مغلق)$/i.test(text);
}

/** The part of the week that falls between two dates. */
function daysBetween(week: DayHours[], first: string, last: string): DayHours[] {
  const count = Math.round((Date.parse(last) - Date.parse(first)) / dayLength) + 1;
  return week.filter((_day, index) => (index - weekdayOf(first) + 7) % 7 < count);
}

/**
 * Ramadan's hours do not open the workshop on its day off. Dates that hold nothing but days off can
 * only be meant to open them, so they do.
 */
function specialHoursFrom(row: Row<'special_hours'>, usual: DayHours[]): SpecialHours {
  const [first, last] = [row.starts_on, row.ends_on ?? row.starts_on];
  const typed = firstText(row.hours);
  const text = typed === undefined || isClosed(typed) ? closedText : overnight(typed);
  const days = daysBetween(usual, first, last);
  const off = days.filter((day) => isClosed(day.text)).map(({ day }) => day);
  const daysOff = text === closedText || off.length === days.length ? [] : off;
  return { occasion: row.label.trim(), first, last, text, daysOff };
}

/** Where ranges overlap, the shortest wins, as Eid does within a summer timetable. */
function inForce(specials: SpecialHours[], date: string): SpecialHours | undefined {
  return minBy(
    specials.filter(({ first, last }) => first <= date && date <= last),
    ({ first, last }) => Date.parse(last) - Date.parse(first),
  );
}

function textOn({ text, daysOff }: SpecialHours, day: Weekday): string {
  return daysOff.includes(day) ? closedText : text;
}

export interface Hours {
  /** The coming seven days, from Monday to Sunday, with special hours in place of the usual. */
  hours: DayHours[];
  usualHours: DayHours[];
  /** Those that apply today or begin within a week, soonest first. */
  specialHours: SpecialHours[];
}

export function hoursAt(
  now: string | undefined,
  usualHours: DayHours[],
  rows: Row<'special_hours'>[],
): Hours {
  const today = now && dateInBahrain(now);
  if (!today) return { hours: usualHours, usualHours, specialHours: [] };
  const newestFirst = rows
    .toSorted((one, other) => Date.parse(other.created_at) - Date.parse(one.created_at))
    .map((row) => specialHoursFrom(row, usualHours));
  // Of two with the same dates, the newer is the correction.
  const specialHours = uniqBy(newestFirst, ({ first, last }) => first + last)
    .filter(({ first, last }) => last >= today && first <= addDays(today, daysOfNotice))
    .toSorted((one, other) => (one.first + one.last < other.first + other.last ? -1 : 1));
  const hours = usualHours.map(({ day, text }, index) => {
    const special = inForce(specialHours, addDays(today, (index - weekdayOf(today) + 7) % 7));
    return { day, text: special ? textOn(special, day) : text };
  });
  return { hours, usualHours, specialHours };
}

interface Stretch {
  first: string;
  last: string;
  days: DayHours[];
}

/** The special hours as stretches of dates that do not overlap, for readers that cannot choose. */
export function stretchesOf({ specialHours, usualHours }: Hours): Stretch[] {
  const edges = specialHours.flatMap(({ first, last }) => [first, addDays(last, 1)]);
  const starts = [...new Set(edges)].toSorted();
  return starts.flatMap((first, index) => {
    const [special, next] = [inForce(specialHours, first), starts[index + 1]];
    if (!special || next === undefined) return [];
    const last = addDays(next, -1);
    const days = daysBetween(usualHours, first, last);
    return { first, last, days: days.map(({ day }) => ({ day, text: textOn(special, day) })) };
  });
}

/** The dates, and what happens on them: "March 20 – 22: Closed". */
export function announcement({ first, last, text, daysOff }: SpecialHours, i18n: I18n): string {
  const dates = dateRange(first, last, i18n.locale);
  const hours = hoursText(text, i18n);
  if (daysOff.length === 0) return i18n.t('{dates}: {hours}', { dates, hours });
  const days = new Intl.ListFormat(i18n.locale).format(daysOff.map((day) => dayName(day, i18n)));
  return i18n.t('{dates}: {hours}. Closed as usual on {days}.', { dates, hours, days });
}
