import { expect, test } from 'vitest';
import { addressBook, addressKey, forwarded, onSite, readableAddress } from './address.ts';

test.each([
  ['/our-doors', ['/Our-Doors', '/our-doors/', '//our-doors//', '/our%2Ddoors', '/%4Fur-doors']],
  ['/%D8%A8%D8%A7%D8%A8', ['/باب', '/%d8%a8%d8%a7%d8%a8/', '/\u200fباب', '/%E2%80%8Fباب%20']],
  ['/caf%C3%A9', ['/café', '/cafe\u0301', '/CAF%C3%89', '/cafe%cc%81']],
  ['/%D8%A3', ['/أ', '/ا\u0654']],
  ["/a&b,c's", ['/a%26b%2cc%27s']],
  ['/our+doors', ['/our doors', '/Our%20Doors', '/our%2Bdoors']],
  ['/old%2A', ['/old*', '/old%2a']],
  ['/a%2Fb%3F%25', ['/A%2fb%3f%25']],
  ['/blog/%e0%a4', ['/blog/%E0%A4']],
  ['/', ['', '//', '/%E2%80%8F']],
])('%s is the key of itself and of %j', (key, spellings) => {
  expect(new Set([key, ...spellings].map(addressKey))).toEqual(new Set([key]));
});

test('an exact spelling wins, and then the first address listed', () => {
  const { find } = addressBook(['/', '/tv', '/TV', '/tv.html', '/about']);
  const asked = ['/TV', '/TV/', '/Tv', '/TV.html', '/About.HTML', '/index.html', '/radio'];
  expect(asked.map(find)).toEqual(['/TV', '/TV', '/tv', '/tv.html', '/about', '/', undefined]);
});

test('a redirect keeps the visitor’s query and fragment unless it has its own', () => {
  expect(forwarded('/a?x=1#top', '/b')).toBe('/b?x=1#top');
  expect(forwarded('/a?x=1', '/b#team')).toBe('/b?x=1#team');
  expect(forwarded('/a?x=1', 'https://c.test/?y=2')).toBe('https://c.test/?y=2');
});

test.each([
  ['http://www.joinery.test/about?a#b', '/about?a#b'],
  ['https://joinery.test//other.test', '/other.test'],
  ['https://shop.joinery.test/about', undefined],
  ['https://joinery.test.other.test/', undefined],
  ['#top', undefined],
])('on our site, %s is %s', (address, own) => {
  expect(onSite(address, 'https://joinery.test')).toBe(own);
});

test.each([
  ['/%d9%85%d9%86%20%D9%86%D8%AD%D9%86', '/من نحن'],
  ['/a%2Fb%3F%25%20', '/a%2Fb%3F%25%20'],
  ['https://wa.me/1?text=See%20osmo.com', 'https://wa.me/1?text=See%20osmo.com'],
  ['/%E2%80%AEa/%E0%A4', '/%E2%80%AEa/%E0%A4'],
])('%s is shown as %s', (stored, shown) => {
  expect(readableAddress(stored)).toBe(shown);
});
