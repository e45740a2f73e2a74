// From stored redirects to an answer, through the rule file that a static host is given too.
import { snapshotWith } from '@joinery/shared/content/test-snapshot';
import { outlineOf } from '@joinery/shared/site/pages/site';
import { expect, test } from 'vitest';
import { pageFile } from '../publish/files.ts';
import { headersFile, redirectsFile } from '../publish/host-rules.ts';
import { oldAddresses } from '../publish/old-addresses.ts';
import { pathResolver } from './resolve-path.ts';
import { parseHeaders, parseRedirects } from './rule-files.ts';

function publishedWith(redirects) {
  const snapshot = snapshotWith({
    pages: [{ page_name: 'admin-tips' }],
    redirects: redirects.map(([from_path, to_path]) => ({ from_path, to_path })),
  });
  const site = outlineOf(snapshot, 'https://joinery.test');
  const { rules, byKey } = oldAddresses(site);
  const parsed = parseRedirects(redirectsFile(rules));
  const files = [...site.routes.map(({ path }) => pageFile(path)), '/admin.html', '/robots.txt'];
  return { rules: parsed, byKey, resolve: pathResolver(new Set(files), parsed) };
}

const cupboards = encodeURI('/خزائن');
const { rules, byKey, resolve } = publishedWith([
  [cupboards, '/products'],
  [encodeURI('/باب').toLowerCase(), '/products'],
  ['/Our-Doors', '/about#doors'],
  ['/Terms', '/privacy'],
  ['/%61dmin', '/about'],
  ['/insta', 'https://www.instagram.com/'],
  ['/whole', 'http://www.joinery.test/About/'],
]);

test.each([
  [`${cupboards.toLowerCase()}/`, 301, '/products'],
  [encodeURI('/خزائن'.normalize('NFD')), 301, '/products'],
  [encodeURI('/باب'), 301, '/products'],
  ['/OUR-doors/', 301, '/about#doors'],
  ['/Insta', 302, 'https://www.instagram.com/'],
  ['/whole', 301, '/about'],
  ['/Terms/', 301, '/privacy'],
  ['/TERMS', 301, '/terms'],
  ['//About.html', 301, '/about'],
  ['/terms', 200, '/terms.html'],
  ['/admin', 200, '/admin.html'],
  ['/admin/Blogs', 200, '/admin.html'],
  ['/admin-tips', 200, '/admin-tips.html'],
  ['/robots.txt', 200, '/robots.txt'],
  ['/404', 404, '/404.html'],
  ['/blog/%E0%A4', 404, '/blog/404.html'],
])('%s is answered with %i and %s', (path, status, target) => {
  expect(Object.values(resolve(path))).toEqual([status, target]);
});

test('a host that matches exactly gets the usual spellings, but none that would hide a page', () => {
  const spellings = [`${cupboards.toLowerCase()}/`, encodeURI('/باب'), '/our-doors', '/our-doors/'];
  expect(spellings.filter((path) => !rules.has(path))).toEqual([]);
  expect(['/terms', '/terms/', '/admin'].filter((path) => rules.has(path))).toEqual([]);
  expect(byKey).toMatchObject({ [cupboards]: '/products', '/our-doors': '/about#doors' });
  expect(byKey).not.toHaveProperty('/terms');
});

test('no spelling of a stored address becomes a rule that matches other addresses', () => {
  const stored = ['/%2A', '/blog%2a', '/x/..%20/admin', '/x/%2e%2e/admin'];
  const site = publishedWith(stored.map((from) => [from, '/about']));
  expect([...site.rules.keys()].filter((from) => /\*|\/x\//.test(from))).toEqual(['/admin/*']);
  const answers = ['/', '/blog', '/admin', '/blog*'].map((path) => site.resolve(path).status);
  expect(answers).toEqual([200, 200, 200, 301]);
});

test('other spellings never take the place of a stored one among a host’s 2,000 rules', () => {
  const many = Array.from({ length: 900 }, (_, index) => [`/Old-${index}`, '/about']);
  const large = publishedWith(many);
  expect(large.rules.size).toBeLessThan(2000);
  expect(many.filter(([from]) => !large.rules.has(from) || !large.rules.has(`${from}/`))).toEqual(
    [],
  );
  expect(large.byKey['/old-899']).toBe('/about');
});

test('search engines are kept from the admin, but not from a page whose address starts like it', () => {
  const headersFor = parseHeaders(headersFile('https://api.test', false));
  const paths = ['/admin', '/admin/blogs', '/admin-app/icon.png', '/admin-tips'];
  expect(paths.filter((path) => !headersFor(path)['x-robots-tag'])).toEqual(['/admin-tips']);
});
