// A date is a string, "2026-03-09". It is never shifted by the zone of whoever builds the site.

const longFormat = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });
const bahrainOffset = 3 * 60 * 60 * 1000;

/** "March 9, 2026", or the text unchanged if it is not a date. */
export function longDate(date: string): string {
  const noon = Date.parse(`${date}T12:00:00Z`);
  return Number.isNaN(noon) ? date : longFormat.format(noon);
}

/** Bahrain keeps one offset all year. */
export function dateInBahrain(moment: string): string | undefined {
  const time = Date.parse(moment);
  return Number.isNaN(time) ? undefined : new Date(time + bahrainOffset).toISOString().slice(0, 10);
}
