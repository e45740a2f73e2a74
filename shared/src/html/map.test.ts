import { expect, test } from 'vitest';
import { mapAddress, mapSearching } from './map.ts';

test.each([
  [mapSearching(['Sitra']), 'https://www.google.com/maps?q=Sitra&output=embed'],
  [
    '<iframe width="600" src="https://www.google.com/maps/embed?pb=1&amp;z=2"></iframe>',
    'https://www.google.com/maps/embed?pb=1&z=2',
  ],
  ['http://www.google.com/maps/embed?pb=1', undefined],
  ['https://www.google.com/url?q=https://example.com', undefined],
  ['https://www.google.com.example.com/maps/embed', undefined],
  ['javascript:x()', undefined],
])('%s gives %s', (pasted, expected) => {
  expect(mapAddress(pasted)).toBe(expected);
});
