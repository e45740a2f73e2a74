import { expect, test } from 'vitest';
import { i18n, i18nFor } from './i18n.ts';

test('a plural is chosen by its number, which is written with separators', () => {
  const message = { id: '{count, plural, one {# photo} other {# photos}}' };
  expect([1, 1200].map((count) => i18nFor('en').t(message.id, { count }))).toEqual([
    '1 photo',
    '1,200 photos',
  ]);
});

test.each(['{count}', '<0>oak</0>', "it's '{a}'", String.raw`C:\x41\u0042`])(
  'the value %s stays as it was typed',
  (title) => expect(i18n.t('Delete “{title}”?', { title })).toBe(`Delete “${title}”?`),
);
