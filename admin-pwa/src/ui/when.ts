import { i18n } from '@joinery/shared/i18n/i18n';
import { timeOf } from '@joinery/shared/text/dates';

const time = new Intl.DateTimeFormat('en-US', { timeStyle: 'short' });
const dayAndTime = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

/** By the device's own clock: "today at 3:05 PM", or "Mar 9, 2026, 3:05 PM". */
export function when(moment: string | number): string {
  if (timeOf(moment) === undefined) return i18n.t('at an unknown time');
  const date = new Date(moment);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? i18n.t('today at {time}', { time: time.format(date) }) : dayAndTime.format(date);
}

export function byWhom(email: string | null): string {
  return email === null ? i18n.t('outside this app') : i18n.t('by {email}', { email });
}
