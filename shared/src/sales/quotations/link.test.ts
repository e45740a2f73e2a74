import { expect, test } from 'vitest';
import { quotationLink, tokenIn } from './link.ts';

const token = '0123456789abcdef'.repeat(3);
const [start, end] = [token.slice(0, 20), token.slice(20)];
const hashOf = (fragment) => new URL(quotationLink('https://joinery.test', fragment)).hash;

test.each([
  token,
  token.toUpperCase(),
  `${token}.`,
  `${token})`,
  `${token}،`,
  `${token}?fbclid=abc123`,
  `${token}&utm_source=chat`,
  `\u200f${token}\u200e`,
  `${start} ${end}`,
  `${start}%0D%0A${end}`,
  `${start}\u00ad${end}`,
  `/${token}`,
  `${token}%20and%20more`,
])('the token is found in #%s', (fragment) => {
  expect(tokenIn(hashOf(fragment))).toBe(token);
});

test.each(['', start, `${start}…`, '%', 'main'])('there is no token in #%s', (fragment) => {
  expect(tokenIn(hashOf(fragment))).toBeUndefined();
});
