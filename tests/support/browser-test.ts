import { test as base, expect } from '@playwright/test';
import { leaveApp, putAppAway } from './open-app.ts';
import { preparedFolder } from './prepared-backend.ts';
import { startStack, temporaryFolder } from './stack.ts';

export { expect };

/** Chromium logs each failed request; the tests cause those on purpose. */
const failedRequest = /^Failed to load resource/;

/** Collects what no page may do: log an error, throw, or reach past this machine. */
export function watchForFaults(context) {
  const faults = [];
  context.on('weberror', (fault) => faults.push(String(fault.error())));
  context.on('console', (message) => {
    if (message.type() === 'error' && !failedRequest.test(message.text()))
      faults.push(message.text());
  });
  context.on('request', (request) => {
    if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
  });
  return faults;
}

function stackWith(settings) {
  const provide = async ({}, use) => {
    using data = settings.SAMPLE_CONTENT ? temporaryFolder() : preparedFolder();
    await using stack = await startStack(data.path, settings);
    await use(stack);
  };
  return [provide, { scope: 'worker', timeout: 300_000 }];
}

export const test = base.extend({
  sharedStack: stackWith({}),
  /**
   * Starts empty, and is shared by the tests, so each uses names of its own. Most tests add a
   * category, which is deleted afterwards so that later ones need not publish and fetch it.
   */
  stack: async ({ sharedStack }, use) => {
    await use(sharedStack);
    const categories = sharedStack.service().from('product_categories');
    await categories.delete().not('id', 'is', null).throwOnError();
  },
  /** Has the sample content, which no test changes. */
  sample: stackWith({ SAMPLE_CONTENT: 'true' }),
  /** It is declared here because tests with different worker fixtures cannot share a worker. */
  installed: [
    async ({ browser }, use) => {
      const options = {
        viewport: { width: 820, height: 1180 },
        hasTouch: true,
        reducedMotion: 'reduce',
      };
      await using context = await browser.newContext(options);
      const faults = watchForFaults(context);
      const page = await context.newPage();
      await use({ context, faults, page, devtools: await context.newCDPSession(page) });
    },
    { scope: 'worker' },
  ],
  context: async ({ context }, use) => {
    const faults = watchForFaults(context);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/**
 * Installing the app, logging in and compiling its scripts take most of a test's time, so tests that
 * are about none of these share one browser profile and one tab. Each starts with no content on
 * the device. A test that patches the page must do so with `alterPage`.
 */
export const testInInstalledApp = test.extend({
  context: async ({ installed: { context, faults, page, devtools }, stack }, use) => {
    // Emptying the device aborts any read that the stopped app had begun, which is no fault of the app.
    faults.length = 0;
    await use(context);
    for (const other of context.pages()) if (other !== page) await other.close();
    await putAppAway(page, stack.siteUrl);
    await context.setOffline(false);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    for (const event of ['request', 'response']) page.removeAllListeners(event);
    await page.evaluate(() => sessionStorage.clear());
    const stored = { origin: stack.siteUrl, storageTypes: 'indexeddb' };
    const seen = [...faults];
    await devtools.send('Storage.clearDataForOrigin', stored);
    expect(seen).toEqual([]);
  },
  page: ({ context }, use) => use(context.pages()[0]),
});

/** For a test that logs in by itself. It leaves the installed app logged out. */
export const testLoggedOut = testInInstalledApp.extend({
  page: async ({ page, stack }, use) => {
    async function forgetAccount() {
      await leaveApp(page, stack.siteUrl);
      await page.evaluate(() => localStorage.clear());
    }
    await forgetAccount();
    await use(page);
    await forgetAccount();
  },
});
