import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';

/** Opens a page and weighs what it fetches. `read` is the crawl's. Returns the fonts' addresses. */
export async function expectWithinBudgets(page, url, read) {
  const files = { script: [], stylesheet: [], font: [] };
  const note = (request) => files[request.resourceType()]?.push(new URL(request.url()).pathname);
  page.on('request', note);
  await page.goto(url, { waitUntil: 'networkidle' });
  page.off('request', note);

  const script = url.endsWith('/contact') ? 15_000 : 10_000;
  for (const [type, budget] of Object.entries({ script, stylesheet: 15_000, font: 90_000 })) {
    const bytes = files[type].reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
    expect(bytes, `${url} ${type}`).toBeGreaterThan(0);
    expect(bytes, `${url} ${type}`).toBeLessThanOrEqual(budget);
  }
  return files.font;
}
