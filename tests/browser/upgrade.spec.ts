// The first release itself stores a database, a backup, a file of unsent work and a tablet's
// IndexedDB. This version must then open all four.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as admin from '../support/admin-page.ts';
import { expect, test } from '../support/browser-test.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { preparedFolder } from '../support/prepared-backend.ts';
import { installRelease, isInHistory } from '../support/release.ts';
import { add, runCommand, spawnStack, startStack, temporaryFolder } from '../support/stack.ts';

const { button, field, openTab, status } = admin;
const firstRelease = '1e845cd';

if (!isInHistory(firstRelease))
  console.warn('Skipped: the upgrade from the first release needs the git history.');
test.skip(!isInHistory(firstRelease));

/** The first release has a strip of tabs in place of the sidebar. */
const openOldTab = (page, name) => page.getByRole('tab', { name, exact: true }).click();

async function startOldCategory(page, name) {
  await button(page, 'Add New Category').click();
  await field(page, 'Category Name').fill(name);
  return page.getByRole('dialog');
}

async function expectPictured(stack, path) {
  await expect.poll(() => stack.html(path)).toMatch(/<img[^>]+\/pictures\//);
}

async function expectWorkLive(stack) {
  await expectPictured(stack, '/product/benches');
  await expect.poll(() => stack.html('/product/doors')).toContain('Panelled');
  const { data: settings } = await stack.service().from('site_settings').select().single();
  expect(settings.primary_phone).toBe('+973 1700 0111');
}

test('the first release’s data, tablet, backup and unsent work all survive an upgrade', async ({
  browser,
}) => {
  test.setTimeout(600_000);
  using release = await installRelease(firstRelease);
  using data = temporaryFolder();
  const photo = await twoTone(90, 60).jpeg().toBuffer();
  const backup = join(data.path, 'backup.tar.gz');

  await using old = await startStack(data.path, {}, release.command('start'));
  await add(old, 'product_categories', {
    category_name: 'Doors',
    category_slug: 'doors',
    category_image_url: await uploadPicture(old.service(), 'product-categories', photo),
  });
  await add(old, 'site_settings', {
    company_name: 'Noor Joinery',
    primary_phone: '\u200F1700 0000',
  });
  expect(
    await spawnStack({ DATA_DIR: data.path }, [...release.command('backup'), backup]).exited,
  ).toBe(0);

  await using tablet = await browser.newContext();
  // Otherwise a control that is not there holds the run for the test's whole ten minutes.
  tablet.setDefaultTimeout(60_000);
  const page = await tablet.newPage();
  await admin.signIn(page, old);
  // This change is applied but the tablet never hears so, and the upgrade then alters its operations.
  const applied = Promise.withResolvers();
  await page.route(/sync_push/, async (route) => {
    await route.fetch();
    await route.abort();
    applied.resolve();
  });
  await openOldTab(page, 'Site Settings');
  await field(page, 'First Phone').fill('+973 \u200E1700 0111');
  await button(page, 'Save Site Settings').click();
  await applied.promise;
  await tablet.setOffline(true);
  await page.unrouteAll({ behavior: 'wait' });

  await openOldTab(page, 'Product Categories');
  const dialog = await startOldCategory(page, 'Benches');
  await button(dialog, 'Generate').click();
  await admin.choosePhoto(dialog, photo);
  await admin.save(dialog);
  await button(page, 'Edit Doors').click();
  await field(page, 'Product Name').fill('Panelled');
  await admin.save(page.getByRole('dialog'));
  await startOldCategory(page, 'Half written');
  await page.goBack();
  await status(page).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save unsent work to a file').click(),
  ]);
  const unsentWork = readFileSync(await download.path());

  await old.stop();
  const ports = { PORT: new URL(old.siteUrl).port, API_PORT: new URL(old.apiUrl).port };
  await using upgraded = await startStack(data.path, ports);
  await tablet.setOffline(false);
  await expect(page.getByText(/^Your work is safe.*then tap Update/)).toBeVisible();
  await expect(status(page)).toHaveText('3 changes waiting on this device');
  expect(await admin.storedCategory(upgraded, 'Benches')).toBeNull();

  await page.reload();
  await button(page, 'Update').click();
  await expect(status(page)).toHaveText('1 change waiting on this device');
  await expectWorkLive(upgraded);
  await button(page, 'Continue').click();
  await expect(field(page, 'Category Name')).toHaveValue('Half written');
  await admin.save(page.getByRole('dialog'));
  await expect(status(page)).toHaveText('Live');
  await openTab(page, 'Site Settings');
  await button(page, 'History').click();
  await expect(page.getByRole('dialog').getByText(/by owner@example.com/)).toHaveCount(1);
  await page.keyboard.press('Escape');
  await status(page).click();
  await admin.loadWorkFile(page, unsentWork);
  await expect(page.getByText('Nothing in it was new')).toBeVisible();
  await upgraded.stop();

  using elsewhere = preparedFolder();
  await using restored = await startStack(elsewhere.path);
  expect((await runCommand('restore', { DATA_DIR: elsewhere.path }, [backup, '--yes']))[0]).toBe(0);
  await expectPictured(restored, '/product/doors');
  await using desktop = await browser.newContext();
  const there = await desktop.newPage();
  await admin.skipInstalling(there);
  await admin.signIn(there, restored);
  await status(there).click();
  await admin.loadWorkFile(there, unsentWork);
  await expect(there.getByText('Loaded: 3 changes and 1 half-written form.')).toBeVisible();
  await expectWorkLive(restored);
});
