import sharp from 'sharp';
import * as admin from '../support/admin-page.ts';
import { expect, test } from '../support/browser-test.ts';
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
  await before.goOffline();
  await before.page.goto(`${stack.siteUrl}/admin`);

  const dialog = await admin.openNewCategory(before.page, 'Majlis Benches');
  await button(dialog, 'Generate').click();
  await admin.choosePhoto(dialog, await phonePhoto());
  await field(dialog, 'Alt Text').fill('A teak bench');
  await admin.save(dialog);
  await expect(status(before.page)).toHaveText('1 change waiting on this device');
  await before.kill();

  await using after = await openTablet(profile.path, { offline: true });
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
