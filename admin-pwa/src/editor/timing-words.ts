// Times that the site keeps. They are on Bahrain's clock, whatever the device's zone.
import type { Fields } from '@joinery/shared/content/rows';
import { periodOf, phaseOf, scheduledTime } from '@joinery/shared/content/timing';
import { i18n } from '@joinery/shared/i18n/i18n';
import { momentInBahrain } from '@joinery/shared/text/dates';
import { formatDate } from '../ui/formats.ts';

export function formatMoment(moment: string | number): string {
  return momentInBahrain(moment, i18n.locale);
}

/** When a row begins to show: a day for special hours, and otherwise a day and a time. */
export function formatStart(row: Fields, start: number): string {
  const day = row['starts_on'];
  return typeof day === 'string' ? formatDate(day) : formatMoment(start);
}

/** Undefined for a row that the clock does not keep off the site. */
export function offSiteState(
  row: Fields,
  now: number,
): { state: 'scheduled' | 'ended'; label: string } | undefined {
  const period = row['is_draft'] ? undefined : periodOf(row);
  const phase = period && phaseOf(period, now);
  if (phase === 'ended') return { state: 'ended', label: i18n.t('Ended') };
  const start = phase === 'coming' ? period?.from : scheduledTime(row);
  if (start === undefined) return undefined;
  const label = i18n.t('Scheduled for {time}', { time: formatStart(row, start) });
  return { state: 'scheduled', label };
}
