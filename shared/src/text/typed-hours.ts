// Reads a day's opening hours as people type them, in English or Arabic.
import { plainFigures } from './typed-text.ts';

export interface Span {
  opens: string;
  closes: string;
}

/** Stored after hours that really do run past midnight. `hoursText` translates it. */
// oxlint-disable-next-line lingui/no-unlocalized-strings -- a stored value
export const nextDay = ' (next day)';

const noon = 12 * 60;
const time = String.raw`(\d{1,2})(?:[:.h٫]?([0-5]\d)(?::00)?)?(?!\d) ?(?:([ap])\.? ?m\b\.?|([ap])\b)?`;
const span = new RegExp(
  String.raw`(?<![\d:/])${time} ?(?:[\p{Pd}−~]+|to|till?|until|[إا]ل[ىي]|حتى) ?${time}`,
  'gu',
);
/** Figures that look like a span: a date, a phone number, or a count such as "2-3 days". */
const notHours =
  /\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4}|(?:\+\d{1,3}|call|tel|phone|whatsapp|اتصل|هاتف)\D{0,8}\d{4} ?- ?\d{4}|\d\d? ?- ?\d\d? ?(?:day|week|[أا]يام|يوم)/g;
const allDay =
  /^(open |مفتوح )?(24 ?(h|hrs?|hours?|ساعة|\/ ?7)|00?:00 ?- ?24:00|12am ?(-|to) ?12am)$/;
/** The figures after one of these words say when the doors are shut. */
const closure = /(closed|lunch|break|prayer|except|مغلق|استراحة|صلاة)\D{0,20}\d/;

function inPlainSigns(typed: string): string {
  return plainFigures(typed)
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/(?<!\p{L})ـ+|ـ+(?= ?\d)/gu, '-')
    .replace(/\s+/g, ' ')
    .replace(/(12(:00)? ?)?\b(noon|midday)/g, '12pm')
    .replace(/(12(:00)? ?)?(midnight|منتصف الليل)/g, '12am')
    .replace(/(?<=\d ?)(صباحا?|ص)(?!\p{L})/gu, 'am')
    .replace(/(?<=\d ?)(مساءا?|ظهرا?|عصرا?|م)(?!\p{L})/gu, 'pm');
}

/** The minutes since midnight that a time may mean: two for "4" or "4:30", and one for "04:30". */
function readings([hour = '', minute = '0', dotted, bare]: (string | undefined)[]): number[] {
  const [half, written] = [dotted ?? bare, Number(hour) * 60 + Number(minute)];
  if (hour.startsWith('0') && !half) return [written];
  if (Number(hour) > 12) return [written];
  const morning = written % noon;
  if (half) return [half === 'p' ? morning + noon : morning];
  return written >= noon ? [written, morning + 2 * noon] : [morning, morning + noon];
}

function onClock(minutes: number): string {
  const parts = [Math.floor(minutes / 60) % 24, minutes % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

const clockTime = String.raw`(?:[01]\d|2[0-3]):[0-5]\d`;
const onlyClockTimes = new RegExp(`^(${clockTime})?-(${clockTime})?$`);

/** The spans of "08:00-12:00, 16:00-20:00", as time inputs write them. A time may be missing. */
export function clockSpans(text: string): Span[] | undefined {
  const parts = text.replace(nextDay, '').split(', ');
  if (!parts.every((part) => onlyClockTimes.test(part))) return undefined;
  return parts.map((part) => {
    const [opens = '', closes = ''] = part.split('-');
    return { opens, closes };
  });
}

/** Every span in the text. None, if one of them is as vague as "9-5", or is not a time at all. */
function statedSpans(text: string): Span[] {
  // Two digits for every hour mean the 24-hour clock, so "10:00" is never read as the evening.
  const exact = clockSpans(text);
  if (exact) return exact.filter(({ opens, closes }) => opens && closes);
  const spans: Span[] = [];
  let lastClosing = 0;
  const matches = [...inPlainSigns(text).replace(notHours, ' ').matchAll(span)];
  for (const match of matches) {
    const [from, to] = [readings(match.slice(1, 5)), readings(match.slice(5))];
    const [[first = 0], [last = 0]] = [from, to];
    if (first >= 2 * noon || last > 2 * noon) return [];
    const isUnmarked = from.length > 1 && to.length > 1;
    // "8-1" alone is vague, but with a second shift after it, it can only be the morning.
    const isVague = first < noon / 2 || (first >= last && matches.length === 1);
    if (isUnmarked && spans.length === 0 && isVague) return [];
    // "4-8pm" opens as late as it can before it closes. "8-12, 4-8" reopens after it has closed.
    const opens =
      (to.length === 1 && (match[7] ?? match[8])
        ? from.findLast((minutes) => minutes < (last || 2 * noon))
        : from.find((minutes) => minutes >= lastClosing)) ?? first;
    // After "17:00", the clock is one of 24 hours, and "7:00" is in the morning.
    const isFullClock = Number(match[1]) > 12;
    lastClosing = (isFullClock ? last : to.find((minutes) => minutes > opens)) ?? last;
    spans.push({ opens: onClock(opens), closes: onClock(lastClosing) });
  }
  return spans;
}

export function isBackwards({ opens, closes }: Span): boolean {
  return closes <= opens && closes !== '00:00';
}

/** A span that closes before it opens, unless the text says that this is on the next day. */
export function backwardsSpan(text: string): Span | undefined {
  return text.includes(nextDay.trim()) ? undefined : statedSpans(text).find(isBackwards);
}

/** The opening times that a day's text states beyond doubt, on the 24-hour clock. */
export function spansOf(text: string | undefined): Span[] {
  if (text === undefined || backwardsSpan(text)) return [];
  const plain = inPlainSigns(text);
  // Search engines read 00:00 to 00:00 as closed all day.
  if (allDay.test(plain)) return [{ opens: '00:00', closes: '23:59' }];
  return closure.test(plain) ? [] : statedSpans(text);
}

/** The text's spans, if it says nothing else: "8am-12pm and 4-8pm", but not "8-4, Ramadan 9-2". */
export function onlySpans(text: string): Span[] | undefined {
  const spans = statedSpans(text);
  const rest = inPlainSigns(text.replace(nextDay, '')).replace(span, '');
  return spans.length > 0 && /^([ ,،;&/و]|and)*$/.test(rest) ? spans : undefined;
}

/** "8:30 AM - 5:30 PM" as "08:30-17:30". Text that says anything more is left as it is. */
export function onTheClock(text: string): string {
  const [only, other] = spansOf(text);
  return only && !other && inPlainSigns(text).replace(span, '').trim() === ''
    ? `${only.opens}-${only.closes}`
    : text;
}
