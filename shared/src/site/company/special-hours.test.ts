import { expect, test } from 'vitest';
import { english } from '../../i18n/i18n.ts';
import { openingHoursData } from './hours-data.ts';
import { shortWeek, weekdays, weekOf } from './hours.ts';
import { announcement, hoursAt } from './special-hours.ts';

const usual = weekOf(
  Object.fromEntries(weekdays.map((day) => [day, day === 'Friday' ? 'Closed' : '08:00-17:00'])),
);
const row = (label, starts_on, ends_on, hours = null, created_at = '2027-01-01T00:00:00Z') => ({
  label,
  starts_on,
  ends_on,
  hours,
  created_at,
});
// 8 February and 8 March 2027 are Mondays.
const ramadan = row('Ramadan', '2027-02-08', '2027-03-11', '20:00-01:00');
const eid = row('Eid', '2027-03-09', '2027-03-10');

const on = (date, ...rows) => hoursAt(`${date}T12:00:00+03:00`, usual, rows);
const week = ({ hours }) => shortWeek(hours, english).map(({ days, text }) => `${days} ${text}`);
const announced = ({ specialHours }) =>
  specialHours.map((special) => announcement(special, english).replace(/\s/g, ' '));

test.each([
  ['2027-03-01T20:59:59Z', []],
  ['2027-03-01T21:00:00Z', ['March 9 – 10: Closed']],
  ['2027-03-10T20:59:59Z', ['March 9 – 10: Closed']],
  ['2027-03-10T21:00:00Z', []],
])('at %s, by Bahrain’s midnights, the announcements are %j', (now, expected) => {
  expect(announced(hoursAt(now, usual, [eid]))).toEqual(expected);
});

test('hours past midnight replace the usual ones, and the day off stays closed', () => {
  const hours = on('2027-02-10', ramadan);
  expect(week(hours)).toEqual([
    'Mon–Thu 20:00-01:00 (next day)',
    'Fri Closed',
    'Sat–Sun 20:00-01:00 (next day)',
  ]);
  expect(announced(hours)).toEqual([
    'February 8 – March 11: 20:00-01:00 (next day). Closed as usual on Friday.',
  ]);
});

test('a day off that is given hours by itself opens', () => {
  const hours = on('2027-03-08', row('Open day', '2027-03-12', null, '10:00-14:00'));
  expect(week(hours)).toContain('Fri 10:00-14:00');
  expect(announced(hours)).toEqual(['March 12: 10:00-14:00']);
});

test('the shorter of two ranges wins, and each weekday stands for its next date', () => {
  expect(week(on('2027-03-10', ramadan, eid))).toEqual([
    'Mon–Tue 08:00-17:00',
    'Wed Closed',
    'Thu 20:00-01:00 (next day)',
    'Fri Closed',
    'Sat–Sun 08:00-17:00',
  ]);
});

test('of two with the same dates, the newer stands', () => {
  const corrected = { ...eid, hours: 'By appointment', created_at: '2027-02-01T00:00:00Z' };
  expect(announced(on('2027-03-09', eid, corrected))).toEqual(['March 9 – 10: By appointment']);
});

test('structured data gives each date one set of special hours', () => {
  const data = openingHoursData(on('2027-03-08', ramadan, eid));
  const special = data.specialOpeningHoursSpecification;
  expect(
    special.map((one) =>
      [one.validFrom, one.validThrough, one.dayOfWeek.length, one.opens, one.closes].join(' '),
    ),
  ).toEqual([
    '2027-02-08 2027-03-08 6 20:00 01:00',
    '2027-02-08 2027-03-08 1 00:00 00:00',
    '2027-03-09 2027-03-10 2 00:00 00:00',
    '2027-03-11 2027-03-11 1 20:00 01:00',
  ]);
  expect(data.openingHoursSpecification.slice(6)).toEqual(special);
});
