import { expect, test } from 'vitest';
import { oldAddress } from './typed-address.ts';

test.each([
  ['https://old.example.com/our-doors/', '/our-doors'],
  ['www.example.com/Doors.php', '/Doors.php'],
  [' our doors ', '/our%20doors'],
  ['/a\n/b 301', '/a/b%20301'],
  ['/باب', '/%D8%A8%D8%A7%D8%A8'],
  ['/administration', '/administration'],
])('%j is the path %s', (typed, path) => {
  expect(oldAddress.parse(typed)).toBe(path);
});

test.each([
  ['', 'is required'],
  ['/', 'home page'],
  ['/?p=12', '? or #'],
  ['/old/*', 'cannot contain'],
  ['/old/:name', 'cannot contain'],
  ['javascript:alert(1)', 'web address'],
  ['/x/../admin/blogs', 'the admin'],
  ['/version.json', 'the site itself'],
  ['/'.padEnd(500, 'a'), 'at most 490'],
])('%j is refused with the cause', (typed, cause) => {
  expect(oldAddress.safeParse(typed).error.issues[0].message).toContain(cause);
});
