import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { twoTone } from '../support/photos.ts';
import { readRow } from '../support/backend.ts';
import { add } from '../support/stack.ts';

const { button, field, fillIn, openTab, status } = admin;

async function postOnTablet(page, stack, title) {
  const [{ id }] = await add(stack, 'blogs', {
    title,
    slug: title.toLowerCase(),
    date: '2026-03-09',
  });
  await admin.signIn(page, stack);
  await openTab(page, 'Blogs');
  return {
    onDesktop: (values) => stack.service().from('blogs').update(values).eq('id', id).throwOnError(),
    deleteOnDesktop: () => stack.service().from('blogs').delete().eq('id', id).throwOnError(),
    stored: () => readRow(stack.service(), 'blogs', id),
  };
}

async function edit(page, title, values) {
  await button(page, `Edit ${title}`).click();
  await fillIn(page.getByRole('dialog'), values);
  await admin.save(page.getByRole('dialog'));
}

async function onlyQuestion(page) {
  await button(page, '1 change needs attention').click();
  return page.getByRole('dialog', { name: 'Sync centre' }).getByRole('article');
}

const expectSent = (page) =>
  expect(page.getByRole('dialog', { name: 'Sync centre' })).toContainText('Everything is saved');

test('a title edited here and an excerpt there both survive, and nobody is asked', async ({
  page,
  context,
  stack,
}) => {
  const post = await postOnTablet(page, stack, 'Dowels');
  await context.setOffline(true);
  await edit(page, 'Dowels', { Title: 'Beech dowels' });
  await post.onDesktop({ excerpt: 'From the desk' });
  await context.setOffline(false);
  await expect(status(page)).toHaveText('Live');
  expect(await post.stored()).toMatchObject({ title: 'Beech dowels', excerpt: 'From the desk' });
});

test('two edits of a title that was also changed elsewhere are one question, with both values', async ({
  page,
  context,
  stack,
}) => {
  const post = await postOnTablet(page, stack, 'Tenons');
  await context.setOffline(true);
  await edit(page, 'Tenons', { Title: 'Cutting tenons' });
  await edit(page, 'Cutting tenons', { Title: 'Cutting tenons by hand', Author: 'Noor' });
  await post.onDesktop({ title: 'Cutting tenons by <b>machine', author: 'Sam' });
  await context.setOffline(false);

  const question = await onlyQuestion(page);
  await expect(question).toContainText('Cutting tenons by hand');
  await expect(question).toContainText('Cutting tenons by <b>machine');
  await button(question.getByRole('region', { name: 'Title' }), 'Keep mine').click();
  await button(question.getByRole('region', { name: 'Author' }), 'Keep theirs').click();
  await expectSent(page);
  expect(await post.stored()).toMatchObject({ title: 'Cutting tenons by hand', author: 'Sam' });
});

test('a pull leaves an open form alone, and saving it asks, so that the two can be combined', async ({
  page,
  stack,
}) => {
  const post = await postOnTablet(page, stack, 'Mitres');
  await button(page, 'Edit Mitres').click();
  const form = page.getByRole('dialog', { name: 'Edit Blog Post' });
  await field(form, 'Title').fill('My mitres');
  await post.onDesktop({ title: 'Their mitres' });
  await admin.pullNow(page);
  await expect(page.locator('tbody')).toContainText('Their mitres');
  await expect(field(form, 'Title')).toHaveValue('My mitres');
  await admin.save(form);

  await button(await onlyQuestion(page), 'Edit').click();
  expect((await post.stored()).title).toBe('Their mitres');
  await expect(form).toContainText('Their mitres');
  await field(form, 'Title').fill('Our mitres');
  await admin.save(form);
  await expect(status(page)).toHaveText('Live');
  expect((await post.stored()).title).toBe('Our mitres');
});

test('a post changed here and deleted there is restored with my change', async ({
  page,
  context,
  stack,
}) => {
  const post = await postOnTablet(page, stack, 'Rebates');
  await context.setOffline(true);
  await edit(page, 'Rebates', { Author: 'Noor' });
  await post.deleteOnDesktop();
  await context.setOffline(false);
  await button(await onlyQuestion(page), 'Restore it with my change').click();
  await expectSent(page);
  expect(await post.stored()).toMatchObject({ title: 'Rebates', author: 'Noor' });
});

test('photos for a category deleted elsewhere are kept, and move to another', async ({
  page,
  context,
  stack,
}) => {
  const [gone, other] = await add(stack, 'product_categories', [
    { category_name: 'Gazebos' },
    { category_name: 'Pergolas' },
  ]);
  await admin.signIn(page, stack);
  await context.setOffline(true);
  await admin.uploadToGallery(page, 'Gazebos', 2, await twoTone(90, 60).jpeg().toBuffer());
  await stack.service().from('product_categories').delete().eq('id', gone.id);
  await context.setOffline(false);

  const question = await onlyQuestion(page);
  await expect(question).toContainText('“Gazebos” was deleted by someone else');
  await expect(question.locator('img')).toHaveCount(2);
  await question.getByLabel('Or move the photos to').selectOption('Pergolas');
  await button(question, 'Move photos').click();
  await expectSent(page);
  const { data } = await stack
    .service()
    .from('product_gallery')
    .select()
    .eq('category_id', other.id);
  const files = await Promise.all(data.map(({ image_url }) => fetch(image_url)));
  expect(files.map(({ ok }) => ok)).toEqual([true, true]);
});
