import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeInto } from './files.ts';
import { coverWithdrawn, withdrawnFiles } from './withdrawn-files.ts';

const day = 86_400_000;

test('a file is remembered for eight days, or until it returns', () => {
  const live = {
    files: ['/index.html', '/blog/oak.html', '/assets/old.js'],
    withdrawn: { '/blog/ash.html': 3 * day, '/blog/elm.html': day, '/blog/yew.html': 3 * day },
  };
  expect(withdrawnFiles(live, ['/index.html', '/blog/yew.html'], 10 * day)).toEqual({
    '/blog/oak.html': 10 * day,
    '/blog/ash.html': 3 * day,
  });
});

test('pages get the rules that the owner’s redirects leave, and the rest get blank files', () => {
  const folder = mkdtempSync(join(tmpdir(), 'withdrawn-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const own = `${'/renamed /new 301\n'.repeat(1998)}/admin/* /admin 200\n`;
  writeInto(folder, '_redirects', own);
  writeInto(folder, '404.html', 'Not found');

  const withdrawn = { '/pictures/a.avif': 1, '/renamed.html': 1, '/oak.html': 1, '/ash.html': 1 };
  expect(coverWithdrawn(folder, withdrawn)).toBe(0);
  expect(read('_redirects')).toBe(`/oak /404/removed 302\n${own}`);
  expect([read('ash.html'), read('pictures/a.avif')]).toEqual(['Not found', '']);
});

test('a withdrawn Arabic page leads to the Arabic not-found page', () => {
  const folder = mkdtempSync(join(tmpdir(), 'withdrawn-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeInto(folder, '_redirects', '');
  writeInto(folder, 'ar/404.html', 'غير موجودة');

  coverWithdrawn(folder, { '/oak.html': 1, '/ar/oak.html': 1 });
  expect(readFileSync(join(folder, '_redirects'), 'utf8')).toBe(
    '/oak /404/removed 302\n/ar/oak /ar/404/removed 302\n',
  );
});

test('a withdrawn page follows the rule for its folder', () => {
  const folder = mkdtempSync(join(tmpdir(), 'withdrawn-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeInto(folder, '_redirects', '');
  writeInto(folder, 'publish-site/redirects.json', '{"/blog/*":"/blog"}');

  coverWithdrawn(folder, { '/blog/oak.html': 1 });
  expect(readFileSync(join(folder, '_redirects'), 'utf8')).toBe('/blog/oak /blog 301\n');
});
