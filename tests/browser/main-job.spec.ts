import sharp from 'sharp';
import * as admin from '../support/admin-page.ts';
import { expect, test } from '../support/browser-test.ts';
import { imitateOldestBrowser } from '../support/oldest-browser.ts';
import { cornerColours, phonePhoto } from '../support/photos.ts';
import { temporaryFolder } from '../support/stack.ts';
import { openSignedInTablet, openTablet } from '../support/tablet.ts';

const { button, field, rowOf, status } = admin;

test('the admin can be installed, and an offline edit with a photo survives a killed browser and reaches the site', async ({
  stack,
  browser,
}) => {
  using profile = temporaryFolder();
  await using before = await openSignedInTablet(profile.path, stack);
  expect(await before.devtools.send('Page.getInstallabilityErrors')).toEqual({
    installabilityErrors: [],
  });
  await imitateOldestBrowser(before.context);
  await before.goOffline();
  await before.page.goto(`${stack.siteUrl}/admin`);

  const dialog = await admin.openNewCategory(before.page, 'Majlis Benches');
  await button(dialog, 'Generate').click();
  await admin.choosePhoto(dialog, await phonePhoto());
  await field(dialog, 'Alt Text').fill('A teak bench');
  await admin.save(dialog);
  await expect(status(before.page)).toHaveText('1 change waiting on this device');
  const workers = [...before.page.workers(), ...before.context.serviceWorkers()];
  expect(workers.map((worker) => worker.url()).join()).toMatch(/compress.*service-worker/);
  for (const scope of [before.page, ...workers])
    expect(await scope.evaluate(() => 'parse' in URL || 'bytes' in Blob.prototype)).toBe(false);
  const thumbnailTypes = await before.page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await result(indexedDB.open(name));
    const stored = database.transaction('thumbnails').objectStore('thumbnails').getAll();
    return (await result(stored)).map(({ type }) => type);
  });
  expect(thumbnailTypes).toContain('image/webp');
  expect(thumbnailTypes).not.toContain('image/png');
  await before.kill();

  await using after = await openTablet(profile.path, { offline: true });
  await imitateOldestBrowser(after.context);
  {
    await using _older = await after.page.addInitScript(() => {
      delete CSS.registerProperty;
      indexedDB.open = () => console.error('A browser that is too old opened the database');
    });
    await after.page.goto(`${stack.siteUrl}/admin`);
    await expect(after.page.getByRole('alert')).toContainText(/too old.*iPadOS or iOS 16\.4/);
  }
  await after.page.goto(`${stack.siteUrl}/admin`);
  await admin.openTab(after.page, 'Product Categories');
  await admin.expectShown(
    rowOf(after.page, 'Majlis Benches').getByRole('img', { name: 'A teak bench' }),
  );
  expect((await stack.get('/product/majlis-benches')).status).toBe(404);

  await after.context.setOffline(false);
  await expect(status(after.page)).toHaveText('Live');

  await using visitor = await browser.newContext({ javaScriptEnabled: false });
  const page = await visitor.newPage();
  await page.goto(`${stack.siteUrl}/product/majlis-benches`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Majlis Benches');
  const shown = await page
    .getByRole('img', { name: 'A teak bench' })
    .evaluate((image) => image.currentSrc);
  expect(shown).toContain(`${stack.siteUrl}/pictures/`);
  const served = Buffer.from(await (await fetch(shown)).arrayBuffer());
  expect(await cornerColours(served)).toEqual(['red', 'red', 'blue', 'blue']);

  const { category_image_url: url } = await admin.storedCategory(stack, 'Majlis Benches');
  const master = await sharp(await (await fetch(url)).arrayBuffer()).metadata();
  expect(url).toMatch(/\/product-categories\/\d+-\w{6}\.avif$/);
  expect(master).toMatchObject({ compression: 'av1', width: 1080, height: 1440 });
  expect(master.exif).toBeUndefined();
  expect([...before.faults, ...after.faults]).toEqual([]);
});
