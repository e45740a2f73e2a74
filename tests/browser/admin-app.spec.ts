import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { protocol } from '@joinery/shared/sync/protocol';
import * as admin from '../support/admin-page.ts';
import { expect, test } from '../support/browser-test.ts';
import { crawl } from '../support/crawl.ts';

const { button, field, openTab, status } = admin;

test('the first screen, with sync running, takes at most 300 kB of script; the rest is precached', async ({
  page,
  stack,
}) => {
  await admin.signIn(page, stack);
  const { read, files } = await crawl(stack);
  const scripts = new Set();
  page.on(
    'request',
    (request) => request.url().endsWith('.js') && scripts.add(new URL(request.url()).pathname),
  );
  await Promise.all([page.waitForRequest(/sync_pull/), page.reload()]);
  await expect(page.getByRole('heading', { name: 'Content Review' })).toBeVisible();
  // The content checks follow in a worker, which holds nothing up.
  const bytes = [...scripts]
    .filter((path) => !path.includes('checks.worker'))
    .reduce((sum, path) => sum + gzipSync(read(path)).length, 0);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(300_000);

  for (const path of ['/admin', '/admin/blogs'])
    expect((await stack.get(path)).headers.get('cache-control')).toBe('no-store');

  const worker = read('/admin-app/service-worker.js').toString();
  const assets = [...files].filter(
    (path) => path.startsWith('/admin-app/assets/') && !path.includes('_mt'),
  );
  expect(assets.filter((path) => !worker.includes(path.replace('/admin-app/', '')))).toEqual([]);
});

/** Publishes a new version of the app while a post is half written. Returns that version's mark. */
async function releaseWhileTyping(page, stack) {
  await admin.signIn(page, stack);
  await openTab(page, 'Blogs');
  await button(page, 'Add New Blog Post').click();
  await field(page, 'Body Content').fill('Half a thought');

  // The published folder links to these files, so this is a new release of the app.
  const bundle = (file) => join(stack.dataDir, 'bundles', file);
  const worker = bundle('admin-app/service-worker.js');
  const newer = String(Date.now());
  appendFileSync(bundle('admin.html'), `<p hidden id="release-${newer}"></p>`);
  // The page's revision.
  writeFileSync(worker, readFileSync(worker, 'utf8').replace(/(?<==`)[\da-f]{13,16}(?=`)/, newer));
  await stack
    .service()
    .from('redirects')
    .insert({ from_path: `/${newer}`, to_path: '/' });
  await expect.poll(() => stack.html('/admin-app/service-worker.js')).toContain(newer);
  return newer;
}

test('an app that the server calls outdated updates itself, and keeps its open form', async ({
  page,
  stack,
}) => {
  const newer = await releaseWhileTyping(page, stack);
  const json = { code: 'P0001', hint: 'update-needed', details: String(protocol + 1), message: '' };
  await page.route(/sync_pull/, (route) => route.fulfill({ status: 400, json }));
  await expect(page.locator(`#release-${newer}`)).toBeAttached();
  await expect(field(page, 'Body Content')).toHaveText('Half a thought');
});

test('an update taken in one tab loses no typing in another', async ({ page, context, stack }) => {
  const newer = await releaseWhileTyping(page, stack);
  const other = await context.newPage();
  await other.goto(`${stack.siteUrl}/admin`);
  await other.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  // Requests that arrive while the old worker is stopping hold an update up.
  await button(other, 'Update').waitFor();
  await page.evaluate(() => {
    const asking = setInterval(() => void fetch('/admin-app/icon.svg'), 5);
    setTimeout(() => clearInterval(asking), 2000);
  });
  await button(other, 'Update').click();
  await expect(other.locator(`#release-${newer}`)).toBeAttached();

  await expect(field(page, 'Body Content')).toHaveText('Half a thought');
  await button(page, 'Update').click();
  await expect(page.locator(`#release-${newer}`)).toBeAttached();
  await expect(field(page, 'Body Content')).toHaveText('Half a thought');
});

test('the browser’s offer to install is passed on', async ({ page, stack }) => {
  await admin.signIn(page, stack);
  await page.evaluate(() => {
    const prompt = async () => (document.title = 'Prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').click();
  await expect(page).toHaveTitle('Prompted');
});

test.describe('on an iPad', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPad) AppleWebKit/605.1.15 Safari/604.1' });

  test('installing is explained, until dismissed', async ({ page, stack }) => {
    await admin.signIn(page, stack);
    await expect(page.getByRole('note')).toContainText('Add to Home Screen');
    await button(page, 'Not now').click();
    await page.reload();
    await expect(status(page)).toBeVisible();
    await expect(page.getByRole('note')).toBeHidden();
  });
});

for (const [colorScheme, width] of [
  ['light', 820],
  ['dark', 390],
]) {
  test(`no screen has an accessibility fault or scrolls sideways: ${colorScheme}, ${width} px`, async ({
    page,
    sample,
  }) => {
    test.slow();
    // The lists are one component, and the audit is slow, so each look audits every other one.
    async function check(name, isAudited = true) {
      if (isAudited) await admin.expectAccessible(page, name);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
        .toBe(width);
    }
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.goto(`${sample.siteUrl}/login`);
    await expect(button(page, 'Login')).toBeVisible();
    await check('login');
    await admin.signIn(page, sample);
    // Offline, so that opening Pages leaves the shared sample as it is.
    await page.context().setOffline(true);
    await expect(page.getByText('Successfully logged in')).toBeHidden();

    const ready = page
      .getByRole('main')
      .locator(
        'tbody tr, form, select, :text("Sample pictures"), :text("No redirects"), :text("needs a connection"), :text("No enquiries")',
      );
    for (const [index, tab] of (await page.getByRole('tab').allTextContents()).entries()) {
      await openTab(page, tab);
      await expect(ready.or(button(page, 'Generate Sitemap')).first()).toBeVisible();
      await check(tab, index === 0 || index % 2 === (colorScheme === 'dark' ? 0 : 1));
      if (!['Home Products', 'Product Details', 'Blogs', 'Pages'].includes(tab)) continue;
      await page
        .getByRole('button', { name: /^Edit / })
        .first()
        .click();
      await expect(
        tab === 'Home Products' ? button(page, 'Save') : button(page, 'Bold').first(),
      ).toBeVisible();
      await check(`${tab} form`);
      await button(page, 'Cancel').click();
    }
    await button(page, 'Account and app').click();
    await expect(page.getByLabel('New password')).toBeVisible();
    await check('account');
  });
}
