import { timeOf } from '@joinery/shared/text/dates';

const time = new Intl.DateTimeFormat('en-US', { timeStyle: 'short' });
const dayAndTime = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

/** By the device's own clock: "today at 3:05 PM", or "Mar 9, 2026, 3:05 PM". */
export function when(moment: string | number): string {
  if (timeOf(moment) === undefined) return 'at an unknown time';
  const date = new Date(moment);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? `today at ${time.format(date)}` : dayAndTime.format(date);
}

export function byWhom(email: string | null): string {
  return email === null ? 'outside this app' : `by ${email}`;
}
