// A photo is saved with no signal and the browser is closed. The time runs from opening the app again.
import * as admin from '../support/admin-page.ts';
import { openTablet } from '../support/tablet.ts';
import { inTurn, median, seconds, spread, timed, until } from './figures.ts';
import { asFromACamera } from './photographs.ts';

/** Runs in the page. */
async function countQueuedThumbnails() {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const { name } = (await indexedDB.databases()).find((one) => one.name.startsWith('admin-'));
  const database = await result(indexedDB.open(name));
  const queue = database.transaction('wantedThumbnails').objectStore('wantedThumbnails');
  return result(queue.count()).finally(() => database.close());
}

/** A tablet in daily use has the whole app, every row and every thumbnail. */
async function settleIn(page, stack) {
  await page.goto(`${stack.siteUrl}/login`);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 0 });
  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await admin.untilLive(page);
  await until(async () => (await page.evaluate(countQueuedThumbnails)) === 0);
}

async function saveOffline(profile, stack, name, photo) {
  await using tablet = await openTablet(profile, { offline: true });
  await tablet.page.goto(`${stack.siteUrl}/admin`);
  const dialog = await admin.openNewCategory(tablet.page, name);
  await admin.choosePhoto(dialog, await asFromACamera(photo));
  await dialog.getByAltText('Preview', { exact: true }).waitFor();
  await admin.field(dialog, 'Alt Text').fill(name);
  await admin.save(dialog);
}

async function showsPhoto(stack, slug, alt) {
  const html = await (await stack.get(`/product/${slug}`)).text();
  return (html.match(/<img [^>]*>/g) ?? []).some(
    (image) => image.includes(`alt="${alt}"`) && image.includes('/pictures/'),
  );
}

export async function reopening({ filledStack, photos, runs, report, judge }) {
  await using stack = await filledStack(1);
  const profile = `${stack.scratch}/profile`;
  {
    await using first = await openTablet(profile);
    await settleIn(first.page, stack);
  }

  const times = await inTurn(runs(5), async (run) => {
    const name = `Photo ${run}`;
    await saveOffline(profile, stack, name, photos[run % photos.length]);
    await using tablet = await openTablet(profile);
    const { page } = tablet;
    const [started, sending, pushed, live, said] = await Promise.all([
      // Today asks after the website's health as soon as it is drawn.
      timed(() => page.waitForRequest(/health/)),
      timed(() => page.waitForRequest(/storage\/v1\/object/)),
      timed(() => page.waitForResponse(/sync_push/)),
      timed(() => until(() => showsPhoto(stack, `photo-${run}`, name), 25)),
      timed(async () => {
        await page.goto(`${stack.siteUrl}/admin`, { waitUntil: 'commit' });
        // Playwright's own waits back off, and would add up to half a second.
        await page.waitForFunction(() => document.querySelector('output [data-tone=live]'), null, {
          polling: 25,
        });
      }),
    ]);
    return { started, sending, pushed, live, said };
  });
  const of = (part) => times.map((time) => time[part]);
  const figure = (part) => spread(of(part), seconds);
  const label = 'Reopening a tablet, to its offline photo being live';
  judge(label, figure('live'), '1 s', median(of('live')) <= 1000);
  report('  to the app being drawn', figure('started'));
  report('  to the upload starting', figure('sending'));
  report('  to the server having the photo and its row', figure('pushed'));
  report('  to the admin saying Live', figure('said'));
}
