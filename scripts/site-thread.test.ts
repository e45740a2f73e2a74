import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hostSiteInThread } from './site-thread.ts';

const state = async (isUrgent) => ({ state: isUrgent ? 'publishing' : 'live' });

test('a visitor is answered while the main thread is held', async () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'site-'));
  for (const file of ['_headers', '_redirects']) writeFileSync(join(folder.path, file), '');
  writeFileSync(join(folder.path, 'about.html'), 'About us');
  const site = await hostSiteInThread('127.0.0.1', 0, state);
  onTestFinished(() => site[Symbol.asyncDispose]());
  await site.serve(folder.path);
  await expect(site.serve(join(folder.path, 'missing'))).rejects.toThrow('ENOENT');

  const visit = `console.log(await (await fetch('${site.url}/about')).text())`;
  const page = execFileSync(process.execPath, ['--input-type=module', '-e', visit], {
    timeout: 60_000,
  });
  expect(String(page)).toBe('About us\n');

  const reply = await fetch(`${site.url}/publish-site`, { method: 'POST' });
  expect(await reply.json()).toEqual({ state: 'publishing' });
});

test('the process ends if the thread does, even when uncaught errors are swallowed', () => {
  const script = `
    process.on('uncaughtException', () => {});
    const started = new Promise((resolve) => process.once('worker', resolve));
    import('${new URL('site-thread.ts', import.meta.url)}')
      .then(({ hostSiteInThread }) => hostSiteInThread('127.0.0.1', 0, () => {}))
      .then(async () => (await started).terminate());`;
  const { status, stderr } = spawnSync(process.execPath, ['-e', script], { timeout: 60_000 });
  expect(String(stderr)).toContain('The site’s server has stopped.');
  expect(status).toBe(1);
});
