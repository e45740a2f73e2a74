import * as admin from '../support/admin-page.ts';
import {
  expect,
  testInInstalledApp,
  testLoggedOut as test,
  test as testInNewProfile,
} from '../support/browser-test.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { add } from '../support/stack.ts';

const { button, rowOf, status, storedCategory } = admin;

function editSession(page, changes) {
  return page.evaluate((edits) => {
    const session = JSON.parse(localStorage.getItem('admin-session'));
    localStorage.setItem('admin-session', JSON.stringify({ ...session, ...edits }));
  }, changes);
}

/** The stack as a new administrator sees it. A new password would end the shared profile's session. */
async function asNewAdministrator(stack) {
  const account = { email: `${crypto.randomUUID()}@example.com`, password: crypto.randomUUID() };
  const { data } = await stack.service().auth.admin.createUser({ ...account, email_confirm: true });
  await add(stack, 'admins', { user_id: data.user.id });
  return { ...stack, adminEmail: account.email, adminPassword: account.password, id: data.user.id };
}

/** The last owner cannot be removed, so another stands in meanwhile. */
async function whileNotAdministrator(stack, work) {
  const admins = () => stack.service().from('admins');
  const { id } = await asNewAdministrator(stack);
  const { data } = await admins().delete().neq('user_id', id).select().throwOnError();
  await work().finally(async () => {
    await admins().insert(data).throwOnError();
    await admins().delete().eq('user_id', id).throwOnError();
  });
}

test('a visitor is asked to log in, and then returns to where they were going', async ({
  page,
  stack,
}) => {
  await page.goto(`${stack.siteUrl}/admin/product-categories`);
  await expect(page.getByText('You must be logged in to view this page.')).toBeVisible();
  await expect(page.getByText('You must be logged in to manage product categories.')).toBeVisible();
  await expect(page).toHaveURL(/\/admin\/login$/);
  await admin.enterCredentials(page, stack.adminEmail, 'not the password');
  await expect(page.getByText('Invalid login credentials')).toBeVisible();
  // Without the role, the app could only guess whose screens to open.
  await page.route('**/rpc/staff_role', (route) => route.abort());
  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await expect(page.getByText('The server cannot be reached.')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('admin-session'))).toBeNull();
  await page.unrouteAll();
  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await expect(page).toHaveURL(/\/admin\/product-categories$/);

  await page.goto(`${stack.siteUrl}/login`);
  await expect(page).toHaveURL(/\/admin$/);
});

test('an account that is not an administrator is told so', async ({ page, stack }) => {
  await whileNotAdministrator(stack, async () => {
    await page.goto(`${stack.siteUrl}/login`);
    await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
    await expect(page.getByText('This account is not an administrator')).toBeVisible();
    expect(await page.evaluate(() => localStorage.getItem('admin-session'))).toBeNull();
  });
});

testInInstalledApp(
  'an administrator who is removed keeps the edit, and is never told it synced',
  async ({ page, stack }) => {
    await admin.signIn(page, stack);
    await whileNotAdministrator(stack, async () => {
      await admin.addCategory(page, 'While removed');
      await expect(status(page)).toHaveText('Permission denied');
      await expect(rowOf(page, 'While removed')).toBeVisible();
    });
    await page.reload();
    await expect.poll(() => storedCategory(stack, 'While removed')).not.toBeNull();
  },
);

testInInstalledApp(
  'with an expired token the app works offline, and sends nothing as a visitor',
  async ({ page, context, stack }) => {
    const jpeg = await twoTone(90, 60).jpeg().toBuffer();
    const category_image_url = await uploadPicture(stack.service(), 'blogs', jpeg);
    await add(stack, 'product_categories', { category_name: 'Pictured', category_image_url });
    await admin.signIn(page, stack);
    await admin.openTab(page, 'Product Categories');
    const picture = rowOf(page, 'Pictured').locator('img');
    await expect(picture).toHaveAttribute('src', /^blob:/);

    await context.setOffline(true);
    await editSession(page, { expires_at: 1, access_token: 'expired' });
    await page.reload();
    await admin.expectShown(picture);
    await admin.addCategory(page, 'A day later');

    const tokens = [];
    page.on(
      'request',
      (request) => request.url().includes('/rpc/') && tokens.push(request.headers().authorization),
    );
    await context.setOffline(false);
    await expect(status(page)).toHaveText('Live');
    expect(await storedCategory(stack, 'A day later')).not.toBeNull();
    expect(new Set(tokens.map((token) => token.slice(0, 10)))).toEqual(new Set(['Bearer eyJ']));
  },
);

