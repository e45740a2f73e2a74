import { expectAccessible } from '../support/accessibility.ts';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { twoTone } from '../support/photos.ts';

const { button, field, rowOf, status } = admin;

// The installed app's tab is shared with other tests.
test.afterEach(({ page }) => page.setViewportSize({ width: 820, height: 1180 }));

test('a product with three photos goes on Home and in the menu in six taps, offline', async ({
  page,
  context,
  stack,
}) => {
  const widths = [301, 302, 303];
  const files = [];
  for (const width of widths) {
    const buffer = await twoTone(width, 200).jpeg().toBuffer();
    files.push({ name: `${width}.jpg`, mimeType: 'image/jpeg', buffer });
  }
  await page.setViewportSize({ width: 1180, height: 820 });
  await admin.signIn(page, stack);
  await admin.openTab(page, 'Today');
  await context.setOffline(true);

  // The page counts the taps itself, so that none goes uncounted.
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener('pointerdown', () => window.taps++, { capture: true });
  });
  await page.getByRole('link', { name: 'Add a product', exact: true }).tap();
  const form = page.getByRole('dialog');
  const preview = form.locator('iframe').contentFrame();
  await expect(field(form, 'Name')).toBeFocused();
  await page.keyboard.type('Majlis Screens');
  await field(form, 'Description').tap();
  await page.keyboard.type('Pierced teak panels.');
  await expect(preview.locator('main')).toContainText(/Majlis Screens.*Pierced teak panels/);
  await form.getByRole('switch', { name: 'Show on Home' }).tap();
  await form.getByRole('switch', { name: 'Show in the menu' }).tap();
  const choosing = page.waitForEvent('filechooser');
  await form.getByLabel('Add photos').tap();
  await (await choosing).setFiles(files);
  await button(form, 'Save').tap();
  await expect(form).toHaveCount(0);
  await expect(status(page)).toHaveText('7 changes waiting on this device');
  expect(await page.evaluate(() => window.taps)).toBe(6);

  // A photo that is added later outlasts a reload, moves by keyboard, and goes with Cancel.
  await admin.openTab(page, 'Products');
  await expect(rowOf(page, 'Majlis Screens')).toContainText(/3 photos.*Home and menu/);
  await button(page, 'Edit Majlis Screens').click();
  const broken = { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('no picture') };
  await form.getByLabel('Add photos').setInputFiles([files[0], broken]);
  await expect(form).toContainText('“notes.jpg” was not added.');
  await field(form, 'Caption of photo 4').fill('Fourth');
  await admin.expectShown(form.getByRole('img', { name: 'Photo 4' }));
  await page.reload();
  await admin.expectShown(form.getByRole('img', { name: 'Photo 4' }));
  await expect(preview.locator('main')).toContainText('Fourth');
  await button(form, 'Move photo 4').press('Enter');
  await page.getByLabel('Place in the list').fill('2');
  await page.keyboard.press('Enter');
  await expect(field(form, 'Caption of photo 2')).toHaveValue('Fourth');
  await button(form, 'Preview').click();
  await expectAccessible(page, 'the form');
  await button(form, 'Cancel').click();
  await button(page.getByRole('dialog', { name: 'Discard changes' }), 'Discard').click();
  await expect(form).toHaveCount(0);
  const photosKept = await page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await result(indexedDB.open(name));
    const count = await result(
      database.transaction('photoBytes').objectStore('photoBytes').count(),
    );
    database.close();
    return count;
  });
  expect(photosKept).toBe(3);

  await page.setViewportSize({ width: 820, height: 1180 });
  await expect(button(page, 'Delete Majlis Screens')).toBeInViewport({ ratio: 1 });

  await context.setOffline(false);
  await expect(status(page)).toHaveText('Live');
  const product = await stack.html('/product/majlis-screens');
  expect(product).toContain('Pierced teak panels.');
  const shownWidths = [...product.matchAll(/<img[^>]* width="(30\d)"/g)].map(([, width]) => +width);
  expect(shownWidths).toEqual(widths);
  const [header, main] = (await stack.html('/')).split('<main');
  expect(header).toContain('href="/product/majlis-screens"');
  expect(main).toMatch(/width="301".*href="\/product\/majlis-screens"/s);
  const { data: tiles } = await stack.service().from('home_products').select().throwOnError();
  const { id } = await admin.storedCategory(stack, 'Majlis Screens');
  expect(tiles).toContainEqual(expect.objectContaining({ category_id: id, category_name: null }));
});
