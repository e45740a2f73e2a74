import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { alterPage } from '../support/open-app.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';

const { button, field, rowOf, status, storedCategory } = admin;
const categories = (stack) => stack.service().from('product_categories');

test.beforeEach(({ page, stack }) => admin.signIn(page, stack));

test('add, edit and delete, each reaching the site', async ({ page, stack }) => {
  await admin.addCategory(page, 'Café Décor');
  await expect(page.getByRole('columnheader')).toHaveText([
    'Image',
    'Category Name',
    'Web address (slug)',
    'Product Name',
    'Actions',
  ]);
  await expect(rowOf(page, 'Café Décor').getByRole('cell')).toHaveText([
    'No img',
    'Café Décor',
    'cafe-decor',
    '',
    'Live View on site',
  ]);

  await expect(page.getByText('have not saved it yet')).toBeHidden();
  await button(page, 'Edit Café Décor').click();
  const dialog = page.getByRole('dialog', { name: 'Edit Category' });
  await field(dialog, 'SEO Title').fill('Counters <b>& stools');
  await admin.save(dialog);
  await expect
    .poll(() => stack.html('/product/cafe-decor'))
    .toContain('<title>Counters &lt;b&gt;&amp; stools</title>');

  await button(page, 'Delete Café Décor').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(rowOf(page, 'Café Décor')).toBeHidden();
  await expect
    .poll(async () => (await stack.get('/product/cafe-decor')).headers.get('location'))
    .toBe('/products');
});

test('bad input is explained, and nothing typed is lost', async ({ page }) => {
  await admin.addCategory(page, 'Lecterns');
  const dialog = await admin.openNewCategory(page, ' ');
  await field(dialog, 'Product Name').fill('Kept');
  for (const [label, value, message] of [
    ['Category Name', ' ', 'Category name is required'],
    ['Category Name', 'a'.repeat(201), 'Category name can be at most 200 characters'],
    ['Category Name', 'Pulpits', undefined],
    [
      'Web address (slug)',
      'Oak Pulpits',
      'Slug must be lowercase with hyphens (e.g., wooden-chairs)',
    ],
    ['Web address (slug)', 'pulpits-', 'Slug cannot end with a hyphen'],
    ['Web address (slug)', 'lecterns', 'This URL slug is already in use. Please choose another.'],
  ]) {
    await field(dialog, label).fill(value);
    if (!message) continue;
    await button(dialog, 'Save').click();
    await expect(dialog.getByText(message)).toBeVisible();
  }
  await expect(field(dialog, 'Product Name')).toHaveValue('Kept');
  await page.goBack();
  await expect(dialog).toBeHidden();
});

test('a half-written form survives a reload, and is dropped only when asked', async ({
  page,
  stack,
}) => {
  const dialog = await admin.openNewCategory(page, 'Half written');
  await admin.choosePhoto(dialog, await twoTone(80, 60).jpeg().toBuffer());
  await admin.expectShown(dialog.getByRole('img', { name: 'Preview' }));
  await page.reload();
  await expect(field(dialog, 'Category Name')).toHaveValue('Half written');

  await page.goto(`${stack.siteUrl}/admin/product-categories`);
  await button(page, 'Continue').click();
  await admin.expectShown(dialog.getByRole('img', { name: 'Preview' }));
  await button(dialog, 'Cancel').click();
  await button(page, 'Keep editing').click();
  await button(dialog, 'Cancel').click();
  await button(page, 'Discard').click();
  await expect(dialog).toBeHidden();
  await expect(button(page, 'Continue')).toBeHidden();
});

