import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { cornerColours, twoTone } from '../support/photos.ts';

const { button, field } = admin;

test.beforeEach(({ page, stack }) => admin.signIn(page, stack));

/** Adds a category with the file while offline, and returns what then reaches Storage. */
async function uploaded(page, stack, ...file) {
  const name = crypto.randomUUID();
  await page.context().setOffline(true);
  const dialog = await admin.openNewCategory(page, name);
  await admin.choosePhoto(dialog, ...file);
  await admin.expectShown(dialog.getByRole('img', { name: 'Preview' }));
  await admin.save(dialog);
  await page.context().setOffline(false);
  await expect.poll(() => admin.storedCategory(stack, name)).not.toBeNull();

  const url = (await admin.storedCategory(stack, name)).category_image_url;
  const response = await fetch(url);
  const bytes = Buffer.from(await response.arrayBuffer());
  const labels = [url.split('.').at(-1), response.headers.get('content-type')];
  return { bytes, labels, ...(await sharp(bytes).metadata()) };
}

test('a transparent PNG stays one, whatever it is called', async ({ page, stack }) => {
  const png = await twoTone(300, 200).ensureAlpha(0.5).png().toBuffer();
  const result = await uploaded(page, stack, png, 'باب خشب (1).JPG');
  expect(result).toMatchObject({ labels: ['png', 'image/png'], format: 'png', width: 300 });
  expect((await sharp(result.bytes).stats()).isOpaque).toBe(false);
});

test('a CMYK JPEG keeps its colours', async ({ page, stack }) => {
  const result = await uploaded(
    page,
    stack,
    await twoTone(60, 40).withIccProfile('cmyk').toColourspace('cmyk').jpeg().toBuffer(),
  );
  const [red, , blue] = await sharp(result.bytes).resize(2, 1, { fit: 'fill' }).raw().toBuffer();
  expect(red).toBeGreaterThan(blue + 80);
});

test('a HEIC in Display P3 keeps its colour, however it is tagged', async ({ page, stack }) => {
  // Each file is 64 pixels square, and holds sRGB's 200, 30, 40 as Display P3's numbers.
  for (const tag of ['profile', 'nclx']) {
    const heic = readFileSync(new URL(`../support/red-p3-${tag}.heic`, import.meta.url));
    const { bytes } = await uploaded(page, stack, heic, 'red.heic');
    const colour = await sharp(bytes).resize(1, 1).raw().toBuffer();
    const errors = [200, 30, 40].map((value, channel) => Math.abs(colour[channel] - value));
    expect(Math.max(...errors), tag).toBeLessThanOrEqual(4);
  }
});

test('an animated GIF says that only its first frame is kept', async ({ page }) => {
  const frames = [twoTone(60, 40), twoTone(60, 40).flop()].map((one) => one.png().toBuffer());
  const gif = await sharp(await Promise.all(frames), { join: { animated: true } })
    .gif()
    .toBuffer();
  await admin.choosePhoto(await admin.openNewCategory(page, 'Moving'), gif, 'saw.gif');
  await expect(
    page.getByText('“saw.gif” is animated. Only its first frame is kept.'),
  ).toBeVisible();
});

test('a 48 MP photo is neither blank nor cropped', async ({ page, stack }) => {
  const result = await uploaded(
    page,
    stack,
    await twoTone(80, 60).resize(8000, 6000).jpeg().toBuffer(),
  );
  expect(result).toMatchObject({ labels: ['avif', 'image/avif'], width: 1440, height: 1080 });
  expect(await cornerColours(result.bytes)).toEqual(['red', 'blue', 'red', 'blue']);
});

test('a small, well-compressed JPEG is not made larger', async ({ page, stack }) => {
  const jpeg = await twoTone(600, 400).jpeg({ quality: 20 }).toBuffer();
  expect((await uploaded(page, stack, jpeg)).bytes.length).toBeLessThanOrEqual(jpeg.length);
});

test('an unusable file says why, and a good one can follow it', async ({ page }) => {
  const jpeg = await twoTone(160, 120).jpeg().toBuffer();
  const vast = await sharp({
    create: { width: 11_000, height: 10_000, channels: 3, background: 'red' },
  })
    .png()
    .toBuffer();
  const dialog = await admin.openNewCategory(page, 'Refusals');
  for (const [bytes, reason] of [
    [Buffer.alloc(0), 'The file is empty.'],
    [Buffer.from('A cutting list'), 'The file is not a picture'],
    [
      Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
      'SVG files cannot be used',
    ],
    [jpeg.subarray(0, jpeg.length / 2), 'The picture is damaged or incomplete'],
    [vast, 'The picture is 110 megapixels, and the limit is 100.'],
  ]) {
    await admin.choosePhoto(dialog, bytes);
    await expect(dialog.getByText(`Upload failed: ${reason}`)).toBeVisible();
  }

  await admin.choosePhoto(dialog, jpeg);
  await field(dialog, 'Alt Text').fill('Two boards');
  await button(dialog, 'Remove image').click();
  await expect(page.getByText('Are you sure you want to remove this image?')).toBeVisible();
  await button(page, 'Remove').click();
  await expect(dialog.getByText('Click to upload')).toBeVisible();
  await expect(field(dialog, 'Alt Text')).toHaveValue('');
});
