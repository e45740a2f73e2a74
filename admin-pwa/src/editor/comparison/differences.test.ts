import { expect, test } from 'vitest';
import { differences } from './differences.ts';

const marked = (first, second) =>
  differences(first, second).map((runs) =>
    runs.map(({ text, isDifferent }) => (isDifferent ? `[${text}]` : text)).join(''),
  );

test('whole words are marked, in any script', () => {
  expect(marked('أبواب خشبية للمنازل', 'أبواب حديدية للمنازل')).toEqual([
    'أبواب [خشبية] للمنازل',
    'أبواب [حديدية] للمنازل',
  ]);
});

test('a long agreement is cut short, and a difference never is', () => {
  const [same, added] = ['oak '.repeat(500), 'ash '.repeat(500)];
  const [first, second] = marked(`${same}end`, `${same}${added}end`);
  expect(first.length).toBeLessThan(200);
  expect(second).toContain(`[${added}]`);
});

test('texts with nothing in common are both shown whole', () => {
  const [first, second] = ['oak '.repeat(5000), 'ash '.repeat(5000)];
  expect(marked(first, second)).toEqual([`[${first}]`, `[${second}]`]);
});
