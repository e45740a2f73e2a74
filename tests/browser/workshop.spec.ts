import { expectAccessible } from '../support/accessibility.ts';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { twoTone } from '../support/photos.ts';
import { holdPhotos } from '../support/workshop.ts';

const { button, status } = admin;

test('a photo that the workshop takes with no signal reaches the site once it is approved', async ({
  page,
  context,
  stack,
}) => {
  const service = stack.service();
  const product = { category_name: 'Gates', category_slug: 'gates' };
  await service.from('product_categories').insert(product).throwOnError();
  await using _holding = await holdPhotos(service);
  const buffer = await twoTone(306, 200).jpeg().toBuffer();
  await admin.signIn(page, stack);

  {
    await using _fitter = await admin.becomeRole(page, stack, 'photos');
    await admin.openTab(page, 'Camera');
    await page.getByText('Your photos wait for approval').waitFor();
    await expect(page.getByLabel('Gallery')).toContainText('Gates');
    await context.setOffline(true);
    const choosing = page.waitForEvent('filechooser');
    await button(page, 'Take a photo').tap();
    await (await choosing).setFiles({ name: 'image.jpg', mimeType: 'image/jpeg', buffer });
    await admin.field(page, 'Caption').fill('A teak gate');
    await page.getByLabel('Gallery').selectOption('Gates');
    await expectAccessible(page, 'Camera');
    await button(page, 'Upload All Images').tap();

    await admin.navigation(page).getByRole('link', { name: 'Photos' }).tap();
    const tile = page
      .getByRole('list', { name: 'Photos' })
      .getByRole('listitem')
      .filter({ hasText: 'Gates' });
    await expect(tile).toContainText('On this device');
    await context.setOffline(false);
    await expect(tile).toContainText('Waiting for approval');
    await expect(status(page)).toHaveText('Live');
    expect(await stack.html('/product/gates')).not.toContain('A teak gate');
  }

  await admin.openTab(page, 'Today');
  await page.getByRole('link', { name: /Photos waiting for approval/ }).tap();
  await expect(page.getByText(`Taken by ${stack.adminEmail}`)).toBeVisible();
  await expectAccessible(page, 'Content Review');
  await button(page, 'Approve Photo 1 of Gates').tap();
  await expect.poll(() => stack.html('/product/gates')).toContain('A teak gate');
});
