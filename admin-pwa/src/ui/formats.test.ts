import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.useRealTimers());

test.each([
  ['en', ['today at 3:05 PM', 'Mar 8, 2026, 3:05 PM', 'Mar 9, 2026', 'Mar 2026', 'a, b and c']],
  ['de', ['today at 15:05', '08.03.2026, 15:05', '09.03.2026', 'März 2026', 'a, b und c']],
])('dates and lists follow the locale "%s"', async (locale, expected) => {
  vi.resetModules();
  (await import('@joinery/shared/i18n/i18n')).i18n.loadAndActivate({ locale, messages: {} });
  const { when, formatDate, formatMonth, formatList } = await import('./formats.ts');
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
