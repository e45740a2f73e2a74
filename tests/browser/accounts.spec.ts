import * as admin from '../support/admin-page.ts';
import { expect, test } from '../support/browser-test.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { add } from '../support/stack.ts';

const { button, rowOf, status, storedCategory } = admin;

function editSession(page, changes) {
  return page.evaluate((edits) => {
    const session = JSON.parse(localStorage.getItem('admin-session'));
    localStorage.setItem('admin-session', JSON.stringify({ ...session, ...edits }));
  }, changes);
}

async function whileNotAdministrator(stack, work) {
  const admins = stack.service().from('admins');
  const { data } = await admins.delete().not('user_id', 'is', null).select().throwOnError();
  await work().finally(() => stack.service().from('admins').insert(data).throwOnError());
}

test('a visitor is asked to log in, and then returns to where they were going', async ({
  page,
  stack,
}) => {
  await page.goto(`${stack.siteUrl}/admin/product-categories`);
  await expect(page.getByText('You must be logged in to view this page.')).toBeVisible();
  await page.getByRole('link', { name: 'Login' }).click();
  await admin.enterCredentials(page, stack.adminEmail, 'not the password');
  await expect(page.getByText('Invalid login credentials')).toBeVisible();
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

test('an administrator who is removed keeps the edit, and is never told it synced', async ({
  page,
  stack,
}) => {
  await admin.signIn(page, stack);
  await whileNotAdministrator(stack, async () => {
    await admin.addCategory(page, 'While removed');
    await expect(status(page)).toHaveText('Permission denied');
    await expect(rowOf(page, 'While removed')).toBeVisible();
  });
  await page.reload();
  await expect.poll(() => storedCategory(stack, 'While removed')).not.toBeNull();
});

test('with an expired token the app works offline, and sends nothing as a visitor', async ({
  page,
  context,
  stack,
}) => {
  const jpeg = await twoTone(900, 600).jpeg().toBuffer();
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
});

test('a Wi-Fi sign-in page counts as offline, and does not end the session', async ({
  page,
  stack,
}) => {
  await admin.signIn(page, stack);
  const portal = {
    contentType: 'text/html',
    body: '<h1>Hotel</h1>',
    headers: { 'access-control-allow-origin': '*' },
  };
  await page.route(`${stack.apiUrl}/**`, (route) => route.fulfill(portal));
  await editSession(page, { expires_at: 1 });
  await page.reload();
  await expect(status(page)).toHaveText('Offline');
  await page.unrouteAll();
  await expect(status(page)).toHaveText('Live');
});

test('Wi-Fi that answers nothing counts as offline, and the work goes later', async ({
  page,
  stack,
}) => {
  await page.clock.install();
  await admin.signIn(page, stack);
  const silence = Promise.withResolvers();
  await page.route(`${stack.apiUrl}/**`, silence.resolve);
  await admin.addCategory(page, 'Into silence');
  await silence.promise;
  await page.clock.fastForward(21_000);
  await status(page).click();
  await expect(page.getByText('It will be sent when there is a connection')).toBeVisible();

  await page.unrouteAll();
  await page.clock.fastForward(21_000);
  await button(page, 'Sync now').click();
  await expect.poll(() => storedCategory(stack, 'Into silence')).not.toBeNull();
});

test('an ended session asks for the password in place, and the work then goes', async ({
  page,
  stack,
}) => {
  await admin.signIn(page, stack);
  await page.evaluate(() => localStorage.removeItem('admin-session'));
  await admin.addCategory(page, 'After the session');
  await button(page, 'Sign in to sync').click();
  await page.getByLabel('Password').fill(stack.adminPassword);
  await button(page, `Sign in as ${stack.adminEmail}`).click();
  await expect.poll(() => storedCategory(stack, 'After the session')).not.toBeNull();
});

test('logging out offline warns of unsent work, and keeps it for the next login', async ({
  page,
  context,
  stack,
}) => {
  await admin.signIn(page, stack);
  await context.setOffline(true);
  await admin.addCategory(page, 'Before logout');
  await button(page, 'Logout').click();
  await expect(page.getByRole('dialog')).toContainText('1 unsent change');
  await button(page, 'Log out anyway').click();
  await expect(page).toHaveURL(/\/admin\/login$/);
  await expect(page.getByText('Logged out successfully')).toBeVisible();

  await context.setOffline(false);
  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await expect.poll(() => storedCategory(stack, 'Before logout')).not.toBeNull();
});

test('a reset link works in another browser', async ({ page, browser, stack }) => {
  await page.goto(`${stack.siteUrl}/login`);
  await page.getByLabel('Email').fill(stack.adminEmail);
  await button(page, 'Forgot Password?').click();
  await expect(page.getByRole('alert')).toContainText('on its way');

  await using elsewhere = await browser.newContext();
  const other = await elsewhere.newPage();
  await other.goto(`${stack.apiUrl}/mailbox`);
  await other.getByRole('link').first().click();
  stack.adminPassword = 'a new password';
  await other.getByLabel('New password').fill(stack.adminPassword);
  await button(other, 'Save password').click();
  await expect(status(other)).toHaveText('Live');
  await admin.signIn(page, stack);
});

test('the password can be changed', async ({ page, stack }) => {
  await admin.signIn(page, stack);
  await button(page, 'Account and app').click();
  for (const [password, message] of [
    ['short', 'at least 10 characters'],
    ['another password', 'Password changed'],
  ]) {
    await page.getByLabel('New password').fill(password);
    await button(page, 'Change password').click();
    await expect(page.getByText(message)).toBeVisible();
  }
  stack.adminPassword = 'another password';
  await button(page, 'Logout').click();
  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await expect(status(page)).toHaveText('Live');
});
