import { gzipSync } from 'node:zlib';
import { expectAccessible, expectNoSidewaysScroll } from '../support/accessibility.ts';
import { expect, test } from '../support/browser-test.ts';
import { searchBudgets } from '../support/search-budgets.ts';

test.use({ viewport: { width: 390, height: 844 } });

test('a visitor searches from the header, goes back, and is offered a quote for what is not found', async ({
  browser,
  page,
  sample,
}) => {
  const main = page.getByRole('main');
  const [box, status] = [main.getByRole('searchbox'), main.getByRole('status')];
  const results = page.locator('.search-results a');
  const fetched = new Set();
  page.on('request', (request) => fetched.add(request.url()));

  await page.goto(`${sample.siteUrl}/about`);
  await page.getByRole('banner').getByRole('link', { name: 'Search' }).click();
  await expect(box).toBeFocused();
  expect([...fetched].filter((url) => url.endsWith('.json'))).toEqual([]);
  const scripts = [...fetched].filter((url) => url.endsWith('.js'));
  const sizes = scripts.map(async (url) => gzipSync(await (await fetch(url)).bytes()).length);
  const scriptBytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  expect(scriptBytes).toBeLessThan(searchBudgets.script);

  await box.pressSequentially('wadrobe');
  await expect(results.first().locator('mark')).toHaveText('Wardrobes');
  await expect(status).toHaveText(/^Results for “.wadrobe.”: \d+$/);
  await expect(page).toHaveURL(`${sample.siteUrl}/search?q=wadrobe`);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await results.first().click();
  await expect(page).toHaveURL(/\/product\/wardrobes$/);
  await page.goBack();
  await expect(results.first()).toHaveText('Wardrobes');

  await box.fill('the');
  await box.press('Enter');
  await main.getByRole('button', { name: 'Show More Results' }).click();
  await expect(results.nth(8)).toBeFocused();
  await page.reload();
  await expect(results.nth(8)).toBeVisible();

  await box.fill('<b>zzyzx</b> & co');
  await expect(status).toHaveText(/^Nothing was found for “.<b>zzyzx<\/b> & co.”\.$/);
  const chat = await main.getByRole('link', { name: 'Ask on WhatsApp' }).getAttribute('href');
  expect(new URL(chat).searchParams.get('text')).toContain('<b>zzyzx</b> & co');
  await page.goBack();
  await expect(box).toHaveValue('the');
  await page.goForward();
  await main.getByRole('link', { name: 'Ask for a Quote' }).click();
  await expect(main.getByLabel('Subject')).toHaveValue(/<b>zzyzx<\/b> & co/);

  // As when an older site at this address answers everything with its home page.
  await page.route('**/list.json', (route) => route.fulfill({ body: '<!doctype html>' }));
  await page.goto(`${sample.siteUrl}/search?q=doors`);
  await expect(status).toHaveText(/^Search could not be loaded/);
  await expect(main.getByRole('link', { name: 'Ask for a Quote' })).toBeVisible();
  await page.unroute('**/list.json');
  await box.press('Enter');
  await expect(results.first()).toContainText('Doors');

  await using plain = await browser.newContext({ javaScriptEnabled: false });
  const lost = await plain.newPage();
  await lost.goto(`${sample.siteUrl}/nowhere`);
  await lost.getByRole('searchbox').fill('oak');
  await lost.keyboard.press('Enter');
  await expect(lost).toHaveURL(`${sample.siteUrl}/search?q=oak`);
  await expect(lost.locator('noscript p').first()).toBeVisible();
  await expect(lost.getByRole('link', { name: 'Ask for a Quote' })).toBeVisible();
});
