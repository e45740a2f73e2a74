import { expectAccessible, expectNoSidewaysScroll } from '../support/accessibility.ts';
import * as admin from '../support/admin-page.ts';
import { expect, test } from '../support/browser-test.ts';
import { expectLightStart, reachToday } from '../support/first-screen.ts';

const { button, openTab } = admin;
const looks = [
  { colorScheme: 'light', width: 820 },
  { colorScheme: 'dark', width: 390 },
];

/** Runs in the page, on the given markup or else on the element's own. */
function withoutPictureAddresses(main, published) {
  const copy = published
    ? new DOMParser().parseFromString(published, 'text/html').querySelector('main')
    : main.cloneNode(true);
  for (const image of copy.querySelectorAll('img, source, .gallery a')) {
    for (const name of ['src', 'srcset', 'href']) image.removeAttribute(name);
  }
  return copy.innerHTML;
}

async function expectTruePreviews(page, sample) {
  for (const [tab, name, path] of [
    ['Product Details', 'Wardrobes', '/product/wardrobes'],
    ['Blogs', 'Choosing timber for a home in the Gulf', '/blog/choosing-timber-for-a-gulf-home'],
    ['Home Products', 'Wardrobes', '/'],
    ['About Team', 'Sam Example', '/about'],
    ['Contact Info', undefined, '/contact'],
  ]) {
    await openTab(page, tab);
    if (name) await button(page, `Edit ${name}`).click();
    await button(page, 'Preview').click();
    const main = page.locator('iframe').contentFrame().locator('main');
    const published = await main.evaluate(withoutPictureAddresses, await sample.html(path));
    expect(published).toContain('<h1');
    await expect.poll(() => main.evaluate(withoutPictureAddresses), path).toBe(published);
    await button(page, 'Cancel').click();
  }
}

async function useLook(page, { colorScheme, width }) {
  await page.setViewportSize({ width, height: 900 });
  await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
}

async function check(page, screen, look, isAudited = true) {
  const name = `${screen}: ${look.colorScheme}, ${look.width} px`;
  if (isAudited) await expectAccessible(page, name);
  await expectNoSidewaysScroll(page, name);
}

async function checkEveryScreen(page, look, titles) {
  const ready = page
    .getByRole('main')
    .locator(
      'tbody tr, form, select, :text("Sample pictures"), :text("needs a connection"), :text-matches("^No (redirects|enquiries|quotations|saved items|reviews|downloads|notices|special hours)")',
    );
  for (const [index, tab] of titles.entries()) {
    await openTab(page, tab);
    if (tab !== 'Today')
      await expect(ready.or(button(page, 'Generate Sitemap')).first()).toBeVisible();
    // The lists are one component, and the audit is slow, so each look audits every other one.
    await check(page, tab, look, index === 0 || index % 2 !== looks.indexOf(look));
    if (!['Home Products', 'Product Details', 'Blogs', 'Pages'].includes(tab)) continue;
    await page
      .getByRole('button', { name: /^Edit / })
      .first()
      .click();
    await expect(
      tab === 'Home Products' ? button(page, 'Save') : button(page, 'Bold').first(),
    ).toBeVisible();
    await check(page, `${tab} form`, look);
    await button(page, 'Cancel').click();
  }
  if (look.width === 390) {
    await openTab(page, 'More');
    await check(page, 'More', look);
  }
  await button(page, 'Account and app').click();
  await expect(page.getByLabel('New password')).toBeVisible();
  await check(page, 'account', look);
  await button(page, 'Close').click();
}

// These share one visit, because a device takes long to fetch the sample and its pictures.
test('a first login takes at most 200 kB of script, previews match the published pages, and no screen has an accessibility fault or scrolls sideways', async ({
  page,
  sample,
}) => {
  test.slow();
  await expectLightStart(page, sample, async () => {
    await page.goto(`${sample.siteUrl}/login`);
    await expect(button(page, 'Login')).toBeVisible();
    for (const look of looks.toReversed()) {
      await useLook(page, look);
      await check(page, 'login', look);
    }
    await reachToday(page, () => admin.signIn(page, sample));
  });
  await expectTruePreviews(page, sample);
  const titles = await admin.navigation(page).getByRole('link').allTextContents();
  expect(titles).toContain('Trash');

  // Offline, so that opening Pages leaves the shared sample as it is.
  await page.context().setOffline(true);
  await expect(page.getByText('Successfully logged in')).toBeHidden();
  for (const look of looks) {
    await useLook(page, look);
    await checkEveryScreen(page, look, titles);
  }
});
