import { menuItemId } from '@joinery/shared/site/menus/defaults';
import { expectAccessible, expectNoSidewaysScroll } from '../support/accessibility.ts';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { isPublished } from '../support/stack.ts';

const { button } = admin;

test('a product is added to the menu, and the header holds at any length', async ({
  page,
  context,
  stack,
}) => {
  const service = stack.service();
  const items = () => service.from('menu_items');
  await using _ = { [Symbol.asyncDispose]: () => items().delete().not('id', 'is', null) };
  const name = 'Lecterns, pulpits and reading stands '.repeat(3).trim();
  await service.from('product_categories').insert({ category_name: name }).throwOnError();
  await admin.signIn(page, stack);
  await admin.openTab(page, 'Menus');
  await button(page, 'Add to: Under “Product Designs”').click();
  const form = page.getByRole('dialog');
  await form.getByLabel('Leads to').selectOption(name);
  await button(form, 'Preview').click();
  const preview = form.locator('iframe').contentFrame();
  await expect(preview.getByRole('banner').getByRole('link', { name })).toBeVisible();
  await admin.save(form);
  await expect(admin.rowOf(page, name)).toContainText('Live');
  await expectAccessible(page, 'Menus');
  await button(page, 'Preview').click();
  await expect(button(preview, 'Product Designs')).toBeVisible();
  await button(page, 'Close').click();

  const site = await context.newPage();
  const menu = site.getByRole('navigation', { name: 'Main' });
  async function visit(width) {
    await expect.poll(() => isPublished(stack), { timeout: 60_000 }).toBe(true);
    await site.setViewportSize({ width, height: 800 });
    await site.goto(`${stack.siteUrl}/about`);
  }
  await visit(1180);
  await button(menu, 'Product Designs').click();
  await expect(menu.getByRole('link', { name })).toBeInViewport({ ratio: 1 });
  await button(menu, 'Pallets and Packaging').click();
  await expect(menu.getByRole('link', { name: 'Wooden Pallets' })).toBeVisible();
  await expect(menu.getByRole('link', { name })).toBeHidden();

  const id = menuItemId('header', '/about');
  for (const [label, from] of [
    ['About our Bahrain workshop', 1280],
    ['W'.repeat(60), Infinity],
  ]) {
    await items().upsert({ id, label }).throwOnError();
    await visit(390);
    for (const width of [390, 1152, 1280, 1920]) {
      await site.setViewportSize({ width, height: 800 });
      await expect(menu).toBeVisible({ visible: width >= from });
      await expect(button(site, 'Open menu')).toBeVisible({ visible: width < from });
      await expectNoSidewaysScroll(site, `${label} at ${width}`);
    }
  }
});
