import { expectAccessible } from '../support/accessibility.ts';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test, watchForFaults } from '../support/browser-test.ts';

const { button, field, status } = admin;

test('an owner invites someone, who joins in another browser, changes role and is removed', async ({
  browser,
  page,
  stack,
}) => {
  const email = `fitter-${crypto.randomUUID()}@example.com`;
  const card = (name) => page.getByRole('article', { name });
  const dialog = page.getByRole('dialog');
  await admin.signIn(page, stack);
  await admin.openTab(page, 'Staff');

  await button(page, 'Invite someone').click();
  await expect(dialog.getByRole('radio', { name: /^Owner/ })).not.toBeChecked();
  await field(dialog, 'Email').fill(email.replace('f', 'F'));
  await dialog.getByRole('radio', { name: /^Sales/ }).check();
  await button(dialog, 'Send invitation').click();
  const link = await field(dialog, 'Invitation link').inputValue();
  const whatsApp = await dialog
    .getByRole('link', { name: 'Send by WhatsApp' })
    .getAttribute('href');
  expect(new URL(whatsApp).searchParams.get('text').split('\n')).toContain(link);
  await button(dialog, 'Done').click();
  await expect(card(email)).toContainText('The link was emailed');

  await using elsewhere = await browser.newContext({ viewport: { width: 820, height: 1180 } });
  const faults = watchForFaults(elsewhere);
  const theirs = await elsewhere.newPage();
  await admin.skipInstalling(theirs);
  await theirs.goto(link);
  await expect(theirs.getByText(email)).toBeVisible();
  await expect(theirs).toHaveURL(link);
  await expect(theirs.getByText('Your role: Sales')).toBeVisible();
  await expectAccessible(theirs, 'The invitation');
  await field(theirs, 'Your name').fill('Yusuf Fitter');
  await theirs.getByLabel('New password').fill('a long enough password');

  // The server accepts the first try, but its answer is lost.
  await theirs.route('**/staff/accept', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(theirs, 'Accept and log in').click();
  await expect(theirs.getByText('The server cannot be reached')).toBeVisible();
  await button(theirs, 'Accept and log in').click();
  const enquiries = admin.navigation(theirs).getByRole('link', { name: /^Enquiries/ });
  await expect(enquiries).toBeVisible();
  expect(new URL(theirs.url()).hash).toBe('');

  await admin.pullNow(page);
  await button(page, 'Edit Yusuf Fitter').click();
  await expect(card(email)).toBeHidden();
  await dialog.getByRole('radio', { name: /^Editor/ }).check();
  await button(dialog, 'Save').click();
  await expect(card('Yusuf Fitter')).toContainText('Editor');
  await admin.pullNow(theirs);
  await expect(admin.navigation(theirs).getByRole('link', { name: 'Menus' })).toBeVisible();
  await expect(enquiries).toBeHidden();

  await button(page, 'Edit Yusuf Fitter').click();
  await button(dialog, 'Remove').click();
  await button(page.getByRole('dialog', { name: 'Remove from the staff?' }), 'Remove').click();
  await expect(card('Yusuf Fitter')).toBeHidden();
  await admin.pullNow(theirs);
  await expect(status(theirs)).toHaveText('Permission denied');

  await theirs.goto(link);
  await expect(theirs.getByRole('alert')).toContainText(/has been accepted|was withdrawn/);
  expect(faults).toEqual([]);
});
