import { expect, test } from 'vitest';
import { backwardsSpan, onTheClock, spansOf } from './typed-hours.ts';

const split = '08:00-12:00 16:00-20:00';

test.each([
  ['8:30 AM - 5:30 PM', '08:30-17:30'],
  ['8.30 a.m. — 5.30 p.m.', '08:30-17:30'],
  ['0830−1730', '08:30-17:30'],
  ['08:30:00-17:30:00', '08:30-17:30'],
  ['٠٨:٣٠ ـ ١٧:٣٠', '08:30-17:30'],
  ['\u200f8:30\u202fam\u00a0until 5:30', '08:30-17:30'],
  ['8:30-5:30pm', '08:30-17:30'],
  ['8:30-17:30', '08:30-17:30'],
  ['08:00–12:00, 16:00 to 20:00', split],
  ['8am-12pm, 4-8pm', split],
  ['8 - 12 noon & 4 - 8 PM', split],
  ['8-12 / 4-8', split],
  ['٨ص-١٢م، ٤-٨م', split],
  ['من 8 صباحاً إلى 12 ظهراً ومن 4 حتى 8 مساءً', split],
  ['11-1pm', '11:00-13:00'],
  ['12-4pm', '12:00-16:00'],
  ['6pm to midnight', '18:00-00:00'],
  ['18:00-24:00', '18:00-00:00'],
  ['20:00-01:00 (next day)', '20:00-01:00'],
  ['9-5', ''],
  ['4-8', ''],
  ['8.30-1, 3-7', '08:30-13:00 15:00-19:00'],
  ['8-1, 4-8pm', '08:00-13:00 16:00-20:00'],
  ['9am-12', '09:00-12:00'],
  ['Open 24 hours', '00:00-23:59'],
  ['00:00-24:00', '00:00-23:59'],
  ['9am-5pm, 2-3 days notice', '09:00-17:00'],
  ['8am-5pm (lunch 1-2pm)', ''],
  ['8am-5pm, closed 12-1 for prayer', ''],
  ['Closed 10-12 March', ''],
  ['Closed until 2025-01-05', ''],
  ['By appointment, call 1700-0111', ''],
  ['25:00-26:00', ''],
  ['Call 3912-3456', ''],
  ['Closed', ''],
])('"%s" is open "%s", and raises no question', (text, expected) => {
  expect(
    spansOf(text)
      .map(({ opens, closes }) => `${opens}-${closes}`)
      .join(' '),
  ).toBe(expected);
  expect(backwardsSpan(text)).toBeUndefined();
});

test.each(['17:00-07:00', '17:00 to 7:00', '5pm-7am', '8am-12pm, ١٧:٠٠–٠٧:٠٠'])(
  '"%s" closes before it opens',
  (text) => {
    expect(backwardsSpan(text)).toEqual({ opens: '17:00', closes: '07:00' });
    expect(spansOf(text)).toEqual([]);
  },
);

test('only text that is one span and nothing else is rewritten', () => {
  const texts = ['٩ص – ٥م', '9am-5pm by appointment', '8am-12pm, 4-8pm'];
  expect(texts.map(onTheClock)).toEqual(['09:00-17:00', ...texts.slice(1)]);
});
