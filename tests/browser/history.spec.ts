import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { add } from '../support/stack.ts';

const { button, field, openTab, rowOf, status, storedCategory } = admin;

async function remove(page, name) {
  await button(page, `Delete ${name}`).click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(rowOf(page, name)).toBeHidden();
}

test('history says who changed what, restores a version, and says when it needs a connection', async ({
  page,
  context,
  stack,
}) => {
  await add(stack, 'product_categories', {
    category_name: 'Mantels',
    category_slug: 'mantels',
    product_name: 'In oak',
  });
  await admin.signIn(page, stack);
  await openTab(page, 'Product Categories');
  await button(page, 'Edit Mantels').click();
  await field(page, 'Product Name').fill('In teak');
  await admin.save(page.getByRole('dialog'));
  await expect(status(page)).toHaveText('Live');

  await context.setOffline(true);
  await button(page, 'Edit Mantels').click();
  await button(page, 'History').click();
  const history = page.getByRole('dialog', { name: 'History of “Mantels”' });
  await expect(history).toContainText('History: This needs a connection');
  await context.setOffline(false);
  await expect(history.getByRole('article')).toHaveText([
    new RegExp(`^Changed.*${stack.adminEmail}.*In oak.*In teak`),
    /^Added/,
  ]);
  await button(history, 'Restore this version').click();
  await expect(rowOf(page, 'Mantels')).toContainText('In oak');
  await expect
    .poll(async () => (await storedCategory(stack, 'Mantels')).product_name)
    .toBe('In oak');
});

test('Undo and the trash each bring back a category with its details and pictures, until it is deleted for good', async ({
  page,
  context,
  stack,
}) => {
  const [{ id: category_id }] = await add(stack, 'product_categories', {
    category_name: 'Lattices',
    category_slug: 'lattices',
  });
  const image_url = await uploadPicture(
    stack.service(),
    'product-gallery',
    await twoTone(90, 60).jpeg().toBuffer(),
  );
  await add(stack, 'product_category_details', { category_id, description: 'Half-lapped' });
  await add(stack, 'product_gallery', { category_id, image_url, alt_text: 'A lattice' });
  await admin.signIn(page, stack);
  await openTab(page, 'Product Categories');
  const whole = /Half-lapped[^]*<img[^>]*alt="A lattice"/;

  await context.setOffline(true);
  await remove(page, 'Lattices');
  await button(page, 'Undo').click();
  await expect(rowOf(page, 'Lattices')).toBeVisible();
  await context.setOffline(false);
  await expect(status(page)).toHaveText('Live');
  expect(await stack.html('/product/lattices')).toMatch(whole);

  await remove(page, 'Lattices');
  await expect.poll(async () => (await stack.get('/product/lattices')).status).toBe(301);
  await openTab(page, 'Trash');
  await expect(page.getByRole('article').first()).toContainText(
    '1 photo went with it. Its details went with it.',
  );
  const [rival] = await add(stack, 'product_categories', {
    category_name: 'Trellises',
    category_slug: 'lattices',
  });
  await button(page, 'Restore Lattices').click();
  await expect(page.getByRole('article').first()).toContainText(/not restored.*already in use/);
  expect(await page.getByText('was restored').count()).toBe(0);

  await stack.service().from('product_categories').delete().eq('id', rival.id).throwOnError();
  await admin.pullNow(page);
  await expect(button(page, 'Restore Trellises')).toBeVisible();
  await button(page, 'Restore Lattices').click();
  await expect(page.getByText('“Lattices” was restored')).toBeVisible();
  await expect(button(page, 'Restore Lattices')).toBeHidden();
  await expect.poll(() => stack.html('/product/lattices')).toMatch(whole);

  await stack.service().from('product_categories').delete().eq('id', category_id).throwOnError();
  await admin.pullNow(page);
  await button(page, 'Delete for good: Lattices').click();
  await button(page.getByRole('dialog'), 'Delete for good').click();
  await expect(page.getByText('“Lattices” was deleted for good')).toBeVisible();
  expect((await fetch(image_url)).ok).toBe(false);
  await expect(button(page, 'Restore Lattices')).toBeHidden();
});
