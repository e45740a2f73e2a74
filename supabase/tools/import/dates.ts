// Dates as databases and spreadsheets write them. One with no zone is Bahrain's.

export type DateOrder = 'day-first' | 'month-first';

const months = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const clock =
  /[T ,]+(?:at )?(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;
const inFigures = /^(\d{1,2})[/.-] ?(\d{1,2})[/.-] ?(\d{4}|\d\d)$/;
/** Excel counts days from here. */
const serialStart = Date.parse('1899-12-30T00:00:00+03:00');

export function plainFigures(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\p{Cf}/gu, '')
    .trim();
}

function figuresOf(typed: string): number[] | undefined {
  return inFigures.exec(plainFigures(typed).replace(clock, ''))?.slice(1).map(Number);
}

/** One file writes all its dates one way, so a 25/01/2024 settles a 03/04/2024. */
export function orderOf(dates: { place: string; typed: string }[]): DateOrder {
  const find = (
    isTelling: (first: number, second: number) => boolean,
  ): (typeof dates)[number] | undefined =>
    dates.find(({ typed }) => {
      const [first = 0, second = 0] = figuresOf(typed) ?? [];
      return isTelling(first, second);
    });
  const dayFirst = find((first, second) => first > 12 && second <= 12);
  const monthFirst = find((first, second) => second > 12 && first <= 12);
  const open = find((first, second) => first !== second && first <= 12 && second <= 12);
  if (open && !dayFirst === !monthFirst) {
    throw new Error(
      `${open.place}: the date ${open.typed} is ambiguous. Give --date-order day-first or --date-order month-first.`,
    );
  }
  return monthFirst && !dayFirst ? 'month-first' : 'day-first';
}

function dayOf(text: string, order: DateOrder): (number | undefined)[] {
  const yearFirst = /^(\d{4})[/.-]?(\d{1,2})[/.-]?(\d{1,2})$/.exec(text)?.slice(1).map(Number);
  if (yearFirst && !/^\d{6,7}$/.test(text)) return yearFirst;
  const [first = 0, second = 0, year] = figuresOf(text) ?? [];
  if (year !== undefined)
    return first > 12 || (order === 'day-first' && second <= 12)
      ? [year, second, first]
      : [year, first, second];

  const month = months.findIndex((name) => new RegExp(`(^|[^a-z])${name}`, 'i').test(text)) + 1;
  const [one = 0, other] = text.match(/\d+/g)?.map(Number) ?? [];
  return one > 31 ? [one, month, other] : [other, month, one];
}

const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** An ISO moment, or undefined if it is no date. */
export function momentOf(typed: string, order: DateOrder): string | undefined {
  const text = plainFigures(typed);
  if (/^\d{5}(\.\d+)?$/.test(text))
    return new Date(serialStart + Math.round(Number(text) * 86_400) * 1000).toISOString();

  const [year, month, day] = dayOf(text.replace(clock, ''), order);
  if (year === undefined || !month || !day) return undefined;
  const date = `${year < 100 ? year + (year < 70 ? 2000 : 1900) : year}-${twoDigits(month)}-${twoDigits(day)}`;
  if (new Date(date).getUTCDate() !== day) return undefined;

  const [, hour = '0', minute = '00', seconds = '00', half, zone = '+03:00'] =
    clock.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  const offset = /^[+-]/.test(zone)
    ? zone.replace(/^(...):?(..)?$/, (_all, whole: string, part = '00') => `${whole}:${part}`)
    : 'Z';
  const time = Date.parse(`${date}T${twoDigits(hours)}:${minute}:${seconds}${offset}`);
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}
