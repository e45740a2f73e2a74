// One day's hours as a form edits them: up to two spans, stored as "08:00-12:00, 16:00-20:00".
import { i18n } from '../i18n/i18n.ts';
import { backwardsSpan, clockSpans, nextDay, onlySpans, type Span } from './typed-hours.ts';

export const mostSpans = 2;

/** Undefined for hours that time inputs cannot show whole, such as "By appointment". */
export function editableSpans(text: string): Span[] | undefined {
  const spans = clockSpans(text) ?? onlySpans(text);
  return spans && spans.length <= mostSpans ? spans : undefined;
}

export function spansText(spans: Span[]): string {
  return spans.map(({ opens, closes }) => `${opens}-${closes}`).join(', ');
}

/** Special hours often run past midnight, so "20:00-01:00" needs no confirming there. */
export function overnight(text: string): string {
  return backwardsSpan(text) ? text + nextDay : text;
}

/** Whether `other` opens while this span is open. One that closes before it opens ends at midnight. */
function covers({ opens, closes }: Span, other: Span): boolean {
  return opens <= other.opens && (other.opens < closes || closes <= opens);
}

/** Why a day's hours cannot be saved, if they cannot. */
export function hoursFault(text: string): string | undefined {
  const spans = clockSpans(text) ?? onlySpans(text) ?? [];
  const unfinished = spans.findIndex(({ opens, closes }) => !opens || !closes);
  if (unfinished > 0) return i18n.t('Enter both times of the second opening, or remove it');
  if (unfinished === 0 || /^(-[\d:]*|[\d:]*-)$/.test(text)) return i18n.t('Enter both times');
  const backwards = backwardsSpan(text);
  if (backwards)
    return i18n.t('Do you really open at {opens} and close at {closes} the next day?', {
      opens: backwards.opens,
      closes: backwards.closes,
    });
  for (const span of spans) {
    const other = spans.find((candidate) => candidate !== span && covers(span, candidate));
    if (other)
      return i18n.t('These hours overlap: you open again at {opens}, before closing at {closes}', {
        opens: other.opens,
        closes: span.closes,
      });
  }
  return undefined;
}
