import { expect, test } from 'vitest';
import { readNewAddress, readOldAddress } from './typed-address.ts';

test.each([
  ['https://old.example.com/our-doors/', '/our-doors'],
  ['www.example.com/Doors.php', '/Doors.php'],
  ['doors.php', '/doors.php'],
  [' our doors \n', '/our%20doors'],
  ['\u200f/باب', '/%D8%A8%D8%A7%D8%A8'],
  ['/a//b[1]/100%', '/a/b%5B1%5D/100%25'],
  ['/doors/?utm_source=mail&fbclid=1#oak', '/doors'],
  ['//doors/oak', '/doors/oak'],
  ['//old.test/oak', '/oak'],
  ['"/doors"', '/doors'],
  ['/administration', '/administration'],
  ['old.test/portfolio/*/', '/portfolio/*'],
  ['https://old.test/?p=123', '/?p=123'],
  ['?p=١٢٣', '/?p=123'],
  ['/index.php?utm_source=mail&page_id=7#top', '/?page_id=7'],
  ['/?post_type=product&p=9', '/?p=9'],
  ['/ar/?product=Oak-Door', '/ar?product=oak-door'],
])('the old address %j is the path %s', (typed, address) => {
  expect(readOldAddress(typed)).toEqual({ address });
});

test.each([
  ['', 'is required'],
  ['/', 'home page'],
  ['example.com', 'home page'],
  ['/?p=', 'a ? part'],
  ['/contact?product=Oak', 'a ? part'],
  ['/old*', 'only at its end'],
  ['/*/old', 'only at its end'],
  ['/*', 'whole site'],
  ['/admin/*', 'the admin'],
  ['/version.json/*', 'the site itself'],
  ['/old/:name', 'cannot contain'],
  ['doors\r\nbeds', 'more than one'],
  ['/doors /beds', 'more than one'],
  ['https://example.com/a https://example.com/b', 'more than one'],
  ['javascript:alert(1)', 'web address'],
  ['/x/../admin/blogs', 'the admin'],
  ['/x/..%20/admin', 'the admin'],
  ['/%41dmin', 'the admin'],
  ['/version.json', 'the site itself'],
  ['/'.padEnd(500, 'a'), 'at most 490'],
  ['/'.padEnd(90, 'خ'), 'counts as six'],
])('the old address %j is refused with the cause', (typed, cause) => {
  expect(readOldAddress(typed).fault).toContain(cause);
});

const readNew = (typed) => readNewAddress(typed, 'old.test/a', ['https://joinery.test']);

test.each([
  ['https://www.instagram.com/', 'https://www.instagram.com/'],
  ['instagram.com', 'https://instagram.com/'],
  ['//wa.me/973?text=Oak doors', 'https://wa.me/973?text=Oak%20doors'],
  ['http://www.joinery.test/about/#team', '/about#team'],
  ['https://www.old.test', '/'],
  ['//about', '/about'],
  ['contact?product=Oak', '/contact?product=Oak'],
])('the new address %j is %s', (typed, address) => {
  expect(readNew(typed)).toEqual({ address });
});

test.each([
  ['javascript:alert(1)', 'web address'],
  ['hello@example.com', 'web address'],
  ['https://joinery.test@other.test/', 'web address'],
  ['https://a"b.test/', 'web address'],
  ['https://other.test/\r\nSet-Cookie: a', 'more than one'],
  ['https://joinery.test/admin', 'the admin'],
])('the new address %j is refused with the cause', (typed, cause) => {
  expect(readNew(typed).fault).toContain(cause);
});