testInInstalledApp(
  'a Wi-Fi sign-in page, or an Auth that is busy or down, counts as offline and does not end the session',
  async ({ page, stack }) => {
    await admin.signIn(page, stack);
    const portal = {
      contentType: 'text/html',
      body: '<h1>Hotel</h1>',
      headers: { 'access-control-allow-origin': '*' },
    };
    const refusals = [429, 503].map((code) => ({
      headers: portal.headers,
      status: code,
      json: {},
    }));
    for (const reply of [portal, ...refusals]) {
      await page.route(`${stack.apiUrl}/**`, (route) => route.fulfill(reply));
      await editSession(page, { expires_at: 1 });
      await Promise.all([page.waitForResponse(/refresh_token/), page.reload()]);
      await expect(status(page)).toHaveText('Offline');
    }
    await page.unrouteAll();
    await expect(status(page)).toHaveText('Live');
  },
);

// A browser profile keeps a false clock for good.
testInNewProfile(
  'Wi-Fi that answers nothing counts as offline, and the work goes later',
  async ({ page, stack }) => {
    await page.clock.install();
    await admin.skipInstalling(page);
    await admin.signIn(page, stack);
    await page.route(`${stack.apiUrl}/**`, () => {});
    // The clock jumps only once both are waiting, or the later one would take its real 20 seconds.
    const waiting = [/sync_push/, /sync_pull/].map((name) => page.waitForRequest(name));
    await admin.addCategory(page, 'Into silence');
    await admin.pullNow(page);
    await Promise.all(waiting);
    await page.clock.fastForward(21_000);
    await status(page).click();
    await expect(page.getByText('It will be sent when there is a connection')).toBeVisible();

    await page.unrouteAll();
    await page.clock.fastForward(21_000);
    await button(page, 'Sync now').click();
    await expect.poll(() => storedCategory(stack, 'Into silence')).not.toBeNull();
  },
);

testInNewProfile(
  'a wrong clock costs no refreshes, and correcting it loses nothing',
  async ({ page, stack }) => {
    const year = 365 * 24 * 3_600_000;
    let refreshes = 0;
    page.on('request', (request) => request.url().includes('refresh_token') && refreshes++);
    async function saveAndSync(name) {
      await admin.addCategory(page, name);
      await expect.poll(() => storedCategory(stack, name)).not.toBeNull();
    }

    await page.clock.setSystemTime(Date.now() + year);
    await admin.skipInstalling(page);
    await admin.signIn(page, stack);
    await saveAndSync('A year ahead');
    expect(refreshes).toBe(0);

    // The token then runs out long before the device expects it to.
    await page.clock.setSystemTime(Date.now() - year);
    await editSession(page, { access_token: 'expired' });
    await saveAndSync('A year behind');
    expect(refreshes).toBe(1);
  },
);

testInInstalledApp(
  'logging out with no server warns first, and keeps unsent work for the next login',
  async ({ page, context, stack }) => {
    await admin.signIn(page, stack);
    // Wi-Fi that answers nothing.
    await page.route(`${stack.apiUrl}/**`, () => {});
    await button(page, 'Logout').dblclick();
    await expect(page.getByRole('dialog')).toContainText('logging in again needs a signal');
    await button(page, 'Cancel').click();
    await expect(page.getByRole('dialog')).toBeHidden();

    await context.setOffline(true);
    await page.unrouteAll();
    await admin.addCategory(page, 'Before logout');
    await button(page, 'Logout').click();
    await expect(page.getByRole('dialog')).toContainText(/needs a signal.*1 unsent change/);
    await button(page, 'Log out anyway').click();
    await expect(page).toHaveURL(/\/admin\/login$/);
    await expect(page.getByText('Logged out successfully')).toBeVisible();

    await context.setOffline(false);
    await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
    await expect.poll(() => storedCategory(stack, 'Before logout')).not.toBeNull();
  },
);

async function askForResetLink(stack) {
  await stack.service().auth.resetPasswordForEmail(stack.adminEmail);
  const mailbox = await (await fetch(`${stack.apiUrl}/mailbox`)).text();
  return /href="([^"]*token_hash[^"]*)"/.exec(mailbox)[1].replace('&amp;', '&');
}

