// Loading the app, and compiling it and the photo encoder, takes much of a test's time. So between
// tests the app stays in its tab, stopped and with nothing on the device.

/**
 * Runs in the page. Without its account the app unmounts its screens and stops syncing. The account
 * is put back unannounced, so the app stays stopped until `startApp`. Returns false if the page
 * cannot serve another test.
 */
async function stopApp() {
  const key = 'admin-identity';
  const identity = localStorage.getItem(key);
  if (window.isStopped) return true;
  if (window.isAltered || !identity || !document.querySelector('header output')) return false;
  localStorage.removeItem(key);
  dispatchEvent(new StorageEvent('storage', { key }));

  // Sync holds a lock while it works. The login screen must have opened, or it would find the account.
  const isBusy = async () =>
    document.querySelector('header output, .mantine-Notification-root, .double-tap-cover') ||
    !document.querySelector('input[type=password]') ||
    (await navigator.locks.query()).held.length > 0;
  do {
    for (const close of document.querySelectorAll('.mantine-Notification-closeButton'))
      close.click();
    await new Promise(requestAnimationFrame);
  } while (await isBusy());

  localStorage.setItem(key, identity);
  return (window.isStopped = !document.querySelector('[role=dialog]'));
}

/** Runs in the page. */
function startApp() {
  if (!window.isStopped) return false;
  window.isStopped = false;
  history.pushState(null, '', '/admin');
  dispatchEvent(new PopStateEvent('popstate'));
  dispatchEvent(new StorageEvent('storage'));
  return true;
}

/** Goes to an empty page of the same origin. */
export async function leaveApp(page, siteUrl) {
  const blank = `${siteUrl}/blank`;
  await page.route(blank, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(blank);
}

/** Stops the app, or leaves it where it cannot be stopped. Either way it sends nothing more. */
export async function putAppAway(page, siteUrl) {
  const isStopped = page.url().startsWith(`${siteUrl}/admin`) && (await page.evaluate(stopApp));
  if (!isStopped) await leaveApp(page, siteUrl);
}

/** Resolves to false if the tab has no stopped app in it. */
export const resumeApp = (page) => page.evaluate(startApp);

/** Runs a script that changes the page for good, so that the next test loads the app afresh. */
export async function alterPage(page, script) {
  await page.evaluate(() => (window.isAltered = true));
  await page.evaluate(script);
}
