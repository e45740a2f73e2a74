import { readBackup } from '@joinery/supabase/tools/backup/read-backup';
import * as admin from '../support/admin-page.ts';
import { everythingIn } from '../support/backups.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { temporaryFolder } from '../support/stack.ts';

const { button } = admin;

test('an owner cancels one backup, and downloads another that holds everything', async ({
  page,
  stack,
}) => {
  const service = stack.service();
  const pictures = service.storage.from('blogs');
  await pictures.upload('kept/old oak.jpg', Buffer.from('Oak'), { contentType: 'image/jpeg' });
  const recorded = async () => (await service.rpc('last_backups')).data.backups;
  const isOnDevice = () =>
    page.evaluate(async () => (await indexedDB.databases()).some(({ name }) => name === 'backup'));
  await admin.signIn(page, stack);
  await admin.openTab(page, 'Backups');

  const before = await recorded();
  await page.route(/old%20oak/, () => {});
  await button(page, 'Download a backup').click();
  await expect(page.getByText(/^Files: \d+ of \d+/)).toBeVisible();
  await button(page, 'Cancel').click();
  await expect.poll(isOnDevice).toBe(false);
  expect(await recorded()).toEqual(before);
  await page.unrouteAll({ behavior: 'ignoreErrors' });

  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download a backup').click(),
  ]);
  expect(saved.suggestedFilename()).toMatch(/^backup-.*\.tar\.gz$/);
  using folder = temporaryFolder();
  const { manifest, tables, bytesOf } = await readBackup(await saved.path(), folder.path);
  const files = [];
  for (const { bucket, key, type, digest } of manifest.files)
    files.push([bucket, key, type, await new Blob([await bytesOf(digest)]).text()]);
  expect({ tables, files }).toEqual(await everythingIn(service));
  await expect(page.getByText(/^Last backup: /)).toBeVisible();

  // The tab keeps its copy, and a lock on it, until the app is closed.
  await page.reload();
  await expect(page.getByText(/^Last backup: /)).toBeVisible();
  await expect.poll(isOnDevice).toBe(false);
  await pictures.remove(['kept/old oak.jpg']);
});
