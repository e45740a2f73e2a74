import { quotationLink } from '@joinery/shared/sales/quotations/link';
import { expect, test } from '../support/browser-test.ts';
import { longQuotation } from '../support/long-quotation.ts';
import { twoTone } from '../support/photos.ts';
import { sentQuotation } from '../support/sent-quotation.ts';

/** Runs in the page. The sheets are in a closed shadow root, which a test could not measure. */
function openShadowRoots() {
  const { value: attach } = Object.getOwnPropertyDescriptor(Element.prototype, 'attachShadow');
  Element.prototype.attachShadow = function () {
    return attach.call(this, { mode: 'open' });
  };
}

test('a long Arabic quotation is printed on numbered sheets, with nothing lost', async ({
  page,
  stack,
}) => {
  const service = stack.service();
  const [logos, key] = [service.storage.from('logos'), `${crypto.randomUUID()}.png`];
  await logos.upload(key, await twoTone(90, 30).png().toBuffer(), { contentType: 'image/png' });
  const { company, ...values } = longQuotation('ar');
  const quotation = await sentQuotation(service, {
    ...values,
    company: { ...company, logo_url: logos.getPublicUrl(key).data.publicUrl },
  });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.addInitScript(openShadowRoots);
  await page.goto(quotationLink(stack.siteUrl, quotation.token));
  const sheets = page.locator('.q-sheet');
  await expect(sheets.locator('img')).toHaveJSProperty('naturalWidth', 90);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body > :visible')).toHaveClass(['quotation-sheets']);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  const count = pdf.match(/\/Type \/Page\b/g).length;
  expect(count).toBeGreaterThan(3);
  await expect(sheets.locator('[data-page]')).toHaveText(
    Array.from({ length: count }, (_, index) => `الصفحة ${index + 1} من ${count}`),
  );
  await expect(sheets.locator('thead')).toHaveCount(count);
  await expect(sheets.locator('.q-totals')).toHaveCount(1);
  await expect(sheets.last().locator('.q-totals')).toContainText('18,704.208');

  const overflows = await sheets
    .locator('.q-body')
    .evaluateAll((bodies) => bodies.filter((body) => body.scrollHeight > body.clientHeight).length);
  expect(overflows).toBe(0);
  const printed = await sheets.locator('td.q-description').allTextContents();
  expect(printed.length).toBeGreaterThan(60);
  const letters = (texts) => texts.join('').replace(/\s/g, '');
  expect(letters(printed)).toBe(letters(quotation.lines.map((line) => line.description)));

  await service
    .from('contact_form_submissions')
    .delete()
    .eq('id', quotation.enquiry_id)
    .throwOnError();
});
