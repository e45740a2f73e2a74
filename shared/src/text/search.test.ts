import { expect, test } from 'vitest';
import { matcherFor, searchIndexOf } from './search.ts';

const finds = (typed, text) => matcherFor(typed)(searchIndexOf(text));

test.each([
  [
    [
      '3912 3456',
      '+973 3912 3456',
      '00973-3912-3456',
      '(973) 39 12 34 56',
      '٣٩١٢٣٤٥٦',
      '\u202a+973 3912\u20113456\u202c',
    ],
  ],
  [['050 123 4567', '+966 50 123 4567', '00966501234567', '۰۵۰۱۲۳۴۵۶۷']],
  [['07700 900123', '+44 (0)7700 900123']],
])('each of %j finds the others, and no other number', (spellings) => {
  for (const typed of spellings) {
    for (const stored of spellings)
      expect(finds(`sam ${typed}`, `Sam\n${stored}`), typed + stored).toBe(true);
    expect(finds(typed, '+973 3912 3457')).toBe(false);
  }
});

test.each([
  ['+973 391', '3912 3456', true],
  ['+966', '3912 3456', false],
  ['210 90', 'A door of 90 by 210', true],
  ['احمد cafe', 'Café أَحمـد', true],
  ['\u200fsam@example.com', 'sam@example.com', true],
  ['oak ash', 'Oak', false],
  ['robe', 'Wardrobes', true],
  ['boxes', 'A box', true],
  ['fire-door', 'Fire doors', true],
  ['fitout', 'Fit-outs', true],
  ['الخزانه', 'وخزانة', true],
  ['teak', 'Team', false],
])('%s in %s: %s', (typed, text, isFound) => {
  expect(finds(typed, text)).toBe(isFound);
});
