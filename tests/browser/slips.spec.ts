import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { alterPage } from '../support/open-app.ts';
import { add } from '../support/stack.ts';

const { button, field, openTab, status } = admin;

/** Makes the guard's half second last until another key is pressed, however slow the machine. */
function lengthenPause() {
  const startTimer = window.setTimeout;
  window.setTimeout = (callback, delay) => startTimer(callback, delay === 500 ? 1e9 : delay);
}

async function centreOf(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('a double tap is one action, but a control that stays put takes every tap', async ({
  page,
  context,
  stack,
}) => {
  const drafts = [1, 2, 3, 4, 5, 6, 7].map((n) => ({
    title: `Tap ${n}`,
    slug: `tap-${n}`,
    is_draft: true,
  }));
  await add(stack, 'blogs', drafts);
  await admin.signIn(page, stack);
  await openTab(page, 'Content Review');
  await context.setOffline(true);
  const approvals = page.getByRole('button', { name: /^Approve Tap/ });

  // A driver's click waits for the pause, and is not lost in it.
  for (const left of [6, 5]) {
    await approvals.first().click();
    await expect(approvals).toHaveCount(left);
  }

  await alterPage(page, lengthenPause);
  for (const [left, tap] of [
    [4, (spot) => page.touchscreen.tap(...spot)],
    [3, (spot) => page.mouse.dblclick(...spot)],
  ]) {
    // The driver scrolls while it waits for the pause, and a scrolled list shifts when a row leaves.
    const spot = await centreOf(approvals.first());
    await tap(spot);
    await expect(approvals).toHaveCount(left);
    await tap(spot);
    await page.keyboard.press('Shift');
  }
  await approvals.first().focus();
  await Promise.all([1, 2].map(() => page.keyboard.press('Enter')));
  await expect(approvals).toHaveCount(2);
  await expect(status(page)).toContainText('5 changes');

  await openTab(page, 'Blogs');
  const remove = button(page, 'Delete Tap 1');
  await page.mouse.dblclick(...(await centreOf(remove)));
  await page.mouse.dblclick(...(await centreOf(button(page.getByRole('dialog'), 'Delete'))));
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(status(page)).toContainText('6 changes');

  await page.keyboard.press('Shift');
  await button(page, 'Edit Tap 2').click();
  await page.keyboard.press('Shift');
  const bullets = await centreOf(button(page, 'Bullet list').first());
  for (const lists of [1, 0, 1]) {
    await page.touchscreen.tap(...bullets);
    await expect(field(page, 'Short Content').getByRole('list')).toHaveCount(lists);
  }
  await stack.service().from('blogs').delete().like('slug', 'tap-%');
});

test('each tab keeps its own typing, and a form that opens from a draft says so', async ({
  page: first,
  context,
  stack,
}) => {
  const [{ id }] = await add(stack, 'about_team', { name: 'Two Tabs', role: 'Joiner' });
  await admin.signIn(first, stack);
  const second = await context.newPage();
  const open = async (page) => {
    await page.goto(`${stack.siteUrl}/admin/about-team?edit=${id}`);
    await expect(field(page, 'Name')).toBeVisible();
  };
  const expectAfterReload = async (role) => {
    await first.reload();
    await expect(field(first, 'Role')).toHaveValue(role);
  };
  const discard = async (page, opener) => {
    await button(page, opener).click();
    await button(page.getByRole('dialog', { name: 'Discard changes' }), 'Discard').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };

  await Promise.all([open(first), open(second)]);
  await field(first, 'Role').fill('Foreman');
  await button(second, 'Cancel').click();
  await expect(button(second, 'Continue')).toBeVisible();
  await expectAfterReload('Foreman');
  await expect(first.getByRole('note')).toContainText('not saved');

  await field(first, 'Role').fill('Head foreman');
  await button(second, 'Continue').click();
  await field(second, 'Role').fill('Polisher');
  await expectAfterReload('Head foreman');
  await admin.save(second.getByRole('dialog'));
  await expectAfterReload('Head foreman');
  await discard(first, 'Discard');
  await expect(button(second, 'Continue')).toBeHidden();

  await openTab(first, 'Site Settings');
  const saved = await field(first, 'Second Phone').inputValue();
  await field(first, 'Second Phone').fill('1700 0999');
  await openTab(second, 'Site Settings');
  await expect(field(second, 'Second Phone')).toHaveValue('1700 0999');
  const cancelled = await field(second, 'Second Phone').elementHandle();
  await discard(second, 'Cancel');
  await expect(second.getByText('open in another tab')).toBeVisible();
  // The form opens again after the notice, and would take over the draft if the first tab had left.
  await cancelled.waitForElementState('hidden');
  await expect(field(second, 'Second Phone')).toHaveValue('1700 0999');
  await second.evaluate(() => navigator.locks.query().then(() => undefined));
  await openTab(first, 'Blogs');
  await openTab(first, 'Site Settings');
  await expect(field(first, 'Second Phone')).toHaveValue('1700 0999');
  await expect(first.getByRole('main').getByText('Not saved', { exact: true })).toBeVisible();
  await discard(first, 'Discard');
  for (const page of [first, second]) await expect(field(page, 'Second Phone')).toHaveValue(saved);
  await stack.service().from('about_team').delete().eq('id', id);
});

test('a second tap on Add, before its form is drawn, leaves no second form behind', async ({
  page,
  stack,
}) => {
  await admin.signIn(page, stack);
  await openTab(page, 'About Team');
  // These taps reach the button whatever covers it, as a finger's do on a slow tablet.
  const adding = page.locator('button', { hasText: 'Add New Team Member' });
  await adding.dispatchEvent('click');
  await adding.dispatchEvent('click');
  await button(page.getByRole('dialog'), 'Cancel').click();
  await expect(page).toHaveURL(/about-team$/);
});
