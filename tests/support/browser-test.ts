import { test as base, expect } from '@playwright/test';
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
  /** Starts empty, and is shared by the tests: each uses names of its own. */
  stack: stackWith({}),
  /** Has the sample content, which no test changes. */
  sample: stackWith({ SAMPLE_CONTENT: 'true' }),
  context: async ({ context }, use) => {
    const faults = watchForFaults(context);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/**
 * Installing the app and logging in take most of a test's time, so tests that are about neither
 * share one browser profile. Each still starts with no content on the device.
 */
export const testInInstalledApp = test.extend({
  installed: [
    async ({ browser }, use) => {
      const options = {
        viewport: { width: 820, height: 1180 },
        hasTouch: true,
        reducedMotion: 'reduce',
      };
      await using context = await browser.newContext(options);
      await use({ context, faults: watchForFaults(context) });
    },
    { scope: 'worker' },
  ],
  context: async ({ installed: { context, faults }, stack }, use) => {
    await use(context);
    for (const page of context.pages()) await page.close();
    await context.setOffline(false);
    const blank = await context.newPage();
    await blank.goto(`${stack.siteUrl}/robots.txt`);
    await (
      await context.newCDPSession(blank)
    ).send('Storage.clearDataForOrigin', { origin: stack.siteUrl, storageTypes: 'indexeddb' });
    await blank.close();
    expect(faults.splice(0)).toEqual([]);
  },
});
