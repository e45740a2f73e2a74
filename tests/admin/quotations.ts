import { derivedId } from '@joinery/shared/content/derived-id';
import { addDays, todayInBahrain } from '@joinery/shared/text/dates';
import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { afterAll, expect, test } from 'vitest';
import { noteServerTime } from '../../admin-pwa/src/data/store/server-time.ts';
import { insert } from '../support/backend.ts';
import * as app from './app.ts';

const { service, press } = app;
const enquiries = 'contact_form_submissions';
const patiently = { timeout: 30_000 };
const wardrobe = { description: 'Wardrobe', quantity: 3000, unit: 'each', price: 142_375 };
const skirting = { description: 'Skirting', quantity: 12_500, unit: 'm', price: 18_333 };
const inDinars = (...lines) => lines.map((line) => ({ ...line, currency: 'BHD' }));

const pull = () => dispatchEvent(new Event('online'));
const update = (table, id, values) =>
  service.from(table).update(values).eq('id', id).throwOnError();
const moveTo = (address) =>
  service
    .from('contact_info')
    .upsert({ id: derivedId('contact_info'), address })
    .throwOnError();
const input = (part, number = 1) =>
  document.querySelector(`[aria-label="${part}, line ${number}"]`);
const type = (part, value, number) => fireEvent.input(input(part, number), { target: { value } });
const choose = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const fill = (values) => app.fillIn(document.body, values);
const figures = () => [...document.querySelectorAll('[data-figure] dd')].map(plainText);
const plainText = ({ textContent }) => textContent.replaceAll('\u00a0', ' ');
const descriptions = () =>
  [...document.querySelectorAll('[data-field=lines] textarea')].map(({ value }) => value);
const formOpen = () => waitFor(() => expect(input('Price')).not.toBeNull());
const made = [];

function stored({ id }) {
  const read = () => service.from('quotations').select().eq('enquiry_id', id).order('revision');
  return expect.poll(async () => (await read()).data, patiently);
}

async function addEnquiry() {
  const enquiry = await insert(service, enquiries, { name: 'Test caller', phone: '3900 0000' });
  made.push(enquiry.id);
  pull();
  return enquiry;
}

async function startNew() {
  const enquiry = await addEnquiry();
  app.visit(`quotations?add=${crypto.randomUUID()}&for=${enquiry.id}`);
  await formOpen();
  return enquiry;
}

async function openStored(values = {}) {
  const enquiry = await addEnquiry();
  const row = { enquiry_id: enquiry.id, lines: inDinars(wardrobe), ...values };
  const quotation = await insert(service, 'quotations', row);
  pull();
  app.visit(`quotations?view=${quotation.id}`);
  await screen.findByText(quotation.reference, { selector: 'h3 bdi' });
  return { enquiry, quotation };
}

async function save() {
  await press('Save');
  await app.dialogClosed();
}

async function edit(button = 'Edit') {
  await press(button);
  await formOpen();
}

async function openAttention(headline) {
  const status = document.querySelector('header output button');
  await waitFor(() => expect(status.textContent).toMatch(/attention/));
  status.click();
  return (await screen.findByText(headline)).closest('[role=dialog]');
}

afterAll(async () => {
  await service.from(enquiries).delete().in('id', made).throwOnError();
  for (const table of ['quotation_items', 'quotation_defaults'])
    await service.from(table).delete().not('id', 'is', null).throwOnError();
});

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

test('sending freezes the company’s details once, offers the link only when synced, and editing revises', async () => {
  await moveTo('Old Road');
  const { enquiry, quotation } = await openStored();
  await screen.findAllByText(/Old Road/);
  await app.whileOffline(async () => {
    await press('Finish and send');
    app.queryButton('Finish and send')?.click();
    await screen.findByText(/^The link is not ready/);
    await screen.findByText('1 change waiting on this device');
    expect(document.body.innerHTML).not.toContain(quotation.token);
  });
  const { href } = (await screen.findByText('Send by WhatsApp')).closest('a');
  expect(href).toContain('wa.me/97339000000');
  screen.getByText(/^This revision has no email address/);
  expect(app.queryButton('Send by email')).toBeFalsy();
  expect(decodeURIComponent(href)).toContain(`/quotation#${quotation.token}`);
  const { data } = await service.from(enquiries).select().eq('id', enquiry.id).single();
  expect(data.status).toBe('quoted');

  await moveTo('New Road');
  pull();
  await edit('Edit as a new revision');
  type('Price', '150');
  await save();
  await screen.findAllByText(/New Road/);
  await press('Finish and send');
  await screen.findByText('Send by WhatsApp');
  await screen.findByText('Replaced');
  await press('Withdraw');
  await press(
    'Withdraw',
    (await screen.findByText(/This cannot be undone/)).closest('[role=dialog]'),
  );
  await screen.findByText(/^Withdrawn: /);
  expect(screen.queryByText('Send by WhatsApp')).toBeNull();
  const { reference } = quotation;
  await stored(enquiry).toMatchObject([
    { company: { address: 'Old Road' }, customer: { name: 'Test caller' }, lines: [wardrobe] },
    {
      reference,
      revision: 2,
      company: { address: 'New Road' },
      lines: [{ price: 150_000 }],
      withdrawn_at: expect.any(String),
    },
  ]);

  await app.dialogClosed();
  app.visit(`quotations?edit=${quotation.id}`);
  await screen.findByText(/^A newer revision has been sent/);
  await screen.findAllByText(/Old Road/);
});

