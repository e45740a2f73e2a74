import * as admin from '../support/admin-page.ts';
import { expect, test, testInInstalledApp } from '../support/browser-test.ts';
import { twoTone } from '../support/photos.ts';

const { button, field, fillIn, openTab, rowOf, status } = admin;
const frameIn = (scope) => scope.locator('iframe').contentFrame();

/** Runs in the page, on the given markup or else on the element's own. */
function withoutPictureAddresses(main, published) {
  const copy = published
    ? new DOMParser().parseFromString(published, 'text/html').querySelector('main')
    : main.cloneNode(true);
  for (const image of copy.querySelectorAll('img, source, .gallery a')) {
    for (const name of ['src', 'srcset', 'href']) image.removeAttribute(name);
  }
  return copy.innerHTML;
}

test('the preview of each kind of page has the same main markup as the published one', async ({
  page,
  sample,
}) => {
  await admin.signIn(page, sample);
  for (const [tab, name, path] of [
    ['Product Details', 'Wardrobes', '/product/wardrobes'],
    ['Blogs', 'Choosing timber for a home in the Gulf', '/blog/choosing-timber-for-a-gulf-home'],
    ['Home Products', 'Wardrobes', '/'],
    ['About Team', 'Sam Example', '/about'],
    ['Contact Info', undefined, '/contact'],
  ]) {
    await openTab(page, tab);
    if (name) await button(page, `Edit ${name}`).click();
    await button(page, 'Preview').click();
    const main = frameIn(page).locator('main');
    const published = await main.evaluate(withoutPictureAddresses, await sample.html(path));
    expect(published).toContain('<h1');
    await expect.poll(() => main.evaluate(withoutPictureAddresses), path).toBe(published);
    await button(page, 'Cancel').click();
  }
});

testInInstalledApp(
  'a post is previewed offline as it is typed, kept as a draft, and approved',
  async ({ page, context, stack }) => {
    await admin.signIn(page, stack);
    await context.setOffline(true);
    await openTab(page, 'Blogs');
    await button(page, 'Add New Blog Post').click();
    const form = page.getByRole('dialog');
    await button(form, 'Preview').click();
    const frame = frameIn(form);
    await expect(frame.locator('h1')).toBeAttached();
    await fillIn(form, { Title: 'Shellac <script>', Slug: 'shellac' });
    await admin.choosePhoto(form, await twoTone(900, 600).jpeg().toBuffer());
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
  },
);

testInInstalledApp('a page’s copy is previewed before its first save', async ({ page, stack }) => {
  await admin.signIn(page, stack);
  await openTab(page, 'Pages');
  await button(page, 'Edit contact').click();
  await button(page, 'Preview').click();
  await field(page, 'Form heading').fill('Write to the workshop');
  await expect(frameIn(page).locator('form h2')).toHaveText('Write to the workshop');
});
