// What a new device downloads for pictures that went straight to Storage, and so have no thumbnails.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { isPdfPath } from '@joinery/shared/photos/pdf-address';
import { storagePathsIn } from '@joinery/shared/photos/storage-path';
import { readTables } from '@joinery/supabase/tools/stored';
import sharp from 'sharp';
import * as admin from '../support/admin-page.ts';
import { uploadPicture } from '../support/photos.ts';
import { add } from '../support/stack.ts';
import { openTablet } from '../support/tablet.ts';
import { asMaster } from './content.ts';
import { inTurn, seconds, timed, until } from './figures.ts';

/** Of the real size, and one of them is noise. They are a draft's, so the publisher stays idle. */
async function addPhotos(stack, photos) {
  const service = stack.service();
  const raw = { width: 400, height: 300, channels: 3 };
  const noise = await sharp(randomBytes(400 * 300 * 3), { raw })
    .png()
    .toBuffer();
  const masters = await Promise.all([noise, ...photos].map((photo) => asMaster(photo)));
  const id = crypto.randomUUID();
  await add(stack, 'product_categories', { id, category_name: 'Doors', is_draft: true });
  const rows = await inTurn(masters.length, async (position) => {
    const [master, key] = [masters[position], `${position}.avif`];
    const image_url = await uploadPicture(service, 'product-gallery', master, key, 'image/avif');
    return { category_id: id, image_url, position };
  });
  await add(stack, 'product_gallery', rows);
}

/** Runs in the page. */
function isScreenFilled() {
  const frames = [...document.querySelectorAll('[data-shape=tile]')].filter(
    (frame) => frame.getBoundingClientRect().top < innerHeight,
  );
  return frames.length > 0 && frames.every((frame) => frame.querySelector('img')?.naturalWidth);
}

async function measureDevice(profile, stack, pictures) {
  await using tablet = await openTablet(profile, { viewport: { width: 820, height: 1180 } });
  const { page } = tablet;
  const [sizes, masters] = [[], []];
  page.on('requestfinished', async (request) => {
    if (!request.url().includes('/object/public/')) return;
    const { responseBodySize, responseHeadersSize } = await request.sizes();
    const list = request.url().includes('/public/thumbnails/') ? sizes : masters;
    list.push(responseBodySize + responseHeadersSize);
  });
  await page.goto(`${stack.siteUrl}/admin/photos`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const pulling = page.waitForResponse(/sync_pull/);
  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await pulling;
  const [screen, all] = await Promise.all([
    timed(() => page.waitForFunction(isScreenFilled, null, { polling: 25 })),
    timed(() => until(() => sizes.length >= pictures, 50)),
  ]);
  return { screen, all, sizes, masters };
}

export async function thumbnails({ filledStack, photos, report, judge }) {
  await using stack = await filledStack(1);
  await addPhotos(stack, photos);
  const paths = storagePathsIn(await readTables(stack.service()));
  const pictures = paths.filter((path) => !isPdfPath(path)).length;
  // The backend makes the thumbnails for the first device, and has them ready for the second.
  for (const device of ['The first new device', 'The second']) {
    const profile = `${stack.scratch}/${device}`;
    const { screen, all, sizes, masters } = await measureDevice(profile, stack, pictures);
    assert.equal(sizes.length, pictures);
    const largest = Math.max(...sizes);
    judge(
      `${device}: its largest thumbnail`,
      `${(largest / 1000).toFixed(1)} kB, and ${masters.length} masters`,
      'at most 15 kB, and none',
      largest <= 15_000 && masters.length === 0,
    );
    report('  From its first pull to a full screen of Photos', seconds(screen));
    report(`  To all ${pictures} thumbnails`, seconds(all));
  }
}
