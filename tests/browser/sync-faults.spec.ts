import { randomBytes } from 'node:crypto';
import { cpSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { shellOptions } from '../support/chromium.ts';
import { alterPage } from '../support/open-app.ts';
import { twoTone } from '../support/photos.ts';
import { add, startStack, temporaryFolder } from '../support/stack.ts';
import { openTablet } from '../support/tablet.ts';
import { preparedFolder } from '../support/prepared-backend.ts';

const { button, field, openTab, rowOf, status, storedCategory } = admin;

async function addPicturedCategory(page, name) {
  const dialog = await admin.openNewCategory(page, name);
  await admin.choosePhoto(dialog, await twoTone(90, 60).jpeg().toBuffer());
  await admin.save(dialog);
}

/** It has one row, since `storedCategory` fails on two, and its picture can be fetched. */
async function expectStoredWithPicture(stack, name) {
  await expect.poll(() => storedCategory(stack, name)).not.toBeNull();
  expect((await fetch((await storedCategory(stack, name)).category_image_url)).status).toBe(200);
}

test('losing the replies to an upload and a push leaves one file and one row', async ({
  page,
  stack,
}) => {
  await admin.signIn(page, stack);
  const sent = { upload: [], push: [] };
  for (const [kind, address] of [
    ['upload', /object\/product-categories/],
    ['push', /sync_push/],
  ]) {
    await page.route(address, async (route) => {
      const response = await route.fetch();
      const isFirst = sent[kind].push(route.request().url()) === 1;
      await (isFirst ? route.abort() : route.fulfill({ response }));
    });
  }
  await addPicturedCategory(page, 'No reply');
  await expect.poll(() => sent.push.length).toBe(2);
  await expect(status(page)).toHaveText('Live');
  expect(sent.upload).toEqual([sent.upload[0], sent.upload[0]]);
  await expectStoredWithPicture(stack, 'No reply');
});

test('a photo is saved where IndexedDB refuses a Blob, and has closed behind the app’s back', async ({
  page,
  stack,
}) => {
  await admin.signIn(page, stack);
  await alterPage(page, () => {
    for (const method of ['add', 'put']) {
      const write = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (value, ...rest) {
        JSON.stringify(value, (_key, part) => {
          if (part instanceof Blob) throw new DOMException('No Blob', 'DataCloneError');
          return part;
        });
        return write.call(this, value, ...rest);
      };
    }
  });
  const dialog = await admin.openNewCategory(page, 'After a nap');
  await admin.choosePhoto(dialog, await twoTone(90, 60).jpeg().toBuffer());
  await admin.expectShown(dialog.getByRole('img', { name: 'Preview' }));
  await page.evaluate(() => {
    const { transaction } = Object.getOwnPropertyDescriptors(IDBDatabase.prototype);
    IDBDatabase.prototype.transaction = function (...parts) {
      Object.defineProperty(IDBDatabase.prototype, 'transaction', transaction);
      this.close();
      return this.transaction(...parts);
    };
  });
  await admin.save(dialog);
  await expectStoredWithPicture(stack, 'After a nap');
});

test('two tabs show each other’s work at once, and send it once', async ({
  page,
  context,
  stack,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await admin.signIn(tab, stack);
  await context.setOffline(true);
  await admin.addCategory(page, 'First tab');
  await admin.addCategory(other, 'Second tab');
  await expect(rowOf(page, 'Second tab')).toBeVisible();
  await expect(status(other)).toHaveText('2 changes waiting on this device');

  const sent = [];
  for (const tab of [page, other]) {
    tab.on('response', (response) => {
      if (response.url().endsWith('sync_push'))
        sent.push(...response.request().postDataJSON().batch.mutations);
    });
  }
  await context.setOffline(false);
  for (const tab of [page, other]) await expect(status(tab)).toHaveText('Live');
  expect(sent).toEqual([
    expect.stringContaining('First tab'),
    expect.stringContaining('Second tab'),
  ]);
});

test('unsent work goes by file to another device, and is applied once though both send it', async ({
  page,
  context,
  browser,
  stack,
}) => {
  await admin.signIn(page, stack);
  await context.setOffline(true);
  await addPicturedCategory(page, 'By hand');
  await status(page).click();
  await expect(page.getByRole('list', { name: 'Waiting on this device' })).toContainText('By hand');
  await expect(page.getByText('0 of 1 photo uploaded')).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save unsent work to a file').click(),
  ]);
  const zip = readFileSync(await download.path());

  await using desktop = await browser.newContext();
  const there = await desktop.newPage();
  await admin.skipInstalling(there);
  await admin.signIn(there, stack);
  await status(there).click();
  await admin.loadWorkFile(there, zip.subarray(0, 500));
  await expect(there.getByText('or it was cut short')).toBeVisible();
  await admin.loadWorkFile(there, zip);
  await expect(there.getByText('Loaded: 1 change.')).toBeVisible();
  await expectStoredWithPicture(stack, 'By hand');

  await stack.service().from('product_categories').delete().eq('category_name', 'By hand');
  await context.setOffline(false);
  await expect(page.getByText('Everything is saved')).toBeVisible();
  expect(await storedCategory(stack, 'By hand')).toBeNull();
});