test('a draft whose validity has run out is not sent, even from a page that was left open', async () => {
  const { enquiry } = await openStored({ valid_until: addDays(todayInBahrain(), 1) });
  await waitFor(() => expect(app.queryButton('Finish and send').disabled).toBe(false));
  noteServerTime(addDays(todayInBahrain(), 3));
  app.queryButton('Finish and send').click();
  noteServerTime(new Date().toISOString());
  await screen.findByText(/^Error saving: Its validity has run out/);
  await stored(enquiry).toMatchObject([{ sent_at: null }]);

  await openStored({ valid_until: addDays(todayInBahrain(), -1) });
  await screen.findByText(/^Its validity has run out/);
  expect(app.queryButton('Finish and send').disabled).toBe(true);
});

test('a sent revision’s History can only be read', async () => {
  const { quotation } = await openStored({ title: 'Oak' });
  await update('quotations', quotation.id, { title: 'Teak', sent_at: new Date().toISOString() });
  pull();
  await press('History');
  const history = (await screen.findByText('Oak', { selector: 'mark' })).closest('[role=dialog]');
  expect(within(history).getAllByRole('article')).toHaveLength(2);
  expect(within(history).queryByText('Restore this version')).toBeNull();
  app.visit('quotations');
  await app.dialogClosed();
});

test('History gives a saved item’s price in the currency that it had', async () => {
  const { id } = await insert(service, 'quotation_items', { description: 'Hinge', price: 1250 });
  await update('quotation_items', id, { price: 1300, currency: 'SAR' });
  pull();
  app.visit('saved-items');
  await press('History', await app.pressForDialog('Edit Hinge'));
  await waitFor(() =>
    expect(plainText(document.querySelector('article [aria-label=Price]'))).toMatch(
      /BHD 1\.250.*SAR 13\.00/,
    ),
  );
  app.visit('quotations');
  await app.dialogClosed();
});

test('an Arabic quotation’s link is mailed, and its WhatsApp words are Arabic', async () => {
  const customer = { name: 'سالم', email: 'salem@example.com' };
  await openStored({ language: 'ar', customer, sent_at: new Date().toISOString() });
  const { href } = (await screen.findByText('Send by WhatsApp')).closest('a');
  // With no phone, WhatsApp asks whom to send it to.
  expect(new URL(href).pathname).toBe('/');
  expect(new URL(href).searchParams.get('text')).toMatch(/^\p{Script=Arabic}/u);
  await press('Send by email');
  await screen.findByText('The link was emailed to salem@example.com.');
});

test('two devices’ lines are shown in words, and both can be kept', async () => {
  const { enquiry, quotation } = await openStored();
  await app.whileOffline(async () => {
    await edit();
    await update('quotations', quotation.id, { lines: inDinars(wardrobe, skirting) });
    await press('Add a line');
    type('Description', 'Door', 2);
    type('Price', '90', 2);
    await save();
  });
  const centre = await openAttention(/was changed in two places/);
  const side = (name) => plainText(within(centre).getByLabelText(name));
  expect(side('Mine')).toContain('Door: 1 × BHD 90.000');
  expect(side('Theirs')).toContain('Skirting: 12.5 m × BHD 18.333');
  await press('Edit', centre);
  await press('Add their lines too');
  await save();
  await stored(enquiry).toMatchObject([{ lines: [wardrobe, { description: 'Door' }, skirting] }]);
});

test('lines that another device changed are not sent unseen', async () => {
  const { enquiry, quotation } = await openStored();
  await app.whileOffline(async () => {
    await press('Finish and send');
    await screen.findByText(/^The link is not ready/);
    await update('quotations', quotation.id, { lines: inDinars(skirting) });
  });
  await stored(enquiry).toMatchObject([
    { lines: [skirting], sent_at: null },
    { lines: [wardrobe], sent_at: expect.any(String) },
  ]);
  await screen.findByText(/^Another revision was sent after this draft was begun/);
  expect(screen.queryByText('Send by WhatsApp')).toBeNull();
});

test('typing in a draft that another device then sends is saved as the next revision', async () => {
  const { enquiry, quotation } = await openStored();
  await edit();
  type('Price', '99');
  await screen.findByText(/^Its form holds changes/);
  await update('quotations', quotation.id, { sent_at: new Date().toISOString() });
  pull();
  await screen.findByText('Send by WhatsApp');
  await save();
  await stored(enquiry).toMatchObject([
    { lines: [wardrobe] },
    { revision: 2, lines: [{ price: 99_000 }], sent_at: null },
  ]);
});

test('sales deletes a draft, brings it back from Trash, and sends it', async () => {
  await moveTo('New Road');
  const { enquiry, quotation } = await openStored();
  const { reference } = quotation;
  await app.asRole('sales', async () => {
    app.visit('quotations');
    await press('Delete', await app.pressForDialog(`Delete ${reference}`));
    await app.dialogClosed();
    await stored(enquiry).toEqual([]);
    app.visit('trash');
    await press(`Restore ${reference} (Test caller)`);
    await stored(enquiry).toMatchObject([{ reference, lines: [wardrobe] }]);
    app.visit(`quotations?view=${quotation.id}`);
    await screen.findAllByText(/New Road/);
    await press('Finish and send');
    await screen.findByText('Send by WhatsApp');
    await stored(enquiry).toMatchObject([{ company: { address: 'New Road' } }]);
  });
});
