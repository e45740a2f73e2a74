import * as admin from '../support/admin-page.ts';
import { insert } from '../support/backend.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';

const { button, field } = admin;

test('a post is translated offline, side by side and on a phone, with a preview in Arabic', async ({
  page,
  context,
  stack,
}) => {
  const service = stack.service();
  const post = { title: 'Boards', slug: 'boards', content: '<p>Which board to choose</p>' };
  const { id } = await insert(service, 'blogs', { ...post, date: '2024-03-09' });
  await admin.signIn(page, stack);
  await context.setOffline(true);
  await admin.openTab(page, 'Blogs');
  await button(page, 'Edit Boards').click();
  const form = page.getByRole('dialog');
  await button(form, 'English and Arabic').click();
  const [title, arabicTitle] = [field(form, 'Title'), field(form, 'Title (Arabic)')];
  await arabicTitle.fill('الألواح');
  expect((await arabicTitle.boundingBox()).y).toBe((await title.boundingBox()).y);

  const text = field(form, 'Short Content (Arabic)');
  await text.pressSequentially('- MDF');
  await expect(text.locator('li')).toHaveCSS('direction', 'rtl');
  await text.pressSequentially(' مقاوم');
  const body = field(form, 'Body Content (Arabic)');
  await body.pressSequentially('ن');
  await body.press('Backspace');

  await form.locator('summary', { hasText: 'Search' }).click();
  await field(form, 'SEO Description (Arabic)').fill('أي لوح تختار');
  await form.getByRole('figure', { name: 'Search result preview', exact: true }).hover();
  await expect(form.getByRole('figure', { name: '(Arabic)' })).toContainText(
    /\/ar\/blog\/boards.*الألواح \|.*أي لوح تختار.*12 of 160 characters/,
  );

  await button(form, 'Preview').click();
  const frame = form.locator('iframe').contentFrame();
  await expect(frame.locator('h1')).toHaveText('الألواح');
  await expect(frame.locator('html')).toHaveAttribute('dir', 'rtl');
  await button(form, 'In Arabic').click();
  await expect(frame.locator('h1')).toHaveText('Boards');
  await button(form, 'Preview').click();

  const size = page.viewportSize();
  await title.clear();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(title).toBeHidden();
  await button(form, 'Save').click();
  await expect(title).toBeFocused();
  await title.fill('Boards');
  await button(form, 'English').click();
  await expect(arabicTitle).toBeHidden();
  await admin.save(form);
  await page.setViewportSize(size);

  await context.setOffline(false);
  await expect
    .poll(async () => (await service.from('blogs').select().eq('id', id).single()).data)
    .toMatchObject({
      title_ar: 'الألواح',
      content_ar: '<ul><li><p>MDF مقاوم</p></li></ul>',
      body_content_ar: null,
    });
});
