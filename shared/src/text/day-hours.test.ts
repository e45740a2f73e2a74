import { expect, test } from 'vitest';
import { editableSpans, hoursFault, spansText } from './day-hours.ts';

test.each([
  ['8am-12pm, 4-8pm', '08:00-12:00, 16:00-20:00'],
  ['٨ص-١٢م و ٤م-٨م', '08:00-12:00, 16:00-20:00'],
  ['8:30 AM to 5:30 PM', '08:30-17:30'],
  ['08:00-12:00, 16:00-', '08:00-12:00, 16:00-'],
  ['20:00-02:00 (next day)', '20:00-02:00'],
  ['9-5', undefined],
  ['8am-4pm by appointment', undefined],
  ['8am-10am, 11am-1pm, 4pm-8pm', undefined],
])('time inputs show “%s” as %s', (stored, shown) => {
  const spans = editableSpans(stored);
  expect(spans && spansText(spans)).toBe(shown);
});

test.each([
  ['08:00-', 'Enter both times'],
  ['-12:00, 16:00-20:00', 'Enter both times'],
  ['08:00-12:00, -', 'the second opening'],
  ['08:00-13:00, 10:00-11:00', 'open again at 10:00, before closing at 13:00'],
  ['16:00-20:00, 08:00-17:00', 'open again at 16:00, before closing at 17:00'],
  ['16:00-00:00, 20:00-22:00', 'overlap'],
  ['8am-5pm, 4pm-8pm', 'overlap'],
  ['08:00-12:00, 20:00-16:00', 'the next day?'],
  ['11:00-10:00', 'the next day?'],
])('“%s” is refused with “%s”', (hours, message) => {
  expect(hoursFault(hours)).toContain(message);
});

test.each([
  '',
  'Closed',
  '08:00-12:00, 12:00-00:00',
  '08:00-12:00, 20:00-01:00 (next day)',
  '8am-5pm, Ramadan 9am-2pm',
])('“%s” can be saved', (hours) => {
  expect(hoursFault(hours)).toBeUndefined();
});
