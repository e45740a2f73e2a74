// A browser with a profile on disk, which can be killed and opened again.
import { chromium } from '@playwright/test';
import { signIn } from './admin-page.ts';
import { watchForFaults } from './browser-test.ts';
import { launchOptions } from './chromium.ts';

export async function openTablet(profile, options) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...options });
  const page = context.pages()[0];
  const devtools = await context.newCDPSession(page);
  return {
    context,
    page,
    devtools,
    faults: watchForFaults(context),
    /** With the HTTP cache emptied, so that only the service worker can be answering. */
    async goOffline() {
      await devtools.send('Network.clearBrowserCache');
      await context.setOffline(true);
    },
    async kill() {
      const browser = await context.browser().newBrowserCDPSession();
      const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
      const closed = context.waitForEvent('close');
      process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
      await closed;
    },
    [Symbol.asyncDispose]: () => context.close(),
  };
}

/** Chromium writes localStorage to disk seconds late, so a login survives a kill only after a close. */
export async function openSignedInTablet(profile, stack) {
  {
    await using earlier = await openTablet(profile);
    await signIn(earlier.page, stack);
  }
  const tablet = await openTablet(profile);
  await signIn(tablet.page, stack);
  return tablet;
}