async function savePassword(page, password) {
  await page.getByLabel('New password').fill(password);
  await button(page, 'Save password').click();
}

test('a reset link works once, in another browser, and other devices sign in again', async ({
  page,
  browser,
  stack: shared,
}) => {
  const stack = await asNewAdministrator(shared);
  await page.goto(`${stack.siteUrl}/login`);
  await page.getByLabel('Email').fill(stack.adminEmail);
  await button(page, 'Forgot Password?').click();
  await expect(page.getByRole('alert')).toContainText('on its way');
  await admin.signIn(page, stack);

  await using elsewhere = await browser.newContext();
  const other = await elsewhere.newPage();
  await admin.skipInstalling(other);
  await other.goto(`${stack.apiUrl}/mailbox`);
  const link = await other.getByRole('link').first().getAttribute('href');
  // A mail scanner gets there first.
  await fetch(link);
  await other.goto(link);
  await expect(other.getByRole('main')).toContainText(stack.adminEmail);
  await savePassword(other, 'too short');
  await expect(other.getByText('at least 10 characters')).toBeVisible();
  // Only the server can refuse this one.
  await savePassword(other, stack.adminPassword);
  await expect(other.getByText('already this account’s password')).toBeVisible();
  await other.reload();
  stack.adminPassword = 'a new password';
  await savePassword(other, stack.adminPassword);
  await expect(status(other)).toHaveText('Live');

  await other.goto(link);
  await savePassword(other, 'a second time');
  await expect(other.getByText('has already been used')).toBeVisible();

  await admin.addCategory(page, 'After the reset');
  await button(page, 'Sign in to sync').click();
  expect(await storedCategory(stack, 'After the reset')).toBeNull();
  await page.getByLabel('Password').fill(stack.adminPassword);
  await button(page, `Sign in as ${stack.adminEmail}`).click();
  await expect.poll(() => storedCategory(stack, 'After the reset')).not.toBeNull();
});

test('a reset link altered to name another account sets no password', async ({ page, stack }) => {
  await page.goto((await askForResetLink(stack)).replace(stack.adminEmail, 'noor+1@example.com'));
  await expect(page.getByRole('main')).toContainText('noor+1@example.com');
  await savePassword(page, 'not for this account');
  await expect(page.getByText('This link has expired')).toBeVisible();
  const credentials = { email: stack.adminEmail, password: stack.adminPassword };
  expect((await stack.service().auth.signInWithPassword(credentials)).error).toBeNull();
});

test('changing the password takes the current one', async ({ page, stack: shared }) => {
  const stack = await asNewAdministrator(shared);
  await admin.signIn(page, stack);
  await button(page, 'Account and app').click();
  for (const [current, password, message] of [
    [stack.adminPassword, 'short', 'at least 10 characters'],
    [stack.adminPassword, 'ن'.repeat(37), 'an Arabic letter counts as two'],
    ['a guess', 'another password', 'That is not the current password'],
    [stack.adminPassword, 'another password', 'Password changed'],
  ]) {
    await page.getByLabel('Current password').fill(current);
    await page.getByLabel('New password').fill(password);
    await button(page, 'Change password').click();
    await expect(page.getByText(message)).toBeVisible();
  }
  stack.adminPassword = 'another password';
  await admin.addCategory(page, 'Still signed in');
  await expect.poll(() => storedCategory(stack, 'Still signed in')).not.toBeNull();
  await button(page, 'Logout').click();
  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await expect(status(page)).toHaveText('Live');
});

test('work that another account left on the device is counted, and can be taken over', async ({
  page,
  stack,
}) => {
  const worker = await asNewAdministrator(stack);
  await admin.signIn(page, worker);
  await stack.service().from('admins').delete().eq('user_id', worker.id).throwOnError();
  await admin.addCategory(page, 'Left behind');
  await button(page, 'Logout').click();
  await button(page, 'Log out anyway').click();

  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await expect(status(page)).toHaveText('1 change waiting on this device');
  await status(page).click();
  await expect(page.getByText(`left by ${worker.adminEmail}: 1 change.`)).toBeVisible();
  await button(page, 'Review').click();
  await expect(page.getByRole('checkbox', { name: 'Left behind' })).toBeChecked();
  expect(await storedCategory(stack, 'Left behind')).toBeNull();
  await button(page, 'Take over').click();
  await expect(page.getByText('Everything is saved and on the website.')).toBeVisible();
  expect(await storedCategory(stack, 'Left behind')).not.toBeNull();
});
