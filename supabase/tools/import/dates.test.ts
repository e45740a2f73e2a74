import { dateInBahrain } from '@joinery/shared/text/dates';
import { expect, test } from 'vitest';
import { momentOf, orderOf } from './dates.ts';

test.each([
  '2024-03-09',
  '2024/3/9',
  '20240309',
  '2024-03-08 22:30:00+00',
  '2024-03-08T21:00:00.000Z',
  '2024-03-09 23:59',
  '09/03/2024',
  '9.3.24',
  '09-03-2024 11:30 PM',
  '٠٩/٠٣/٢٠٢٤',
  '9 March 2024',
  'Mar 9, 2024',
  '09-Mar-24',
  'Saturday, March 9th, 2024',
  'the 9th of March, 2024',
  '9 March 2024 10am',
  '09/03/2024 13:30 PM',
  '45360',
  '٩ مارس ٢٠٢٤',
  '9  March\u00a02024',
])('%s is 9 March in Bahrain', (typed) => {
  expect(dateInBahrain(momentOf(typed, 'day-first'))).toBe('2024-03-09');
});

test.each([
  ['2024-03-10 2:30', '2024-03-09T23:30:00.000Z'],
  ['9 March 2024, 9.30 p.m.', '2024-03-09T18:30:00.000Z'],
  ['09.03.2024 14.30', '2024-03-09T11:30:00.000Z'],
  ['٩ أبريل ٢٠٢٤، ٨:٠٠ م', '2024-04-09T17:00:00.000Z'],
  ['2024-03-09 8 ص', '2024-03-09T05:00:00.000Z'],
  ['2024-03-09 14:00 GMT+4', '2024-03-09T10:00:00.000Z'],
  ['2024-03-09 14:00 (Bahrain time)', '2024-03-09T11:00:00.000Z'],
  ['3/25/24 12:05am', '2024-03-24T21:05:00.000Z'],
  ['2024-03-09T21:05:07.123456+00:00', '2024-03-09T21:05:07.123Z'],
  ['Sept 9, 1999 at 1:00 PM -0530', '1999-09-09T18:30:00.000Z'],
])('%s is %s, whatever the zone of this machine', (typed, moment) => {
  expect(momentOf(typed, 'day-first')).toBe(moment);
});

test.each([
  'soon',
  '03 04 2024',
  '2024-03-09 25:00',
  '31/02/24',
  '31/02/2024',
  'March 2024',
  '2024',
  '13/13/2024',
])('%s is no date', (typed) => {
  expect(momentOf(typed, 'day-first')).toBeUndefined();
});

test('one telling date settles a file, none leaves it ambiguous, and two kinds are refused', () => {
  const order = (...dates) =>
    orderOf(dates.map((typed, line) => ({ place: `a.csv:${line}`, typed })));
  expect([order('03/04/2024', '25/01/2024'), order('03/04/2024', '1/25/2024')]).toEqual([
    'day-first',
    'month-first',
  ]);
  expect(() => order('2024-01-25', '03/04/2024')).toThrow(
    'a.csv:1: the date 03/04/2024 is ambiguous',
  );
  expect(() => order('13/04/2024', '04/13/2024', '14.4.24')).toThrow(
    'The day is first in a.csv:0 (13/04/2024), a.csv:2 (14.4.24), and the month in a.csv:1 (04/13/2024).',
  );
});

test('a given order is only for a file that leaves it open', () => {
  const order = (...dates) =>
    orderOf(
      dates.map((typed) => ({ place: '', typed })),
      'month-first',
    );
  expect([order('03/04/2024'), order('03/04/2024', '25/01/2024')]).toEqual([
    'month-first',
    'day-first',
  ]);
  expect(() => order('13/04/2024', '04/13/2024')).toThrow('two orders');
});
