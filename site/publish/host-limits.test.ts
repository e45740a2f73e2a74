import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeInto } from './files.ts';
import { hostWarnings } from './host-limits.ts';

test('a build warns before it has as many redirects as the host takes', () => {
  const folder = mkdtempSync(join(tmpdir(), 'host-limits-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const warningsAt = (rules, twins = 0) => {
    writeFileSync(
      join(folder, '_redirects'),
      '/a /b 301\n'.repeat(rules) + '/ar/a /ar/b 301\n'.repeat(twins),
    );
    return hostWarnings(folder);
  };
  expect([warningsAt(1599), warningsAt(1600)]).toEqual([
    [],
    [expect.stringContaining('1,600 redirects')],
  ]);

  expect(warningsAt(1300, 600)).toHaveLength(1);
  writeInto(folder, 'ar/404.html', '');
  expect([warningsAt(1300, 600), warningsAt(1300, 701)]).toEqual([
    [],
    [expect.stringContaining('2,001 redirects')],
  ]);
});
