import { expectAccessible } from '../support/accessibility.ts';
import * as admin from '../support/admin-page.ts';
import { insert } from '../support/backend.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';

const { button, field } = admin;

test('photos are described, replaced and deleted from the grid, offline', async ({
  page,
  stack,
}) => {
  const service = stack.service();
  const jpeg = await twoTone(120, 90).jpeg().toBuffer();
  const upload = () => uploadPicture(service, 'product-gallery', jpeg);
  const [main, second] = [await upload(), await upload()];
  const values = { category_name: 'Stools', category_image_url: `${main}#focus=9,9` };
  const { id } = await insert(service, 'product_categories', values);
  for (const [position, image_url] of [main, second].entries())
    await insert(service, 'product_gallery', { category_id: id, image_url, position });
  const replaceWith = async (scope, buffer) => {
    const chooser = page.waitForEvent('filechooser');
    await button(scope, 'Replace').click();
    await (await chooser).setFiles({ name: 'new.jpg', mimeType: 'image/jpeg', buffer });
  };
  const dialog = page.getByRole('dialog');
  const tiles = page.getByRole('list', { name: 'Photos' }).getByRole('button');

  await admin.signIn(page, stack);
  await admin.openTab(page, 'Photos');
  await page.getByLabel('Product, service, project or page').selectOption('Stools');
  await page.context().setOffline(true);
  await page.getByRole('checkbox').first().press('Space');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await expectAccessible(page, 'a selection');
  await button(page, 'Describe').click();
  await admin.fillIn(dialog, { 'Photo 1': 'A teak stool', 'Photo 2': 'Its seat' });
  await page.goBack();
  await expect(page.getByText('You were describing 2 photos')).toBeVisible();
  await page.reload();
  await button(page, 'Continue').click();
  await expect(field(dialog, 'Photo 2')).toHaveValue('Its seat');
  await admin.save(dialog);
  await expect(tiles).toHaveText([/A teak stool Not yet sent/, /Its seat Not yet sent/]);

  await tiles.first().click();
  await replaceWith(dialog, Buffer.from('A list'));
  await expect(
    page.getByText('The photo was not replaced: The file is not a picture'),
  ).toBeVisible();
  await replaceWith(dialog, jpeg);
  await expect(page.getByText('The photo was replaced in 2 places')).toBeVisible();
  await expectAccessible(page, 'an open photo');
  // In the form that a use leads to, an unusable replacement leaves the picture as it was.
  await dialog.getByRole('link', { name: /Gallery/ }).click();
  await replaceWith(page.getByRole('dialog', { name: 'Edit Photo' }), Buffer.from('A list'));
  await expect(dialog.getByText('Upload failed: The file is not a picture')).toBeVisible();
  await admin.expectShown(dialog.getByRole('img', { name: 'Preview' }));
  await button(dialog, 'Cancel').click();
  await button(dialog, 'Delete').click();
  const question = page.getByRole('dialog', { name: 'Delete this photo?' });
  await expect(question).toContainText(/goes to Trash from these galleries:\s*Stools/);
  await button(question, 'Delete').click();
  await expect(tiles).toHaveCount(1);
  await button(page.getByRole('alert').filter({ hasText: 'was deleted' }), 'Undo').click();
  await expect(tiles).toHaveCount(2);

  await page.context().setOffline(false);
  await admin.untilLive(page);
  const { category_image_url: url, alt_text } = await admin.storedCategory(stack, 'Stools');
  expect([url.includes('#'), url === main, (await fetch(url)).ok]).toEqual([false, false, true]);
  const gallery = service.from('product_gallery').select().eq('category_id', id).order('position');
  expect([alt_text, (await gallery).data]).toMatchObject([
    'A teak stool',
    [
      { image_url: url, alt_text },
      { image_url: second, alt_text: 'Its seat' },
    ],
  ]);
});
