// From stored folder rules and query addresses to what each kind of host answers.
import { snapshotWith } from '@joinery/shared/content/test-snapshot';
import { hostRuleCount } from '@joinery/shared/site/host-rule-count';
import { outlineOf } from '@joinery/shared/site/pages/site';
import { expect, test } from 'vitest';
import { pathResolver } from '../serve/resolve-path.ts';
import { parseRedirects } from '../serve/rule-files.ts';
import { pageFile } from './files.ts';
import { redirectsFile } from './host-rules.ts';
import { oldAddresses } from './old-addresses.ts';

const files = ['/blog/feed.xml', '/ar/blog/feed.xml', '/version.json'];

function publishedWith(redirects) {
  const snapshot = snapshotWith({
    blogs: [{ title: 'Oak', slug: 'oak' }],
    redirects: redirects.map(([from, to_path]) => ({
      from_path: from.replace(/\/$/, ''),
      to_path,
      has_end_slash: from.endsWith('/'),
    })),
  });
  const site = outlineOf(snapshot, 'https://joinery.test');
  const { rules, byKey } = oldAddresses(site, files, snapshot.tables.redirects);
  const parsed = parseRedirects(redirectsFile(rules));
  const all = new Set([...[...site.pagePaths].map(pageFile), ...files]);
  const resolve = pathResolver(all, parsed, byKey);

  /** Cloudflare Pages obeys the first rule that matches, and only then looks for a file. */
  function onHost(path) {
    const [, rule] =
      [...parsed].find(([from]) =>
        from.endsWith('*') ? path.startsWith(from.slice(0, -1)) : from === path,
      ) ?? [];
    if (rule && rule.status !== 200) return `${rule.status} ${rule.to}`;
    return all.has(path) || all.has(pageFile(path)) ? '200' : '404';
  }
  function onServer(address) {
    const { status, location = '' } = resolve(address);
    return `${status} ${location}`.trim();
  }
  return { site, byKey, starts: [...parsed.keys()], onHost, onServer };
}

const { site, starts, onHost, onServer } = publishedWith([
  ['/portfolio/*', '/products'],
  ['/portfolio/doors/*', '/about'],
  ['/portfolio/doors/teak', '/contact'],
  ['/blog/*', '/blog/oak'],
  ['/drafts/*', '/projects/unpublished'],
  ['/version.json/*', '/about'],
  ['/%E2%80%8F/*', '/about'],
  ['/?p=123', '/blog/oak'],
  ['/?cat=4', '/'],
  ['/index.php?product=Oak', '/contact?product=Oak'],
]);

test.each([
  ['/portfolio', '301 /products'],
  ['/portfolio/', '301 /products'],
  ['/portfolio/a/b.jpg', '301 /products'],
  ['/portfolio-two', '404'],
  ['/portfolio/doors', '301 /about'],
  ['/portfolio/doors/ash/', '301 /about'],
  ['/portfolio/doors/teak/', '301 /contact'],
  ['/ar/portfolio/a', '301 /ar/products'],
  ['/ar/portfolio/doors/teak/', '301 /ar/contact'],
  ['/blog', '200'],
  ['/blog/', '301 /blog'],
  ['/blog/oak', '200'],
  ['/blog/oak/', '301 /blog/oak'],
  ['/blog/oak.html', '301 /blog/oak'],
  ['/blog/feed.xml', '200'],
  ['/blog/gone', '301 /blog/oak'],
  ['/ar/blog/oak', '200'],
  ['/ar/blog/feed.xml', '200'],
  ['/drafts/a', '404'],
  ['/version.json', '200'],
  ['/nowhere', '404'],
])('both hosts answer %s with %s', (path, answer) => {
  expect([onServer(path), onHost(path)]).toEqual([answer, answer]);
});

test.each([
  ['/Portfolio/A?utm_source=mail', '301 /products?utm_source=mail'],
  ['/Blog/Oak', '301 /blog/oak'],
  ['/?p=123', '301 /blog/oak'],
  ['/index.php?utm_source=mail&post_type=post&p=123', '301 /blog/oak?utm_source=mail'],
  ['/ar/?p=123', '301 /ar/blog/oak'],
  ['/?cat=4', '301 /'],
  ['/?product=oak&gclid=1', '301 /contact?product=Oak&gclid=1'],
  ['/?p=1234', '200'],
  ['/about?p=123', '200'],
])('our server answers %s with %s', (address, answer) => {
  expect(onServer(address)).toBe(answer);
});

test('the admin is told what a visitor would get', () => {
  const asked = ['/Blog/Oak/', '/blog/gone', '/?p=123&gclid=1', '/?p=9', '/drafts/a'];
  expect(asked.map((address) => Object.values(site.answerAt(address)).join(' '))).toEqual([
    'page /blog/oak',
    'redirect /blog/* /blog/oak',
    'redirect /?p=123 /blog/oak',
    'missing',
    'missing',
  ]);
  expect(hostRuleCount(site.redirects, true).folders).toBe(4);
});

test('the host gets no rule with a query, and no exact rule after a folder’s', () => {
  const fromFirstFolder = starts.slice(starts.findIndex((from) => from.endsWith('*')));
  expect(fromFirstFolder.filter((from) => !from.endsWith('*'))).toEqual([]);
  expect(starts.filter((from) => from.includes('?'))).toEqual([]);
});

test('a folder is left to the not-found page if the host has no room for what must beat it', () => {
  const full = publishedWith([
    ...Array.from({ length: 1900 }, (_, index) => [`/old-${index}`, '/about']),
    ['/blog/*', '/about'],
    ['/portfolio/*', '/about'],
  ]);
  expect(['/blog/oak', '/blog/gone', '/portfolio/a'].map((path) => full.onHost(path))).toEqual([
    '200',
    '404',
    '301 /about',
  ]);
  expect([full.onServer('/blog/gone'), full.byKey['/blog/*']]).toEqual(['301 /about', '/about']);
});

test('past the limit on folders, the admin keeps its rule, and no outer folder takes over', () => {
  const many = publishedWith([
    ['/a/*', '/contact'],
    ...Array.from({ length: 110 }, (_, index) => [`/a/${index}/*`, '/about']),
  ]);
  expect(many.starts.filter((from) => from.endsWith('*'))).toHaveLength(100);
  expect([many.starts.at(-1), many.onHost('/a/109/b')]).toEqual(['/admin/*', '404']);
});

test('1,500 addresses each get a 301 as the old site spelt them, and a folder keeps its rule', () => {
  const old = Array.from({ length: 1500 }, (_, index) => `/old-${index}${index % 9 ? '/' : ''}`);
  const moved = publishedWith([...old.map((from) => [from, '/about']), ['/blog/*', '/contact']]);
  const written = new Set(moved.starts);
  expect(old.filter((from) => !written.has(from))).toEqual([]);
  expect(written.size).toBeLessThan(2000);
  expect([moved.onHost('/blog/gone'), moved.onServer('/old-1499')]).toEqual([
    '301 /contact',
    '301 /about',
  ]);
  expect(hostRuleCount(moved.site.redirects, true).exact).toBeLessThan(1600);
});

test('past the host’s limit, the admin keeps its rules, and our server answers the rest', () => {
  const over = publishedWith(
    Array.from({ length: 2100 }, (_, index) => [`/old-${index}/`, '/about']),
  );
  expect(over.starts).toHaveLength(2001);
  expect([over.starts[0], over.starts.at(-1)]).toEqual(['/login', '/admin/*']);
  expect(over.onServer('/old-2099/')).toBe('301 /about');
});
