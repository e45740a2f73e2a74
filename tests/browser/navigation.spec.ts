import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';

const { button, navigation, openTab } = admin;

test('the sidebar works by keyboard, and a phone reaches a form whose Save clears the bottom bar', async ({
  page,
  stack,
}) => {
  const current = navigation(page).locator('[aria-current=page], [aria-current=true]');
  const heading = page.getByRole('heading', { level: 2 });
  await admin.signIn(page, stack);
  await expect(current).toHaveText('Today');

  await page.goto(`${stack.siteUrl}/admin/trash`);
  await expect(current).toBeInViewport();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(heading).toBeFocused();
  await navigation(page).getByRole('link', { name: 'Blogs' }).press('Enter');
  await expect(heading).toHaveText('Blogs');
  await expect(heading).toBeFocused();

  const tablet = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 600 });
  try {
    await openTab(page, 'Site Settings');
    await expect(current).toHaveText('More');
    const save = await button(page, 'Save Site Settings').boundingBox();
    expect(save.y + save.height).toBeLessThanOrEqual((await navigation(page).boundingBox()).y);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.goBack();
    await expect(heading).toHaveText('More');
  } finally {
    await page.setViewportSize(tablet);
  }
});
