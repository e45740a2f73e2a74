import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { latestRelease } from '../../site/publish/releases.ts';
import { expectAccessible } from '../support/accessibility.ts';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { saying } from '../support/chat.ts';
import { twoTone } from '../support/photos.ts';
import { add, startStack } from '../support/stack.ts';
import { startVendor } from '../support/vendor.ts';
import { preparedFolder } from '../support/prepared-backend.ts';

const { button, field, fillIn, openTab, rowOf, status } = admin;

test('the owner works through Content Review, with a model, and then a publish fails', async ({
  browser,
}) => {
  test.slow();
  const answers = ['Hand-cut & fitted.', 'Stairs in oak', '<p>نقصّه ونركّبه بأيدينا.</p>'];
  await using model = await startVendor(() => saying(answers.shift()));
  using data = preparedFolder();
  await using stack = await startStack(data.path, { AI_API_URL: model.url, AI_MODEL: 'stand-in' });
  const category_image_url = `${stack.apiUrl}/storage/v1/object/public/blogs/missing.jpg`;
  await add(stack, 'product_categories', {
    category_name: 'Stairs',
    category_slug: 'stairs',
    category_image_url,
  });
  await add(stack, 'page_content', {
    page_slug: 'about',
    section_identifier: 'story',
    content_value: '<p>Oak &amp; <em>TODO</em></p>',
  });
  await using context = await browser.newContext({ reducedMotion: 'reduce' });
  const page = await context.newPage();
  await admin.skipInstalling(page);
  await admin.signIn(page, stack);
  await openTab(page, 'Content Review');
  const item = (words) => page.getByRole('listitem').filter({ hasText: words });

  await item('no alt text').getByRole('link').click();
  await expect(field(page, 'Alt Text')).toBeFocused();
  await page.keyboard.type('A staircase');
  await admin.save(page.getByRole('dialog'));
  await item('still says “Oak & TODO”').getByRole('link').click();
  await expect(page.locator('[data-highlighted]')).toHaveText('TODO');
  await button(page, 'Cancel').click();
  await item('because it is not in Storage').getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('region', { name: 'Dismissed' })).toBeVisible();
  await expect(item(/no alt text|not in Storage/)).toHaveCount(0);

  const suggestion = (words) => page.getByRole('article').filter({ hasText: words });
  await button(item('has no details'), 'Suggest').click();
  await expect(suggestion('Hand-cut')).toContainText('AI-written by stand-in');
  await button(item('has no SEO title'), 'Suggest').click();
  await expect(suggestion('Stairs in oak')).not.toContainText('has changed since');
  await button(suggestion('Hand-cut'), 'Edit').click();
  await field(page, 'Your version').fill('Hand-cut & fitted by us.');
  await expectAccessible(page, 'a suggestion');
  expect(await stack.html('/product/stairs')).not.toContain('Hand-cut');
  await button(suggestion('Hand-cut'), 'Accept').click();
  await expect(suggestion('Stairs in oak')).toContainText('has changed since');
  await button(suggestion('Stairs in oak'), 'Reject').click();
  await expect(status(page)).toHaveText('Live');
  expect(await stack.html('/product/stairs')).toMatch(
    /^(?![^]*Stairs in oak)[^]*<p>Hand-cut &amp; fitted by us/,
  );

  const list = (name) => page.getByRole('region', { name, exact: true });
  await list('Untranslated').getByText('Stairs').first().click();
  await button(item('fitted by us'), 'Suggest a translation').click();
  await button(item('fitted by us'), 'Read the suggestion').click();
  await expect(suggestion('بأيدينا')).toBeFocused();
  await button(suggestion('بأيدينا'), 'Edit').click();
  await suggestion('بأيدينا').getByRole('textbox', { name: 'Your version' }).fill('نصنعه بأيدينا.');
  await expectAccessible(page, 'a translation');
  await button(suggestion('بأيدينا'), 'Accept').click();
  await expect(item('fitted by us')).toHaveCount(0);
  await item('A staircase').getByRole('link').click();
  await expect(field(page, 'Alt Text (Arabic)')).toBeFocused();
  await page.keyboard.type('سلّم');
  await admin.save(page.getByRole('dialog'));
  await expect(item('A staircase')).toHaveCount(0);
  await expect(status(page)).toHaveText('Live');
  expect(await stack.html('/ar/product/stairs')).toContain('نصنعه بأيدينا.');

  await page.goForward();
  await field(page, 'Alt Text').fill('A stair');
  await admin.save(page.getByRole('dialog'));
  await list('Arabic that is out of date').getByText('Stairs').click();
  await button(item('سلّم'), 'Still right').click();
  await expect(list('Arabic that is out of date')).toHaveCount(0);
  await expect(status(page)).toHaveText('Live');

  // A file where the publisher needs its next folder.
  const latest = await latestRelease(join(data.path, 'published'));
  const obstacle = latest.replace(/\d+$/, (number) => Number(number) + 1);
  writeFileSync(obstacle, '');
  await admin.addCategory(page, 'Banisters');
  await expect(rowOf(page, 'Banisters')).toContainText('Synced');
  await expect(rowOf(page, 'Stairs')).toContainText('Live');
  await button(page, 'Publishing failed').click();
  await expect(page.getByRole('dialog')).toContainText('ENOTDIR');
  await page.route(/publish-site/, async (route) => {
    if (route.request().method() === 'POST') rmSync(obstacle, { force: true });
    await route.continue();
  });
  await button(page, 'Publish now').click();
  await expect(page.getByRole('dialog')).toContainText('saved and on the website');
});

