import { gzipSync } from 'node:zlib';
import { serviceWorkerPath } from '@joinery/shared/routes/admin-paths';
import { expect } from '@playwright/test';
import { pullNow, status } from './admin-page.ts';
import { crawl } from './crawl.ts';

/** Checks the gzipped size of all the code that the page and its workers ask for during `open`. */
export async function expectLightStart(page, stack, open) {
  // The browser fetches this for the page, so it is not among the page's requests.
  const paths = new Set([serviceWorkerPath]);
  const note = (request) => paths.add(new URL(request.url()).pathname);
  page.on('request', note);
  await open();
  await page.waitForLoadState('networkidle');
  page.off('request', note);

  const { read } = await crawl(stack);
  const scripts = [...paths].filter((path) => /\.(m?js|wasm)$/.test(path));
  const bytes = scripts.reduce((sum, path) => sum + gzipSync(read(path)).length, 0);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes, scripts.join(' ')).toBeLessThanOrEqual(200_000);
}

/**
 * Resolves once Today has drawn its checklist, and sync has begun on thumbnails and gone round again.
 * A page counts as idle from its first quiet moment, which can be before any of these.
 */
export async function reachToday(page, arrive) {
  await Promise.all([page.waitForResponse(/\/public\/thumbnails\//), arrive()]);
  await expect(page.getByRole('main').getByText('Sample content gone')).toBeVisible();
  await expect(status(page)).toHaveText('Live');
  await Promise.all([page.waitForResponse(/sync_pull/), pullNow(page)]);
}
