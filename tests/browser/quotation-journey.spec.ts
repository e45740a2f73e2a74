import { expectAccessible } from '../support/accessibility.ts';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';

const { button, field, fillIn, openTab } = admin;
const enquiries = 'contact_form_submissions';

test.afterEach(({ stack }) => stack.service().from(enquiries).delete().not('id', 'is', null));

test('a call is quoted offline, accepted on a phone, won and reported', async ({
  page,
  context,
  browser,
  stack,
}) => {
  await admin.signIn(page, stack);
  await context.setOffline(true);
  await openTab(page, 'Enquiries');
  await page.getByText('Add an enquiry').click();
  const adding = page.getByRole('dialog', { name: 'Add an enquiry' });
  await fillIn(adding, { Name: 'Test caller', Phone: '3900 0000' });
  await admin.save(adding);
  await page.getByRole('button', { name: 'Test caller' }).click();
  await button(page, 'Write a quotation').click();

  const form = page.getByRole('dialog', { name: 'Write a quotation' });
  await fillIn(form, {
    'Description, line 1': 'Wardrobe',
    'Quantity, line 1': '3',
    'Price, line 1': 'BD 142.375',
  });
  await button(form, 'Add a line').click();
  await page.keyboard.type('Skirting');
  await page.keyboard.press('Tab');
  await page.keyboard.type('١٢٫٥');
  await fillIn(form, { 'Price, line 2': '18.333', 'Discount (%)': '5' });
  await expect(form.getByRole('region', { name: 'Totals' })).toContainText('685.821');
  await button(form, 'Move line 2').hover();
  await page.mouse.down();
  const above = await button(form, 'Move line 1').boundingBox();
  await page.mouse.move(above.x, above.y, { steps: 5 });
  await expect(page.getByText('At position 1 of 2')).toBeAttached();
  await page.mouse.up();
  await expect(field(form, 'Description, line 1')).toHaveValue('Skirting');
  await expectAccessible(page, 'A quotation’s form');
  await admin.save(form);
  await expect(page.getByRole('main')).toContainText('342.911');
  await button(page, 'Finish and send').dblclick();
  await expect(page.getByText('The link is not ready')).toBeVisible();

  await context.setOffline(false);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(field(page, 'Customer’s link')).toHaveValue(link);
  await using phone = await browser.newContext({ viewport: { width: 390, height: 800 } });
  const customer = await phone.newPage();
  await customer.goto(link);
  await expect(customer.getByRole('main')).toContainText('685.821');
  await customer.getByLabel('Your name').fill('Test signer');
  await button(customer, 'Accept quotation').click();
  await expect(customer.getByRole('heading', { name: 'Quotation accepted' })).toBeVisible();

  await admin.pullNow(page);
  await expect(page.getByText(/^Accepted by Test signer/)).toBeVisible();
  await page.getByRole('link', { name: 'Enquiry from Test caller' }).click();
  const enquiry = page.getByRole('dialog');
  await expect(enquiry.getByLabel('Status')).toHaveValue('won');
  await expect(enquiry.getByRole('link', { name: /^QT-.*685\.821.*Accepted/ })).toBeVisible();
  await button(enquiry, 'Cancel').click();
  await openTab(page, 'Report');
  await expect(page.getByRole('main')).toContainText('685.821');
});
