import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { twoTone } from '../support/photos.ts';

const { button, field, fillIn, openTab, rowOf, status } = admin;
const frameIn = (scope) => scope.locator('iframe').contentFrame();

test('a post is previewed offline as it is typed, kept as a draft, and approved', async ({
  page,
  context,
  stack,
}) => {
  await admin.signIn(page, stack);
  await context.setOffline(true);
  await openTab(page, 'Blogs');
  await button(page, 'Add New Blog Post').click();
  const form = page.getByRole('dialog');
  await button(form, 'Preview').click();
  const frame = frameIn(form);
  await expect(frame.locator('h1')).toBeAttached();
  await fillIn(form, { Title: 'Shellac <script>', 'Web address (slug)': 'shellac' });
  await admin.choosePhoto(form, await twoTone(90, 60).jpeg().toBuffer());
  await expect(frame.locator('h1')).toHaveText('Shellac <script>');
  await admin.expectShown(frame.locator('main img').first());
  await expect(frame.locator('h1')).toHaveCSS('font-family', /Fraunces/);
  for (const [size, width] of [
    ['Phone', 390],
    ['Desktop', 1280],
  ]) {
    await form.getByText(size, { exact: true }).click();
    await expect.poll(() => frame.locator('h1').evaluate(() => innerWidth)).toBe(width);
  }

  await form.getByRole('switch', { name: 'Save as a draft' }).check();
  await admin.save(form);
  await expect(rowOf(page, 'Shellac')).toContainText('On this device');
  await context.setOffline(false);
  await expect(rowOf(page, 'Shellac')).toContainText('Draft');
  await expect(status(page)).toHaveText('Live');
  expect((await stack.get('/blog/shellac')).status).toBe(404);

  await openTab(page, 'Content Review');
  await button(page, 'Preview Shellac <script>').click();
  await expect(frameIn(page).locator('h1')).toHaveText('Shellac <script>');
  await button(page, 'Approve and publish').click();
  await openTab(page, 'Blogs');
  await expect(
    rowOf(page, 'Shellac').getByRole('link', { name: 'Live View on site' }),
  ).toHaveAttribute('href', '/blog/shellac');
  expect((await stack.get('/blog/shellac')).status).toBe(200);
});

test('a page’s copy is previewed before its first save', async ({ page, stack }) => {
  await admin.signIn(page, stack);
  await openTab(page, 'Pages');
  await button(page, 'Edit contact').click();
  await button(page, 'Preview').click();
  await field(page, 'Form heading').fill('Write to the workshop');
  await expect(frameIn(page).locator('form h2')).toHaveText('Write to the workshop');
});
