import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hostWarnings } from './host-limits.ts';

test('a build warns before it has as many redirects as the host takes', () => {
  const folder = mkdtempSync(join(tmpdir(), 'host-limits-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const warningsAt = (rules) => {
    writeFileSync(join(folder, '_redirects'), '/a /b 301\n'.repeat(rules));
    return hostWarnings(folder);
  };
  expect([warningsAt(1599), warningsAt(1600)]).toEqual([
    [],
    [expect.stringContaining('1,600 redirects')],
  ]);
});
