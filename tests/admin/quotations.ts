import { addDays, todayInBahrain } from '@joinery/shared/text/dates';
import { fireEvent, screen, waitFor } from '@testing-library/dom';
import { afterAll, expect, test } from 'vitest';
import { navigate } from '../../admin-pwa/src/ui/router.tsx';
import * as app from './app.ts';
import {
  choose,
  cleanUp,
  descriptions,
  edit,
  figures,
  fill,
  formOpen,
  input,
  openStored,
  patiently,
  plainText,
  save,
  skirting,
  startNew,
  stored,
  type,
  wardrobe,
} from './quoting.ts';

const { service, press } = app;

afterAll(cleanUp);

test('the defaults start a quotation, whose totals are exact and whose terms follow its language', async () => {
  app.visit('quotation-defaults');
  await fill({ 'Days valid': '١٤', Terms: 'Half down', 'Terms (Arabic)': 'النصف مقدمًا' });
  await press('Save');
  const defaults = async () => (await service.from('quotation_defaults').select()).data;
  await expect.poll(defaults, patiently).toMatchObject([{ validity_days: 14, terms: 'Half down' }]);
  const enquiry = await startNew();

  await app.whileOffline(async () => {
    type('Description', 'Wardrobe');
    type('Quantity', '3');
    type('Unit', 'each');
    type('Price', 'BD 142.375');
    await press('Add a line');
    expect(document.activeElement).toBe(input('Description', 2));
    type('Description', 'Skirting', 2);
    type('Quantity', '١٢٫٥', 2);
    type('Unit', 'm', 2);
    type('Price', '18.333', 2);
    await press('Add a line');
    await fill({ 'Discount (%)': '5' });
    const amounts = ['656.288', '32.814', '62.347', '685.821', '342.911'];
    await waitFor(() => expect(figures()).toEqual(amounts.map((amount) => `BHD ${amount}`)));
    expect(plainText(input('Price', 2).closest('li'))).toContain('BHD 229.163');
    expect(screen.getByLabelText('Terms').value).toBe('Half down');
    await waitFor(() => expect(screen.getByLabelText('Language').disabled).toBe(false));
    choose('Language', 'ar');
    await save();
    await screen.findByText(/^The customer cannot see a draft/);
  });
  await stored(enquiry).toMatchObject([
    {
      lines: [wardrobe, skirting],
      discount_rate: 500,
      vat_rate: 1000,
      deposit_rate: 5000,
      valid_until: addDays(todayInBahrain(), 14),
      terms: 'النصف مقدمًا',
      sent_at: null,
    },
  ]);
});

test('Arabic digits are typed key by key, and a questioned number is kept as it was typed', async () => {
  const enquiry = await startNew();
  const address = location.search;
  type('Description', 'Shelf');
  type('Quantity', '');
  for (const key of '١٢') type('Quantity', input('Quantity').value + key);
  type('Price', '1,250');
  await press('Save');
  await screen.findByText(/Do you mean 1250 or 1\.250\?/);
  expect(figures()[0]).toBe('—');
  await waitFor(() => expect(document.activeElement).toBe(input('Price')));

  app.visit('quotations');
  await screen.findByText(/and have not saved it yet/);
  app.visit(`quotations${address}`);
  await formOpen();
  expect([input('Quantity').value, input('Price').value]).toEqual(['١٢', '1,250']);
  type('Price', '1.2505');
  await press('Save');
  await screen.findByText(/at most three decimals/);
  type('Price', '1,250.500');
  await save();
  await stored(enquiry).toMatchObject([{ lines: [{ quantity: 12_000, price: 1_250_500 }] }]);
});

