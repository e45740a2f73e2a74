import { expectAccessible } from '../support/accessibility.ts';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { enquiry } from '../support/enquiries.ts';
import { setRole } from '../support/roles.ts';
import { add } from '../support/stack.ts';

const { button } = admin;

test('a narrowed role loses enquiries in every tab, and its kept work goes once it widens', async ({
  page,
  context,
  stack,
}) => {
  const table = 'contact_form_submissions';
  const [{ id }] = await add(stack, table, [enquiry({ name: 'Hidden Customer' })]);
  await admin.signIn(page, stack);
  const { userId } = await page.evaluate(() => JSON.parse(localStorage.getItem('admin-identity')));
  await using afterwards = new AsyncDisposableStack();
  afterwards.defer(() => stack.service().from(table).delete().eq('id', id));
  const other = await context.newPage();
  await admin.signIn(other, stack);
  await admin.openTab(other, 'Enquiries');
  await expect(other.getByText('Hidden Customer')).toBeVisible();

  await context.setOffline(true);
  await admin.addCategory(page, 'Arbours');
  await admin.openNewCategory(page, 'Trellises');
  await admin.expectKeptInDraft(page, { category_name: 'Trellises' });
  await setRole(stack.service(), userId, 'photos');
  await context.setOffline(false);
  {
    await using _narrowed = await admin.becomeRole(page, stack, 'photos');
    await expect(other.getByText('Hidden Customer')).toBeHidden();
    await button(page, '1 change needs attention').click();
    const kept = page.getByRole('list', { name: 'Your role does not allow these changes' });
    await expect(kept.getByRole('listitem')).toContainText(['Arbours', 'Trellises']);
    await expectAccessible(page, 'Work that the role does not allow');
    expect(await admin.storedCategory(stack, 'Arbours')).toBeNull();
  }

  await expect.poll(() => admin.storedCategory(stack, 'Arbours')).not.toBeNull();
  await expect(other.getByText('Hidden Customer')).toBeVisible();
  await expect(admin.field(page, 'Category Name')).toHaveValue('Trellises');
});