test('when the database goes back to a backup, the device follows it and keeps unsent work', async ({
  browser,
}) => {
  test.slow();
  using data = preparedFolder();
  const [backend, backup] = [join(data.path, 'backend'), join(data.path, 'backup')];
  await using before = await startStack(data.path);
  await add(before, 'product_categories', { category_name: 'Backed up' });
  await using context = await browser.newContext();
  const page = await context.newPage();
  await admin.signIn(page, before);
  cpSync(backend, backup, { recursive: true });

  await admin.addCategory(page, 'After the backup');
  await expect(status(page)).toHaveText('Live');
  await context.setOffline(true);
  await openTab(page, 'Product Categories');
  await button(page, 'Edit Backed up').click();
  await field(page, 'Product Name').fill('Unsent');
  await admin.save(page.getByRole('dialog'));

  await before.stop();
  rmSync(backend, { recursive: true });
  renameSync(backup, backend);
  const ports = { PORT: new URL(before.siteUrl).port, API_PORT: new URL(before.apiUrl).port };
  await using after = await startStack(data.path, ports);
  await context.setOffline(false);
  await expect(status(page)).toHaveText('Live');
  await expect(page.locator('tbody tr')).toHaveText([/Backed up.*Unsent/]);
  expect((await storedCategory(after, 'Backed up')).product_name).toBe('Unsent');
});

test('a full device says so, and still receives an enquiry', async ({ stack }) => {
  // The profile is on disk, because in a private window Chromium goes on counting deleted data.
  using profile = temporaryFolder();
  await using tablet = await openTablet(profile.path, shellOptions);
  const { page, devtools } = tablet;
  const origin = stack.siteUrl;
  const setQuota = (quotaSize) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  const ample = 25e6;
  await page.goto(`${origin}/robots.txt`);
  await setQuota(ample);
  await admin.signIn(page, stack);

  await using database = await page.evaluateHandle(async () => {
    const [{ name }] = await indexedDB.databases();
    const opening = indexedDB.open(name);
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    return opening.result;
  });
  const reserveKeys = () =>
    database.evaluate(async (opened) => {
      const reading = opened.transaction('reserve').objectStore('reserve').getAllKeys();
      await new Promise((resolve) => reading.addEventListener('success', resolve));
      return reading.result;
    });
  await expect.poll(reserveKeys).toEqual(['kept']);
  await setQuota((await devtools.send('Storage.getUsageAndQuota', { origin })).usage);
  // Chromium remembers the free space for half a minute, unless a write asks for more than that.
  const refusal = await database.evaluate(async (opened, bytes) => {
    const writing = opened.transaction('attachments', 'readwrite');
    writing.objectStore('attachments').put(new Blob([new Uint8Array(bytes)]), 'too large');
    await new Promise((resolve) => writing.addEventListener('abort', resolve));
    return writing.error.name;
  }, ample);
  expect(refusal).toBe('QuotaExceededError');

  const visitor = { email: 'sam@example.com', phone: '39000000', subject: 'Doors' };
  const message = randomBytes(5000).toString('hex');
  await add(
    stack,
    'contact_form_submissions',
    [1, 2, 3, 4].map((n) => ({ ...visitor, name: `When full ${n}`, message })),
  );

  await admin.pullNow(page);
  await expect(status(page)).toHaveText('This device is full');
  await openTab(page, 'Enquiries');
  await expect(page.getByText('When full 4')).toBeVisible();
  await setQuota(ample);
  await expect(status(page)).toHaveText('Live');
  await stack.service().from('contact_form_submissions').delete().like('name', 'When full%');
});