test('a full device says so, and the form stays', async ({ page }) => {
  const dialog = await admin.openNewCategory(page, 'No room');
  await alterPage(page, () => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await button(dialog, 'Save').click();
  await expect(dialog.getByRole('alert')).toContainText(
    'Error saving product category: This device is out of storage',
  );
  await expect(field(dialog, 'Category Name')).toHaveValue('No room');
});

test('a row from elsewhere arrives by itself, and its picture is there offline', async ({
  page,
  context,
  stack,
}) => {
  const url = await uploadPicture(
    stack.service(),
    'blogs',
    await twoTone(90, 60).jpeg().toBuffer(),
  );
  await categories(stack).insert({
    category_name: 'From the desk',
    category_image_url: url,
    alt_text: 'Desk',
  });
  await admin.openTab(page, 'Product Categories');
  const picture = rowOf(page, 'From the desk').getByRole('img', { name: 'Desk' });
  await expect(picture).toHaveAttribute('src', /^blob:/);

  await context.setOffline(true);
  await page.reload();
  await admin.expectShown(picture);
  await expect(status(page)).toHaveText('Offline');
});

test('a slug taken while offline needs attention, and can be put right', async ({
  page,
  context,
  stack,
}) => {
  await context.setOffline(true);
  await admin.addCategory(page, 'Stools');
  await admin.addCategory(page, 'Trestles');
  await categories(stack).insert({ category_name: 'Their stools', category_slug: 'stools' });
  await context.setOffline(false);

  await button(page, '1 change needs attention').click();
  await expect(page.getByRole('article')).toContainText('This URL slug is already in use');
  await button(page, 'Open my version').click();
  const dialog = page.getByRole('dialog', { name: 'Add New Category' });
  await field(dialog, 'Web address (slug)').fill('bar-stools');
  await admin.save(dialog);
  await expect(status(page)).toHaveText('Live');
  expect(await storedCategory(stack, 'Stools')).toMatchObject({ category_slug: 'bar-stools' });
  expect(await storedCategory(stack, 'Trestles')).not.toBeNull();
});

test('a missing bucket is reported, and holds photos but not words', async ({ page, stack }) => {
  const { storage } = stack.service();
  const bucket = (await storage.getBucket('product-categories')).data;
  await storage.emptyBucket(bucket.id);
  expect((await storage.deleteBucket(bucket.id)).error).toBeNull();

  const dialog = await admin.openNewCategory(page, 'Held back');
  await admin.choosePhoto(dialog, await twoTone(80, 60).jpeg().toBuffer());
  await admin.save(dialog);
  await admin.addCategory(page, 'Words only');
  await expect(
    page.getByText('The product-categories storage bucket is not available.'),
  ).toBeVisible();
  await expect.poll(() => storedCategory(stack, 'Words only')).not.toBeNull();
  await expect(status(page)).toHaveText('1 change waiting on this device');

  // A check that is already under way may find the bucket first, and take the button away.
  const checkAgain = await button(page, 'Check bucket again').elementHandle();
  await storage.createBucket(bucket.id, { public: true });
  await checkAgain.evaluate((element) => element.click());
  await expect(status(page)).toHaveText('Live');
  await expect(button(page, 'Check bucket again')).toBeHidden();
});

test('a field that was not touched is not written, even where the form would tidy or refuse it', async ({
  page,
  context,
  stack,
}) => {
  await categories(stack).insert({
    category_name: 'Untidy',
    category_slug: 'un_tidy',
    seo_title: '',
    alt_text: 'Oak ',
  });
  await admin.pullNow(page);
  await admin.openTab(page, 'Product Categories');
  await button(page, 'Edit Untidy').click();
  await context.setOffline(true);
  await field(page, 'Product Name').fill('Mine');
  await admin.save(page.getByRole('dialog'));
  await expect(status(page)).toHaveText('1 change waiting on this device');
  await categories(stack)
    .update({ seo_title: 'Theirs', alt_text: 'Ash' })
    .eq('category_slug', 'un_tidy');
  await context.setOffline(false);
  await expect(status(page)).toHaveText('Live');
  expect(await storedCategory(stack, 'Untidy')).toMatchObject({
    category_slug: 'un_tidy',
    product_name: 'Mine',
    seo_title: 'Theirs',
    alt_text: 'Ash',
  });
});
