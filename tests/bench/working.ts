import * as admin from '../support/admin-page.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { startStack, temporaryFolder } from '../support/stack.ts';
import { openTablet } from '../support/tablet.ts';
import { seconds, spread } from './figures.ts';

const runs = 7;
const milliseconds = (time) => `${Math.round(time)} ms`;

/** Runs in the page: the moment, from the start of navigation, at which it first matches. */
function whenShown([selector, words]) {
  const isShown = () =>
    [...document.querySelectorAll(selector)].some((element) => element.textContent.includes(words));
  window.shown = new Promise((resolve) => {
    new MutationObserver((_changes, observer) => {
      if (!isShown()) return;
      observer.disconnect();
      resolve(performance.now());
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
}

async function saveTimes(page, label) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    await page
      .locator('tbody tr')
      .first()
      .getByRole('button', { name: /^Edit / })
      .click();
    await admin.field(page.getByRole('dialog'), label).fill(`Saved ${run}`);
    await page.evaluate(whenShown, ['tbody', `Saved ${run}`]);
    // Pressed from inside the page: Playwright's own queries would share the thread being timed.
    times.push(
      await page.evaluate(async () => {
        await new Promise((resolve) => requestIdleCallback(resolve));
        const pressed = performance.now();
        document.querySelector('[type=submit]').click();
        const closed = new Promise((resolve) => {
          const isClosed = () => !document.querySelector('[role=dialog]');
          new MutationObserver(() => isClosed() && resolve(performance.now())).observe(
            document.body,
            { subtree: true, childList: true },
          );
        });
        return [(await window.shown) - pressed, (await closed) - pressed];
      }),
    );
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
  }
  const [shown, closed] = [0, 1].map((part) =>
    spread(
      times.map((pair) => pair[part]),
      milliseconds,
    ),
  );
  return `${shown}; form closed ${closed}`;
}

export async function working(report) {
  using folder = temporaryFolder();
  await using stack = await startStack(`${folder.path}/data`, { SAMPLE_CONTENT: 'true' });
  const service = stack.service();
  const { data: category } = await service
    .from('product_categories')
    .insert({ category_name: 'Thousands' })
    .select()
    .single();
  const url = await uploadPicture(
    service,
    'product-gallery',
    await twoTone(400, 300).jpeg().toBuffer(),
  );
  for (let start = 0; start < 5000; start += 500) {
    const rows = Array.from({ length: 500 }, (_, index) => ({
      category_id: category.id,
      image_url: url,
      alt_text: 'Oak',
      position: start + index,
    }));
    await service.from('product_gallery').insert(rows).throwOnError();
  }

  await using tablet = await openTablet(`${folder.path}/profile`);
  const { page } = tablet;
  await admin.signIn(page, stack);
  await page.waitForLoadState('networkidle');
  await tablet.goOffline();

  await page.addInitScript(whenShown, ['tbody', 'Wardrobes']);
  const starts = [];
  for (let run = 0; run < runs; run++) {
    await page.goto(`${stack.siteUrl}/admin/product-categories`);
    starts.push(await page.evaluate(() => window.shown));
  }
  report('Opening the app offline, to a full list', spread(starts, seconds));
  report('Save to shown, 21 categories', await saveTimes(page, 'Product Name'));
  await page.goto(`${stack.siteUrl}/admin/product-gallery?tab=manage&category=${category.id}`);
  report('Save to shown, 5,000 gallery rows', await saveTimes(page, 'Caption'));
}
