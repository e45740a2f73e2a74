import { i18n, locales } from '@joinery/shared/i18n/i18n';
import { afterEach, expect, test, vi } from 'vitest';
import { formatDate, formatList, formatMonth, when } from './formats.ts';

// Other test files share this worker's modules.
afterEach(() => {
  vi.useRealTimers();
  i18n.activate('en');
});

test.each([
  ['en', ['today at 3:05 PM', 'Mar 8, 2026, 3:05 PM', 'Mar 9, 2026', 'Mar 2026', 'a, b and c']],
  ['de', ['today at 15:05', '08.03.2026, 15:05', '09.03.2026', 'März 2026', 'a, b und c']],
])('dates and lists follow the locale "%s"', (locale, expected) => {
  i18n.loadAndActivate({ locale, messages: {} });
  vi.setSystemTime(new Date(2026, 2, 9, 18));
  const shown = [
    when('2026-03-09T15:05'),
    when('2026-03-08T15:05'),
    formatDate('2026-03-09'),
    formatMonth(new Date('2026-03-01')),
    formatList(['a', 'b', 'c']),
  ];
  expect(shown.map((text) => text.replace(/\s/g, ' '))).toEqual(expected);
});

test('in Arabic, a date has Western digits and names its month, and a plain list has only commas', () => {
  i18n.loadAndActivate({ locale: locales.ar, messages: {} });
  expect(formatDate('2026-03-09')).toBe('9 مارس 2026');
  expect(formatList(['a', 'b', 'c'], 'unit')).toBe('a، b، c');
});
