import { expectAccessible } from '../support/accessibility.ts';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';

const { button, field } = admin;

test('offline, Search opens over a form without disturbing it, and a result opens its field', async ({
  page,
  context,
  stack,
}) => {
  const search = page.getByRole('dialog', { name: 'Search' });
  const box = search.getByRole('combobox');
  const active = search.getByRole('option', { selected: true });
  await admin.signIn(page, stack);
  await context.setOffline(true);

  const name = field(await admin.openNewCategory(page, 'Gazebos'), 'Category Name');
  await page.keyboard.press('Control+k');
  await page.keyboard.type('fire dorr');
  await expect(active).toContainText('Fire-Rated Doors');
  await expectAccessible(page, 'Search');
  await page.keyboard.press('Escape');
  await expect(name).toBeFocused();
  await expect(name).toHaveValue('Gazebos');

  await name.dispatchEvent('keydown', { key: 'ن', code: 'KeyK', metaKey: true });
  await expect(active).toContainText('Today');
  await box.press('ArrowDown');
  await expect(active).toContainText('Enquiries');
  await box.fill('qqqq');
  await expect(search.getByRole('status')).toContainText('Nothing matches');
  await page.goBack();
  await expect(search).toBeHidden();

  await page.keyboard.press('Control+k');
  await box.fill('polymer');
  await expect(active).toContainText('Wooden Pallets');
  await box.press('Enter');
  await expect(page.locator('[data-highlighted]')).toBeInViewport();
  await page.locator('[data-highlighted]').click();
  await page.keyboard.press('Control+k');
  await expect(page.locator('input[type=url]')).toBeVisible();
  await expect(search).toBeHidden();

  await page.goBack();
  await expect(name).toHaveValue('Gazebos');
  await admin.save(page.getByRole('dialog'));
  await button(page, 'Search').click();
  await box.fill('tagline');
  await active.click();
  await expect(field(page, 'Tagline')).toBeFocused();
});
