import sharp from 'sharp';
import * as admin from '../support/admin-page.ts';
import { startStack, temporaryFolder } from '../support/stack.ts';
import { openTablet } from '../support/tablet.ts';
import { kilobytes, seconds, spread, timed, until } from './figures.ts';

const runs = 7;

/** The photograph at 12 megapixels, with a sensor's grain, since enlarging alone leaves it smooth. */
function asFromACamera(photo) {
  const noise = { type: 'gaussian', mean: 128, sigma: 8 };
  const grain = { create: { width: 4000, height: 3000, channels: 3, background: 'grey', noise } };
  return sharp(photo)
    .resize(4000, 3000)
    .composite([{ input: grain, blend: 'overlay' }])
    .jpeg({ quality: 92 })
    .toBuffer();
}

/** Timed in the page: from the file being chosen to its preview, and the longest gap between frames. */
function watchCompression() {
  window.compression = new Promise((resolve) => {
    const onChosen = () => {
      const started = performance.now();
      let [last, longestGap] = [started, 0];
      requestAnimationFrame(function onFrame() {
        const now = performance.now();
        [last, longestGap] = [now, Math.max(longestGap, now - last)];
        if (document.querySelector('img[alt=Preview]'))
          resolve({ time: now - started, longestGap });
        else requestAnimationFrame(onFrame);
      });
    };
    document.querySelector('[role=dialog] input[type=file]').addEventListener('change', onChosen);
  });
}

export async function editing(report, photos) {
  using folder = temporaryFolder();
  await using stack = await startStack(`${folder.path}/data`, { SAMPLE_CONTENT: 'true' });
  await using tablet = await openTablet(`${folder.path}/profile`);
  const { page } = tablet;
  await admin.signIn(page, stack);
  await admin.openTab(page, 'Product Categories');
  await page.locator('tbody img').first().waitFor();
  await page.waitForFunction(() => !document.querySelector('tbody img:not([src^="blob:"])'));
  await page.waitForLoadState('networkidle');

  const saveUntilLive = (dialog, slug) =>
    timed(async () => {
      await admin.button(dialog, 'Save').click();
      await until(async () => (await stack.get(`/product/${slug}`, { method: 'HEAD' })).ok, 25);
    });

  const [words, pictured, compressions, sizes] = [[], [], [], []];
  for (let run = 0; run < runs; run++) {
    words.push(
      await saveUntilLive(await admin.openNewCategory(page, `Words ${run}`), `words-${run}`),
    );

    const dialog = await admin.openNewCategory(page, `Photo ${run}`);
    const photo = await asFromACamera(photos[run % photos.length]);
    await page.evaluate(watchCompression);
    await admin.choosePhoto(dialog, photo);
    compressions.push(await page.evaluate(() => window.compression));
    pictured.push(await saveUntilLive(dialog, `photo-${run}`));
    const stored = await fetch(
      (await admin.storedCategory(stack, `Photo ${run}`)).category_image_url,
    );
    sizes.push([photo.length, (await stored.arrayBuffer()).byteLength]);
  }

  report('Save to live, words only', spread(words, seconds));
  report('Save to live, with a new photo', spread(pictured, seconds));
  report(
    'Compressing a 12 MP photo',
    spread(
      compressions.map(({ time }) => time),
      seconds,
    ),
  );
  report(
    'Longest pause of the screen meanwhile',
    spread(
      compressions.map(({ longestGap }) => longestGap),
      seconds,
    ),
  );
  report(
    'That photo as chosen',
    spread(
      sizes.map(([before]) => before),
      kilobytes,
    ),
  );
  report(
    'That photo as uploaded',
    spread(
      sizes.map(([, after]) => after),
      kilobytes,
    ),
  );
}
