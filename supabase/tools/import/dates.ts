// Parses dates as databases and spreadsheets write them. A time with no zone is Bahrain's.
import { plainFigures } from '@joinery/shared/text/typed-text';
import { format } from 'date-fns/format';
import { isValid } from 'date-fns/isValid';
import { lightFormat } from 'date-fns/lightFormat';
import { parse } from 'date-fns/parse';

export type DateOrder = 'day-first' | 'month-first';

const clock =
  /[T ,]+(?:at )?(\d{1,2}(?::\d\d(?::\d\d(?:\.\d+)?)?|(?= ?[ap]m))) ?([ap]m)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;
const inFigures = /^(\d{1,2})[/.-] ?(\d{1,2})[/.-] ?(\d{4}|\d\d)$/;
/** Excel counts days from here. */
const serialStart = Date.parse('1899-12-30T00:00:00+03:00');
/** A year of two digits is taken to be within 50 years of this. */
const shortYearsAround = new Date(2020, 6);

const arabicMonths =
  'يناير فبراير مارس [أاإ]بريل مايو يوني[وه] يولي[وه] [أا]غسطس سبتمبر [أا]كتوبر نوفمبر ديسمبر'
    .split(' ')
    .map((name, month) => [new RegExp(name), format(new Date(2000, month), 'MMM')] as const);

/** Respells what people write, such as "9.30 a.m. GMT+3" or "٩ مارس", as a database would. */
function respelt(typed: string): string {
  return arabicMonths
    .reduce((text, [arabic, month]) => text.replace(arabic, month), plainFigures(typed))
    .replace(/\s+/g, ' ')
    .replace(/،| الساعة/g, ',')
    .replace(
      /(?<=[ ,]\d\d?(?:[:.]\d\d)* ?)(?:(ص|صباحاً?|a\.m\.?)|م|مساءً?|p\.m\.?)(?= |$)/i,
      (_all, morning) => (morning ? 'am' : 'pm'),
    )
    .replace(/(?<=[a-z\d],? \d\d?)\.(?=\d\d(?: ?[ap]m)?(?: [a-z+-]|$))/i, ':')
    .replace(/ \(?(AST|Bahrain(’s|'s)? time)\)?$/i, '')
    .replace(
      /(?:UTC|GMT) ?([+-])(\d\d?)(?::?(\d\d))?$/i,
      (_all, sign: string, hours: string, minutes = '00') =>
        `${sign}${hours.padStart(2, '0')}:${minutes}`,
    );
}

/** False for a day alone, such as "9 March 2024" or Excel's 45360. */
export function hasTimeOfDay(typed: string): boolean {
  const text = respelt(typed);
  return clock.test(text) || /^\d{5}\.\d+$/.test(text);
}

function figuresOf(typed: string): number[] | undefined {
  return inFigures.exec(respelt(typed).replace(clock, ''))?.slice(1).map(Number);
}

interface PlacedDate {
  place: string;
  typed: string;
}

function listed(dates: PlacedDate[]): string {
  const named = dates.slice(0, 5).map(({ place, typed }) => `${place} (${typed})`);
  return named.join(', ') + (dates.length > 5 ? ` and ${dates.length - 5} more` : '');
}

/**
 * Infers the order of day and month. A file writes all its dates one way, so 25/01/2024 shows that
 * 03/04/2024 is in April. `given` is for a file that leaves it open. Throws if the order is unknown,
 * or if the file has both.
 */
export function orderOf(dates: PlacedDate[], given?: DateOrder): DateOrder {
  const where = (isTelling: (first: number, second: number) => boolean): PlacedDate[] =>
    dates.filter(({ typed }) => {
      const [first = 0, second = 0] = figuresOf(typed) ?? [];
      return first <= 31 && second <= 31 && isTelling(first, second);
    });
  const dayFirst = where((first, second) => first > 12 && second <= 12);
  const monthFirst = where((first, second) => second > 12 && first <= 12);
  if (dayFirst.length > 0 && monthFirst.length > 0) {
    throw new Error(
      `The dates are written in two orders. The day is first in ${listed(dayFirst)}, and the month in ${listed(monthFirst)}. Write them all one way, such as 2024-04-13, and run this again.`,
    );
  }
  if (dayFirst.length > 0) return 'day-first';
  if (monthFirst.length > 0) return 'month-first';
  const [open] = where((first, second) => first !== second && first <= 12 && second <= 12);
  if (open && !given) {
    throw new Error(
      `${open.place}: the date ${open.typed} is ambiguous. Give --date-order day-first or --date-order month-first.`,
    );
  }
  return given ?? 'day-first';
}

function dayOf(text: string, order: DateOrder): Date | undefined {
  // "Saturday, March 9th, 2024" becomes "Sat Mar 9 2024".
  const parts = Array.from(
    text.replace(/\bthe\b/i, '').matchAll(/(\d+)|([a-z]{3})[a-z]*/gi),
    (part) => part[1] ?? part[2],
  );
  const figures = order === 'day-first' ? ['d M', 'M d'] : ['M d', 'd M'];
  return (inFigures.test(text) ? figures : ['d MMM', 'MMM d', 'EEE d MMM', 'EEE MMM d'])
    .flatMap((day) => [`${day} yy`, `${day} yyyy`])
    .concat('yyyy M d', 'yyyy MMM d', /^\d{8}$/.test(text) ? 'yyyyMMdd' : [])
    .map((spelling) => parse(parts.join(' '), spelling, shortYearsAround))
    .find((day) => day.getFullYear() >= 1000);
}

/** An ISO timestamp, or undefined if the text is not a date. */
export function momentOf(typed: string, order: DateOrder): string | undefined {
  const text = respelt(typed);
  if (/^\d{5}(\.\d+)?$/.test(text))
    return new Date(serialStart + Math.round(Number(text) * 86_400) * 1000).toISOString();

  const day = dayOf(text.replace(clock, ''), order);
  if (!day) return undefined;
  const [, time = '0:00', half = '', zone = '+03:00'] = clock.exec(text) ?? [];
  // Add minutes to "10am", and drop the redundant PM from "13:30 PM".
  const hour = `${time.includes(':') ? time : `${time}:00`} ${Number.parseInt(time, 10) > 12 ? '' : half}`;
  const moment = new Date(`${lightFormat(day, 'yyyy-MM-dd')} ${hour} ${zone}`);
  return isValid(moment) ? moment.toISOString() : undefined;
}
