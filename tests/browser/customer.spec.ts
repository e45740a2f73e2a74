import { expectAccessible, expectNoSidewaysScroll } from '../support/accessibility.ts';
import { expect, test } from '../support/browser-test.ts';
import { sentQuotation } from '../support/sent-quotation.ts';

test.use({ viewport: { width: 390, height: 844 } });

test('a customer with a poor signal answers one quotation after another in one tab', async ({
  page,
  stack,
}) => {
  await using cleanUp = new AsyncDisposableStack();
  const service = stack.service();
  async function send(values) {
    const quotation = await sentQuotation(service, values);
    cleanUp.defer(() =>
      service.from('contact_form_submissions').delete().eq('id', quotation.enquiry_id),
    );
    return quotation;
  }
  const [wanted, unwanted] = [await send(), await send()];
  const expired = await send({ language: 'ar', valid_until: '2020-01-01' });
  const open = (fragment) => page.goto(`${stack.siteUrl}/quotation#${fragment}`);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const heading = (name) => page.getByRole('heading', { name });
  const status = page.getByRole('status');

  await open(wanted.token.slice(0, 30));
  await expect(status.getByText('This link is not complete').first()).toBeVisible();
  await expectAccessible(page);
  await open('0'.repeat(48));
  await expect(status.getByText('There is no quotation').first()).toBeVisible();
  await page.route('**/quotation/look', (route) => route.abort(), { times: 1 });
  await open(`${wanted.token}.`);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('main')).toContainText('685.821');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await button('Accept quotation').click();
  await expect(page.getByLabel('Your name')).toHaveAccessibleDescription('Please type your name.');
  await page.getByLabel('Your name').fill('Layla Hasan');
  const loseReply = (route) => route.fetch().then(() => route.abort());
  await page.route('**/quotation/accept', loseReply, { times: 1 });
  await button('Accept quotation').dblclick();
  await expect(page.getByRole('alert')).toContainText('We could not confirm your answer');
  await button('Accept quotation').click();
  await expect(heading('Quotation accepted')).toBeInViewport();
  await expect(page.getByLabel('Your name')).toHaveCount(0);

  await open(unwanted.token);
  await button('Decline').dblclick();
  await page.getByLabel('Your reason').fill('Too dear');
  await button('Decline quotation').click();
  await expect(heading('Quotation declined')).toBeInViewport();

  await page.goto(`${stack.siteUrl}/quotation%23${expired.token}`);
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(page.locator('.quotation-notice')).toContainText('2020');
  await expect(page.locator('form')).toHaveCount(0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});
