import { expectAccessible } from '../support/accessibility.ts';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { twoTone } from '../support/photos.ts';

const { button, field, rowOf, status } = admin;

// The stack is shared, and a published project changes the menus and Home.
test.afterEach(({ stack }) =>
  stack.service().from('projects').delete().like('slug', 'larder%').throwOnError(),
);

test('with no signal, a fitter adds a job from the camera in five taps', async ({
  page,
  context,
  stack,
}) => {
  const service = stack.service();
  const product = { category_name: 'Pantries', category_slug: 'pantries' };
  await service.from('product_categories').insert(product).throwOnError();
  const buffer = await twoTone(304, 200).jpeg().toBuffer();
  await admin.signIn(page, stack);
  await admin.openTab(page, 'Today');
  await context.setOffline(true);
  // Meanwhile another tablet takes the address that this one will choose.
  await service.from('projects').insert({ title: 'Larder', slug: 'larder' }).throwOnError();

  // The page counts the taps itself, so that none goes uncounted.
  await page.evaluate(() => {
    window.jobTaps = 0;
    addEventListener('pointerdown', () => window.jobTaps++, { capture: true });
  });
  await page.getByRole('link', { name: 'Add a finished job', exact: true }).tap();
  const form = page.getByRole('dialog');
  const choosing = page.waitForEvent('filechooser');
  await button(form, 'Take a photo').tap();
  await (await choosing).setFiles({ name: 'image.jpg', mimeType: 'image/jpeg', buffer });
  await field(form, 'Title').tap();
  await page.keyboard.type('Larder');
  await button(form, 'Pantries').tap();
  await expectAccessible(page, 'the form');
  await button(form, 'Save').tap();
  await expect(form).toHaveCount(0);
  await expect(status(page)).toHaveText('1 change waiting on this device');
  expect(await page.evaluate(() => window.jobTaps)).toBe(5);

  await admin.openTab(page, 'Projects');
  await expect(rowOf(page, 'Larder')).toContainText(/Pantries.*1 photo.*On this device/);
  await context.setOffline(false);
  await expect(status(page)).toHaveText('Live');
  expect(await stack.html('/projects/larder-2')).toContain('width="304"');
  expect(await stack.html('/product/pantries')).toContain('href="/projects/larder-2"');
});
