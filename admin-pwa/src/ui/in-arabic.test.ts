import { i18nFor } from '@joinery/shared/i18n/i18n';
import { expect, test } from 'vitest';
import { speakArabic } from './in-arabic.ts';

test('each value keeps its own direction, and numbers have Western digits', () => {
  const i18n = i18nFor('en');
  speakArabic(i18n);
  const message = '{count, plural, two {صفحتان} other {# في /{name}}} {phone} {count, number}';
  expect(i18n.t(message, { count: 1200, name: 'oak', phone: '+973 1700' })).toBe(
    '1,200 في \u2068/oak\u2069 \u2068+973 1700\u2069 1,200',
  );
});
