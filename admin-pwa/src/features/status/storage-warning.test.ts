import { afterEach, expect, test, vi } from 'vitest';
import { storageUse } from '../../data/offline-support.ts';
import { storageWarning } from './storage-warning.ts';

const safari = 'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/16.4 Safari/605.1.15';
const chrome = 'Mozilla/5.0 (Linux) AppleWebKit/537.36 Chrome/111.0.0.0 Safari/537.36';
const lasting = { persist: async () => true };

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['Chrome with no storage manager', chrome, undefined, false, /may clear unsent work.*Install/],
  ['an installed app with no storage manager', safari, undefined, true, /Keep some space free/],
  ['a tab of Safari 16', safari, lasting, false, /seven days.*its own storage/],
  ['an installed app with lasting storage', safari, lasting, true, /^none$/],
])('the warning about unsent work, in %s', async (_name, userAgent, storage, matches, warning) => {
  vi.stubGlobal('navigator', { userAgent, storage });
  vi.stubGlobal('matchMedia', () => ({ matches }));
  expect((await storageWarning()) ?? 'none').toMatch(warning);
  expect(await storageUse()).toEqual({});
});
