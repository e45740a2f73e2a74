import * as admin from '../support/admin-page.ts';
import { expect, test, testInInstalledApp } from '../support/browser-test.ts';
import { alterPage } from '../support/open-app.ts';
import { twoTone } from '../support/photos.ts';
import { temporaryFolder } from '../support/stack.ts';
import { openSignedInTablet, openTablet } from '../support/tablet.ts';

const { button, field, openTab, status } = admin;
const file = (name, buffer) => ({ name, mimeType: 'image/jpeg', buffer });

async function category(stack, name) {
  const added = stack.service().from('product_categories').insert({ category_name: name });
  return (await added.select().single().throwOnError()).data.id;
}

async function galleryOf(stack, id) {
  const rows = stack.service().from('product_gallery').select('alt_text, caption, position');
  return (await rows.eq('category_id', id).order('position')).data;
}

/**
 * Runs in the compression worker, which then decodes only as many photos as `allow` is given. That
 * resolves once the next photo is waiting.
 */
function rationDecoding() {
  const decode = createImageBitmap.bind(self);
  let [left, onWaiting, resume] = [0];
  self.allow = (count) =>
    new Promise((resolve) => {
      [left, onWaiting] = [count, resolve];
      resume?.();
    });
  self.createImageBitmap = async (blob) => {
    if (left === 0) {
      onWaiting?.();
      await new Promise((resolve) => (resume = resolve));
    }
    left--;
    return decode(blob);
  };
}

test('a batch of 24 with bad files in it carries on after the browser is killed', async ({
  stack,
}) => {
  const id = await category(stack, 'Batch');
  await stack
    .service()
    .from('product_gallery')
    .insert({ category_id: id, image_url: 'a.jpg', position: 4 });
  const jpeg = await twoTone(64, 48).jpeg({ quality: 100 }).toBuffer();
  const good = Array.from({ length: 22 }, (_, index) => file(`${index + 1}.jpg`, jpeg));
  using profile = temporaryFolder();

  await using before = await openSignedInTablet(profile.path, stack);
  await before.goOffline();
  const [chooser, worker] = await Promise.all([
    before.page.waitForEvent('filechooser'),
    before.page.waitForEvent('worker'),
    button(before.page, 'Add photos').click(),
  ]);
  await worker.evaluate(rationDecoding);
  await chooser.setFiles([
    file('cut.jpg', jpeg.subarray(0, jpeg.length / 2)),
    file('notes.jpg', Buffer.from('oak')),
    ...good,
  ]);
  await worker.evaluate(() => self.allow(4));
  const card = (name) => before.page.getByRole('article', { name, exact: true });
  await expect(before.page.getByRole('article')).toHaveCount(24);
  await expect(card('cut.jpg')).toContainText('damaged or incomplete');
  await expect(card('notes.jpg')).toContainText('not a picture');
  await expect(card('1.jpg')).toContainText(/\d+ KB → \d+ KB/);
  await expect(button(before.page, 'Upload All Images')).toBeDisabled();

  await before.page.getByLabel('Category').selectOption('Batch');
  await expect(card('1.jpg').getByLabel('Display Position')).toHaveValue('5');
  await field(card('1.jpg'), 'Caption').fill('The first');
  await card('22.jpg').getByLabel('Display Position').fill('٤');
  await button(before.page, 'English and Arabic').click();
  await field(card('1.jpg'), 'Caption (Arabic)').fill('الأولى');
  await button(before.page, 'Upload All Images').click();
  await expect(before.page.getByText('Uploading images...')).toBeVisible();
  // The kill finds some photos saved as rows, one being compressed, and the rest untouched.
  await worker.evaluate(() => self.allow(4));
  await expect(status(before.page)).toHaveText(/^\d+ changes waiting on this device$/);
  await before.kill();

  await using after = await openTablet(profile.path);
  await after.page.goto(`${stack.siteUrl}/admin`);
  await expect.poll(async () => (await galleryOf(stack, id)).length, { timeout: 90_000 }).toBe(23);
  await expect(status(after.page)).toHaveText('Live');
  expect(await galleryOf(stack, id)).toEqual([
    { alt_text: 'Gallery image 22', caption: null, position: 4 },
    { alt_text: null, caption: null, position: 5 },
    ...good.slice(0, -1).map((_, index) => ({
      alt_text: index === 0 ? null : `Gallery image ${index + 1}`,
      caption: index === 0 ? 'The first' : null,
      position: index + 6,
    })),
  ]);
  const translated = stack
    .service()
    .from('product_gallery')
    .select('caption')
    .eq('caption_ar', 'الأولى');
  expect((await translated).data).toEqual([{ caption: 'The first' }]);
  await openTab(after.page, 'Product Gallery');
  await expect(after.page.getByRole('article')).toHaveCount(2);
  expect([...before.faults, ...after.faults]).toEqual([]);
});

