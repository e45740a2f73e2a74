import { arabic } from '@joinery/shared/i18n/arabic';
import { expectAccessible, expectNoSidewaysScroll } from '../support/accessibility.ts';
import { button, navigation } from '../support/admin-page.ts';
import { expect, testLoggedOut } from '../support/browser-test.ts';

const { t } = arabic;

testLoggedOut(
  'the admin speaks Arabic offline, and switching twice relabels it and loses no typing',
  async ({ page, context, stack }) => {
    const root = page.locator('html');
    await page.goto(`${stack.siteUrl}/login`);
    await page.getByLabel('Email').fill(stack.adminEmail);
    await button(page, 'العربية').click();
    await expect(root).toHaveAttribute('dir', 'rtl');
    await expect(page.getByLabel(t('Email'))).toHaveValue(stack.adminEmail);
    await page.getByLabel(t('Password')).fill('not the password');
    await button(page, t('Login')).click();
    await expect(page.getByText(t('The email or the password is wrong.'))).toBeVisible();
    await page.getByLabel(t('Password')).fill(stack.adminPassword);
    await button(page, t('Login')).click();
    await page.locator('output [data-tone=live]').waitFor();
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    await context.setOffline(true);
    await page.goto(`${stack.siteUrl}/admin/business`);
    const year = page.locator('input[name=founding_year]');
    await year.fill('١٩٨');
    await expect(year).toHaveCSS('direction', 'ltr');
    const [opens, closes] = await page
      .locator('input[type=time]')
      .evaluateAll((inputs) => inputs.map((input) => input.offsetWidth));
    expect(closes).toBeCloseTo(opens, -1);
    await expectAccessible(page, 'a form in Arabic');
    await expectNoSidewaysScroll(page, 'a form in Arabic');

    await button(page, t('Account and app')).click();
    await button(page, 'English').click();
    await expect(navigation(page).getByRole('link', { name: 'Trash' })).toBeAttached();
    await expect(root).toHaveAttribute('dir', 'ltr');
    await button(page, 'Account and app').click();
    await button(page, 'العربية').click();
    await expect(page.getByRole('link', { name: t('Trash') })).toBeAttached();
    await expect(root).toHaveAttribute('lang', 'ar');
    await expect(page.getByRole('navigation', { name: t('Sections') })).not.toContainText(/[a-z]/);
    await expect(year).toHaveValue('١٩٨');
  },
);
