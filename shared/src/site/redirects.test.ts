import { expect, test } from 'vitest';
import { redirectList, settleRedirects } from './redirects.ts';

const read = (rule) => ({ from: rule.split(' ')[0], to: rule.split(' ')[1] });
const settle = (rules, live) =>
  settleRedirects(rules.map(read), new Set([live])).map(({ from, to }) => `${from} ${to}`);

test('a chain becomes one step from each address, however its links are spelt', () => {
  expect(settle(['/a /B/#top', '/b /C?x'], '/c')).toEqual(['/a /c?x#top', '/b /c?x']);
});

test('a chain may end on another site', () => {
  expect(settle(['/a /b', '/b https://c.test/a'], '/z')).toEqual([
    '/a https://c.test/a',
    '/b https://c.test/a',
  ]);
});

test('a live page beats a redirect', () => {
  expect(settle(['/a /b', '/b /c', '/c /a'], '/a')).toEqual(['/b /a', '/c /a']);
});

test('loops and dead ends are left out', () => {
  expect(settle(['/a /B', '/b /a', '/c /d', '/Y /y', '/Z /z'], '/z')).toEqual(['/Z /z']);
});

test('a chain may pass through a folder rule or a query address, but not loop through one', () => {
  const rules = ['/a /old/b', '/old/* /?p=1&x=2', '/?p=1 /z', '/c/* /c/d', '/?p=2 /index.php?p=2'];
  expect(settle(rules, '/z')).toEqual(['/a /z?x=2', '/old/* /z?x=2', '/?p=1 /z']);
});

test.each([
  ['/?p=1 /?p=1&x', true],
  ['/?p=1 /', false],
  ['/a /a#top', true],
  ['/C /%61', true],
  ['/X /x', false],
  ['/tv /TV', true],
  ['/e /d', false],
])('beside others, whether %s would loop is %s', (rule, loops) => {
  const list = redirectList(['/a /B', '/b /c?x', '/d https://other.test/e', '/TV /tv'].map(read));
  expect(list.wouldLoop(read(rule))).toBe(loops);
});
