import { readFileSync } from 'node:fs';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { blankPdf } from '../support/pdfs.ts';
import { twoTone } from '../support/photos.ts';

const { button, field } = admin;

test('a PDF is added offline from its product, and a visitor saves it under its name', async ({
  page,
  context,
  stack,
}) => {
  const [name, bytes] = ['شهادة.pdf', blankPdf(1.5 * 2 ** 20)];
  async function expectSaved(from, control) {
    const [saved] = await Promise.all([from.waitForEvent('download'), control.click()]);
    expect(saved.suggestedFilename()).toBe(name);
    expect(readFileSync(await saved.path()).equals(bytes)).toBe(true);
  }
  const product = { category_name: 'Fire shutters', category_slug: 'fire-shutters' };
  await stack.service().from('product_categories').insert(product).throwOnError();
  await admin.signIn(page, stack);
  await admin.openTab(page, 'Products');
  await button(page, 'Edit Fire shutters').click();
  await context.setOffline(true);
  await page.getByRole('link', { name: 'Add a PDF' }).click();

  const dialog = page.getByRole('dialog', { name: 'Add a PDF' });
  const choose = (buffer) => admin.choosePhoto(dialog, buffer, name, 'application/pdf');
  await choose(await twoTone(8, 8).jpeg().toBuffer());
  await expect(dialog.getByText('The file is a picture, not a PDF.')).toBeVisible();
  await choose(bytes);
  await expect(field(dialog, 'Title')).toHaveValue('شهادة');
  await admin.expectKeptInDraft(page, { title: 'شهادة' });
  await page.reload();
  await expect(dialog.getByText('1.5 MB')).toBeVisible();
  await expectSaved(page, button(dialog, 'Open'));
  await admin.save(dialog);
  await expect(page.getByRole('dialog').getByRole('link', { name: 'شهادة' })).toBeVisible();
  await button(page.getByRole('dialog'), 'Cancel').click();

  await context.setOffline(false);
  await admin.openTab(page, 'Downloads');
  const visit = admin.rowOf(page, 'Fire shutters').getByRole('link', { name: 'View on site' });
  await visit.waitFor({ timeout: 0 });
  const [visitor] = await Promise.all([context.waitForEvent('page'), visit.click()]);
  await expectSaved(visitor, visitor.getByRole('link', { name: 'شهادة PDF, 1.5 MB' }));
});
