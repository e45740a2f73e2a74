import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setUpOf } from '@joinery/shared/sample/setting-up';
import { protocol } from '@joinery/shared/sync/protocol';
import * as admin from '../support/admin-page.ts';
import { expect, test, testInInstalledApp, testLoggedOut } from '../support/browser-test.ts';
import { crawl } from '../support/crawl.ts';
import { expectLightStart, reachToday } from '../support/first-screen.ts';
import { leaveApp } from '../support/open-app.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { add } from '../support/stack.ts';

const { button, field, openTab, status } = admin;

/** The most that a morning asks: the token has expired, and a picture needs a thumbnail. */
async function comeBackLater(page, stack) {
  await page.evaluate(() => {
    const session = JSON.parse(localStorage.getItem('admin-session'));
    localStorage.setItem('admin-session', JSON.stringify({ ...session, expires_at: 1 }));
  });
  await leaveApp(page, stack.siteUrl);
  const jpeg = await twoTone(90, 60).jpeg().toBuffer();
  const category_image_url = await uploadPicture(stack.service(), 'blogs', jpeg);
  await add(stack, 'product_categories', { category_name: 'Pictured', category_image_url });
  await reachToday(page, () => page.goto(`${stack.siteUrl}/admin`));
}

testLoggedOut(
  'the login screen and Today, with sync running and a partly changed sample, together take at most 200 kB of script; the rest is precached',
  async ({ page, stack }) => {
    // With a trace of the sample and no plain mark, Today loads the code that recognises it.
    const contacts = () => stack.service().from('contact_info');
    const trace = { email: 'office@example.com' };
    expect(setUpOf([{ table: 'contact_info', row: trace }], []).hasSample).toBe('perhaps');
    await contacts().upsert(trace).throwOnError();
    await using afterwards = new AsyncDisposableStack();
    afterwards.defer(async () => await contacts().delete().not('id', 'is', null));

    await expectLightStart(page, stack, async () => {
      await page.goto(`${stack.siteUrl}/admin`);
      await expect(button(page, 'Login')).toBeVisible();
      await admin.signIn(page, stack);
      await comeBackLater(page, stack);
    });

    for (const path of ['/admin', '/admin/blogs'])
      expect((await stack.get(path)).headers.get('cache-control')).toBe('no-store');

    const { read, files } = await crawl(stack);
    const worker = read('/admin-app/service-worker.js').toString();
    const assets = [...files].filter(
      (path) => path.startsWith('/admin-app/assets/') && !path.includes('avif_enc_mt'),
    );
    expect(assets.length).toBeGreaterThan(0);
    expect(assets.filter((path) => !worker.includes(path.replace('/admin-app/', '')))).toEqual([]);
  },
);

/**
 * Publishes a new version of the app while a post is half written. Returns that version's mark.
 * The test must take the update, or the shared profile would offer it in the next test.
 */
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
  // With no spare folder, the next publish is a whole one, and the server forgets its compressed files.
  await expect
    .poll(async () => (await (await stack.get('/publish-site')).json()).state)
    .toBe('live');
  rmSync(join(stack.dataDir, 'published/unfinished'), { recursive: true });
  await stack
    .service()
    .from('redirects')
    .insert({ from_path: `/${newer}`, to_path: '/' });
  await expect.poll(() => stack.html('/admin-app/service-worker.js')).toContain(newer);
  return newer;
}

testInInstalledApp(
  'an app that the server calls outdated updates itself, and keeps its open form',
  async ({ page, stack }) => {
    const newer = await releaseWhileTyping(page, stack);
    const json = {
      code: 'P0001',
      hint: 'update-needed',
      details: String(protocol + 1),
      message: '',
    };
    await page.route(/sync_pull/, (route) => route.fulfill({ status: 400, json }));
    await expect(page.locator(`#release-${newer}`)).toBeAttached();
    await expect(field(page, 'Body Content')).toHaveText('Half a thought');
  },
);

testInInstalledApp(
  'an update taken in one tab loses no typing in another',
  async ({ page, context, stack }) => {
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
    // Asked in this tab, since the other reloads a second time if its update stalled.
    const storedPages = () =>
      page.evaluate(async () => {
        const stored = await (await caches.open('admin-app')).keys();
        return stored.map(({ url }) => url).filter((url) => url.includes('/admin?'));
      });
    await expect.poll(storedPages).toEqual([expect.stringContaining(newer)]);

    await expect(field(page, 'Body Content')).toHaveText('Half a thought');
    await button(page, 'Update').click();
    await expect(page.locator(`#release-${newer}`)).toBeAttached();
    await expect(field(page, 'Body Content')).toHaveText('Half a thought');
  },
);

testInInstalledApp('the browser’s offer to install is passed on', async ({ page, stack }) => {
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

testInInstalledApp('the service worker leaves the public site alone', async ({ page, stack }) => {
  await admin.signIn(page, stack);
  for (const [path, isFromWorker] of [
    ['/admin/blogs', true],
    ['/', false],
    ['/administration', false],
  ]) {
    const response = await page.goto(stack.siteUrl + path);
    expect(response.fromServiceWorker(), path).toBe(isFromWorker);
  }
});
