import { expect, test } from 'vitest';
import { english } from '../../i18n/i18n.ts';
import { shortWeek, weekOf } from './hours.ts';

test('with nothing stored, the default week is shown', () => {
  expect(shortWeek(weekOf(null), english).map(({ days, text }) => `${days} ${text}`)).toEqual([
    'Mon–Thu 08:30-17:30',
    'Fri 08:30-12:00',
    'Sat 09:00-17:00',
    'Sun Closed',
  ]);
});

test('days are read in any letter case, and a missing one is not made up', () => {
  const week = weekOf({ Monday: '9am - 5pm', wednesday: { open: '08:00', close: '12:00' } });
  expect(week.slice(0, 3).map(({ text }) => text)).toEqual(['9am - 5pm', undefined, '08:00-12:00']);
});