testInInstalledApp(
  'photos are dropped and pasted, one past 50 MB is refused, and Manage moves them',
  async ({ page, stack }) => {
    const [, to] = [await category(stack, 'From here'), await category(stack, 'To there')];
    await admin.signIn(page, stack);
    await openTab(page, 'Product Gallery');
    await page.getByLabel('Category').selectOption('From here');
    await button(page, 'Upload All Images').click();
    await expect(page.getByText('Please select at least one image')).toBeVisible();

    await page.getByLabel('Select images').evaluate(
      (input, bytes) => {
        const holding = (...files) => {
          const transfer = new DataTransfer();
          for (const [name, content] of files) transfer.items.add(new File([content], name));
          return transfer;
        };
        const photo = new Uint8Array(bytes);
        const dataTransfer = holding(['dropped', photo], ['huge', new Uint8Array(51 * 2 ** 20)]);
        input.dispatchEvent(
          new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
        );
        dispatchEvent(new ClipboardEvent('paste', { clipboardData: holding(['pasted', photo]) }));
      },
      [...(await twoTone(80, 60).jpeg().toBuffer())],
    );
    await expect(page.getByRole('article', { name: 'huge' })).toContainText(
      'The file is 51 MB, and the limit is 50 MB.',
    );
    await field(page.getByRole('article', { name: 'pasted' }), 'Alt Text').fill('Pasted in');
    await button(page, 'Remove pasted').click();
    await expect(page.getByRole('article', { name: 'pasted' })).toBeHidden();
    await button(page, 'Undo').click();
    await expect(field(page.getByRole('article', { name: 'pasted' }), 'Alt Text')).toHaveValue(
      'Pasted in',
    );
    await button(page, 'Upload All Images').click();
    await expect(page.getByText('1 image(s) failed to upload')).toBeVisible();

    await page.getByRole('tab', { name: 'Manage' }).click();
    await button(page, 'Edit Pasted in').click();
    await page.getByRole('dialog').getByLabel('Category').selectOption('To there');
    await admin.save(page.getByRole('dialog'));
    await expect(page.locator('tbody tr')).toHaveCount(1);
    await expect.poll(() => galleryOf(stack, to)).toMatchObject([{ alt_text: 'Pasted in' }]);
  },
);

/** Reading a file called "slow…" waits for `finishReading()`, as a large one does on a tablet. */
function slowDownReading() {
  const finished = new Promise((resolve) => (window.finishReading = resolve));
  File.prototype.arrayBuffer = async function () {
    if (this.name.startsWith('slow')) await finished;
    return Blob.prototype.arrayBuffer.call(this);
  };
}

testInInstalledApp(
  'photos that are still being copied are uploaded with the rest, or named as missing',
  async ({ page, context, stack }) => {
    const id = await category(stack, 'Hurried');
    const jpeg = await twoTone(80, 60).jpeg().toBuffer();
    const choose = (...names) =>
      page.getByLabel('Select images').setInputFiles(names.map((name) => file(name, jpeg)));
    const cards = page.getByRole('article');
    await admin.signIn(page, stack);
    await alterPage(page, slowDownReading);
    await openTab(page, 'Product Gallery');
    await page.getByLabel('Category').selectOption('Hurried');

    await choose('first.jpg', 'slow.jpg', 'last.jpg');
    await expect(page.getByRole('main')).toContainText(/Adding photos.*1\/3/);
    await page.reload();
    await alterPage(page, slowDownReading);
    await expect(cards).toHaveText([
      /first.jpg.*KB → /,
      /slow.jpg.*choose it again/,
      /last.jpg.*choose it again/,
    ]);

    // Another tab must not take these for missing.
    const other = await context.newPage();
    await other.goto(page.url());
    await choose('slow.jpg', 'last.jpg');
    await expect(other.getByRole('main')).toContainText(/Adding photos.*1\/3/);
    await button(page, 'Upload All Images').click();
    await expect(page.getByRole('main')).toContainText(/Uploading images.*1\/3/);
    await page.evaluate(() => window.finishReading());
    await expect.poll(() => galleryOf(stack, id)).toHaveLength(3);
    await expect(cards).toHaveCount(0);
  },
);
