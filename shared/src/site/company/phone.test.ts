import { expect, test } from 'vitest';
import { callHref, whatsAppHref } from './phone.ts';

test.each([
  ['3900 0000', '97339000000'],
  ['+973-3900-0000', '97339000000'],
  ['00966 50 000 0000', '966500000000'],
  ['0501234567', '966501234567'],
  ['966501234567', '966501234567'],
  ['971 50 123 4567', '971501234567'],
  ['٣٩٠٠٠٠٠٠', '97339000000'],
])('%s can be called and messaged', (typed, digits) => {
  expect(callHref(typed)).toBe(`tel:+${digits}`);
  expect(whatsAppHref(typed, 'Oak & ash')).toBe(`https://wa.me/${digits}?text=Oak%20%26%20ash`);
});

test('words are no number', () => {
  expect(callHref('ask at the gate')).toBeUndefined();
});