test('a change of currency asks, converts nothing, and a VAT of 0% stays 0%', async () => {
  const { enquiry } = await openStored({ vat_rate: 1000 });
  await edit();
  choose('Currency', 'SAR');
  await screen.findByText(/^Prices are not converted/);
  await press('Change');
  await screen.findByText(/This amount is in dinars/);
  expect(input('Price').value).toBe('BHD 142.375');
  await press('Save');
  await screen.findByText('A line needs correcting.');
  choose('Currency', 'BHD');
  await waitFor(() => expect(input('Price').value).toBe('142.375'));

  type('Price', '');
  choose('Currency', 'SAR');
  type('Quantity', '500');
  type('Price', '38.50');
  await fill({ 'VAT (%)': '0' });
  await waitFor(() => expect(figures()[3]).toBe('SAR 19,250.00'));
  await save();
  await stored(enquiry).toMatchObject([{ currency: 'SAR', vat_rate: 0, lines: [{ price: 3850 }] }]);
  await edit();
  expect(screen.getByLabelText('VAT (%)').value).toBe('0');
  await press('Cancel');
  await app.dialogClosed();
});

test('prices that a merge left under another currency are questioned, and cannot be sent', async () => {
  await openStored({ currency: 'SAR' });
  await screen.findByText(/^Its currency and its prices were changed on different devices/);
  expect(app.queryButton('Finish and send').disabled).toBe(true);
  await edit();
  expect(input('Price').value).toBe('BHD 142.375');
  await press('Cancel');
  await app.dialogClosed();
});

test('last year’s quotation starts one that is valid from today, and lines are kept, moved and removed', async () => {
  const { quotation: old } = await openStored({
    title: 'Old majlis',
    lines: [wardrobe, skirting],
    valid_until: addDays(todayInBahrain(), -335),
    sent_at: addDays(todayInBahrain(), -365),
  });
  await screen.findByText(/^It was valid until/);
  const enquiry = await startNew();
  const { value: validUntil } = screen.getByLabelText('Valid until');
  await press('Start from an earlier quotation');
  (await screen.findByText('Old majlis')).click();
  await waitFor(() => expect(descriptions()).toEqual(['Wardrobe', 'Skirting']));

  await press('Keep line 2 as a saved item');
  await screen.findByText('The line is now a saved item');
  await press('Remove line 1');
  await waitFor(() => expect(descriptions()).toEqual(['Skirting']));
  await press('Undo');
  await waitFor(() => expect(descriptions()).toEqual(['Wardrobe', 'Skirting']));
  await press('Add a saved item');
  (await screen.findByText('Skirting', { selector: 'button bdi' })).click();
  await press('Move line 3');
  await press('To the top');
  await waitFor(() => expect(descriptions()).toEqual(['Skirting', 'Wardrobe', 'Skirting']));
  await save();

  expect(validUntil > todayInBahrain()).toBe(true);
  await stored(enquiry).toMatchObject([
    {
      title: 'Old majlis',
      valid_until: validUntil,
      reference: expect.not.stringContaining(old.reference),
      lines: [{ ...skirting, quantity: 1000 }, wardrobe, skirting],
    },
  ]);
});

test('Back from a quotation returns to the list as it was searched', async () => {
  const [other, { quotation }] = [await openStored(), await openStored()];
  navigate('/admin/quotations');
  const { href } = location;
  const listVisit = history.state;
  await screen.findByText(other.quotation.reference, { selector: 'td bdi' });
  fireEvent.input(screen.getByPlaceholderText('Search'), {
    target: { value: quotation.reference },
  });
  await waitFor(() => expect(screen.queryByText(other.quotation.reference)).toBeNull());
  screen.getByText(quotation.reference).click();
  await screen.findByText(quotation.reference, { selector: 'h3 bdi' });

  history.replaceState(listVisit, '', href);
  dispatchEvent(new PopStateEvent('popstate'));
  await screen.findByText(quotation.reference, { selector: 'td bdi' });
  expect(screen.getByPlaceholderText('Search').value).toBe(quotation.reference);
  expect(screen.queryByText(other.quotation.reference)).toBeNull();
});