test('with no model, one line says how to turn suggestions on', async ({ page, stack }) => {
  await admin.signIn(page, stack);
  await openTab(page, 'Content Review');
  await expect(page.getByText('AI_API_URL')).toBeHidden();
  await page.getByText('For whoever runs the server').click();
  await expect(page.getByText('AI_API_URL')).toBeVisible();
});

test('a hand-made redirect works at once, and a bad one is refused with the cause', async ({
  page,
  stack,
}) => {
  await admin.signIn(page, stack);
  await openTab(page, 'Redirects');
  await button(page, 'Add New Redirect').click();
  const form = page.getByRole('dialog');
  for (const [from, to, cause] of [
    ['/admin/old', '/about', 'that the admin or the site itself needs'],
    ['/old*', '/about', 'only at its end'],
    ['/old', '/old/', 'round in a circle'],
    ['/contact', '/about', 'A page is published at this address'],
    ['/old', '/nowhere', 'No page is published at this address'],
  ]) {
    await fillIn(form, { 'Old Address': from, 'New Address': to });
    await button(form, 'Save').click();
    await expect(form).toContainText(cause);
  }
  await fillIn(form, { 'Old Address': 'https://old.example.com/من نحن/', 'New Address': '/about' });
  await admin.save(form);
  await expect(status(page)).toHaveText('Live');
  const response = await stack.get('/من نحن/');
  expect([response.status, response.headers.get('location')]).toEqual([301, '/about']);
});

test('an awkward post opens, is in the sitemap, and its deletion names its redirects', async ({
  page,
  stack,
}) => {
  const body_content = `<table><tr>${'<td colspan="1000000">Oak'.repeat(2)}${'<tr><td>Ash'.repeat(100)}</table>`;
  await add(stack, 'blogs', {
    title: 'Marquetry',
    slug: 'marquetry',
    body_content,
    created_at: 'infinity',
  });
  await add(stack, 'redirects', [
    { from_path: '/old-marquetry', to_path: '/blog/marquetry' },
    { from_path: '/older-marquetry', to_path: '/old-marquetry' },
  ]);
  await admin.signIn(page, stack);
  await openTab(page, 'Content Review');
  await page.getByRole('link', { name: /Marquetry.*impossible date/ }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('to keep this markup: very uneven table');
  await button(dialog, 'Cancel').click();

  await openTab(page, 'Sitemap');
  await button(page, 'Generate Sitemap').click();
  const total = Number(/\d+/.exec(await page.getByText('Total URLs').textContent()));
  await expect(page.getByRole('listitem').filter({ hasText: stack.siteUrl })).toHaveCount(total);
  await expect(page.getByText(`${stack.siteUrl}/blog/marquetry`)).toBeVisible();

  await openTab(page, 'Blogs');
  await button(page, 'Delete Marquetry').click();
  await dialog.getByLabel('Where should its visitors go?').selectOption('');
  await expect(dialog).toContainText(
    '2 redirects to its page will stop working: /old-marquetry, /older-marquetry.',
  );
  await button(dialog, 'Delete').click();
  await openTab(page, 'Content Review');
  await page.getByRole('link', { name: /old-marquetry.*leads to \/blog\/marquetry/ }).click();
  await expect(field(page, 'New Address')).toBeFocused();
});

test('a home product that the page leaves out says why, and is not called Live', async ({
  page,
  stack,
}) => {
  await add(stack, 'product_categories', {
    category_name: 'Cots',
    category_slug: 'cots',
    is_draft: true,
  });
  await add(stack, 'home_products', { category_name: 'Cradles', slug: 'cots' });
  await add(stack, 'home_products', { category_name: 'Lecterns', slug: 'lecterns' });
  await admin.signIn(page, stack);
  await openTab(page, 'Home Products');
  await expect(rowOf(page, 'Cradles')).toContainText(/it leads to a draft.*Synced/);
  await expect(rowOf(page, 'Lecterns')).toContainText(/it has no picture.*Synced/);
  expect(await stack.html('/')).not.toMatch(/Cradles|Lecterns/);

  await button(page, 'Edit Lecterns').click();
  await admin.choosePhoto(page.getByRole('dialog'), await twoTone(120, 90).jpeg().toBuffer());
  await admin.save(page.getByRole('dialog'));
  await expect(rowOf(page, 'Lecterns')).toContainText('lecternsLive');
  expect(await stack.html('/')).toContain('Lecterns');
});
