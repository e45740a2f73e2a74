// The admin on a device: its first pull, and then opening and saving with no network.
import * as admin from '../support/admin-page.ts';
import { openTablet } from '../support/tablet.ts';
import { inTurn, median, milliseconds, seconds, timed } from './figures.ts';

const runs = 7;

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
  const [save, saveClosed] = [0, 1].map((part) => median(times.map((pair) => pair[part])));
  return { save, saveClosed };
}

async function firstPull(page, stack) {
  await page.goto(`${stack.siteUrl}/login`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const pulling = page.waitForRequest(/sync_pull/);
  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await pulling;
  return timed(() => admin.untilLive(page));
}

/** The last of three devices is the given one, which is left logged in. */
async function measurePull(tablet, stack) {
  const pulls = await inTurn(2, async (run) => {
    await using fresh = await openTablet(`${stack.scratch}/profile ${run}`);
    return await firstPull(fresh.page, stack);
  });
  return median([...pulls, await firstPull(tablet.page, stack)]);
}

async function measureOffline(tablet, stack) {
  const { page, context } = tablet;
  const { id } = await admin.storedCategory(stack, 'Category 0');
  await tablet.goOffline();
  await page.addInitScript(whenShown, ['tbody', 'Category 0']);
  const starts = await inTurn(runs, async () => {
    await page.goto(`${stack.siteUrl}/admin/product-categories`);
    return page.evaluate(() => window.shown);
  });
  const category = await saveTimes(page, 'Product Name');
  await page.goto(`${stack.siteUrl}/admin/product-gallery?tab=manage&category=${id}`);
  const caption = await saveTimes(page, 'Caption');
  await context.setOffline(false);
  return { start: median(starts), ...category, saveCaption: caption.save };
}

const rows = [
  ['First pull', 'pull', seconds],
  ['Admin start, offline', 'start', seconds],
  ['Save a category, to its row changing', 'save', milliseconds],
  ['Save a category, to its form closing', 'saveClosed', milliseconds],
  ['Save a caption, to its row changing', 'saveCaption', milliseconds],
];

export async function working({ filledStack, large, report }) {
  for (const factor of [1, large]) {
    await using stack = await filledStack(factor);
    await using tablet = await openTablet(`${stack.scratch}/profile`);
    const figures = {
      pull: await measurePull(tablet, stack),
      ...(await measureOffline(tablet, stack)),
    };
    for (const [label, name, format] of rows)
      report(`${label}, at ${factor}×`, format(figures[name]));
  }
}
