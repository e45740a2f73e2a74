// A photo through the admin's form, and the same one through browser-image-compression.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as admin from '../support/admin-page.ts';
import { startStack, temporaryFolder } from '../support/stack.ts';
import { openTablet } from '../support/tablet.ts';
import { kilobytes, median, milliseconds, seconds, until } from './figures.ts';
import { asFromACamera } from './photographs.ts';

const runs = 7;
const fromAdmin = createRequire(new URL('../../admin-pwa/', import.meta.url));
const library = readFileSync(fromAdmin.resolve('browser-image-compression'), 'utf8');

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

async function throughTheForm(page, stack, photo, name) {
  const dialog = await admin.openNewCategory(page, name);
  // A tap on the picker starts the encoder.
  await dialog.locator('input[type=file]').dispatchEvent('click');
  await page.evaluate(watchCompression);
  await admin.choosePhoto(dialog, photo);
  const times = await page.evaluate(() => window.compression);
  await admin.save(dialog);
  await until(() => admin.storedCategory(stack, name));
  await admin.untilLive(page);
  const stored = await fetch((await admin.storedCategory(stack, name)).category_image_url);
  return { ...times, bytes: (await stored.bytes()).length };
}

/** No option is given but `libURL`, without which its worker would load itself from a CDN. */
async function throughTheLibrary(context, photo) {
  await using page = await context.newPage();
  await page.addScriptTag({ content: library });
  return await page.evaluate(
    async ([source, base64]) => {
      const file = new File([Uint8Array.fromBase64(base64)], 'photo.jpg', { type: 'image/jpeg' });
      const libURL = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
      const started = performance.now();
      const { size } = await window.imageCompression(file, { libURL });
      return { time: performance.now() - started, bytes: size };
    },
    [library, photo.toString('base64')],
  );
}

export async function compressing({ report, photos }) {
  using folder = temporaryFolder();
  await using stack = await startStack(`${folder.path}/data`);
  await using tablet = await openTablet(`${folder.path}/profile`);
  const { page, context } = tablet;
  await admin.signIn(page, stack);
  const [chosen, ours, theirs] = [[], [], []];
  for (let run = 0; run < runs; run++) {
    const photo = await asFromACamera(photos[run % photos.length]);
    chosen.push({ bytes: photo.length });
    theirs.push(await throughTheLibrary(context, photo));
    ours.push(await throughTheForm(page, stack, photo, `Photo ${run}`));
  }
  const middle = (results, name) => median(results.map((result) => result[name]));
  const result = (results) =>
    `${seconds(middle(results, 'time'))}, ${kilobytes(middle(results, 'bytes'))}`;
  report('A 12 MP photo, as chosen', kilobytes(middle(chosen, 'bytes')));
  report('Through the admin', result(ours));
  report('The longest frame meanwhile', milliseconds(middle(ours, 'longestGap')));
  report('With browser-image-compression’s defaults', result(theirs));
}
