import { addDays, todayInBahrain } from '@joinery/shared/text/dates';
import { screen, waitFor, within } from '@testing-library/dom';
import { afterAll, expect, test } from 'vitest';
import { noteServerTime } from '../../admin-pwa/src/data/store/server-time.ts';
import { totalText } from '../../admin-pwa/src/features/quotations/state.tsx';
import { insert } from '../support/backend.ts';
import * as app from './app.ts';
import {
  cleanUp,
  edit,
  enquiries,
  inDinars,
  moveTo,
  openAttention,
  openStored,
  plainText,
  pull,
  save,
  skirting,
  stored,
  type,
  update,
  wardrobe,
} from './quoting.ts';

const { service, press } = app;

afterAll(cleanUp);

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
  // The push reports the clash, and the form starts from the row that the next pull brings.
  const total = totalText({ ...quotation, lines: inDinars(wardrobe, skirting) });
  await waitFor(() => expect(document.querySelector('main').textContent).toContain(total));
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

test('an unsynced price is not shown as sent, or given the link of what another device sent', async () => {
  const { enquiry, quotation } = await openStored();
  await app.whilePushesAreLost(async () => {
    await edit();
    type('Price', '99');
    await save();
    await update('quotations', quotation.id, { sent_at: new Date().toISOString() });
    await update(enquiries, enquiry.id, { name: 'Renamed caller' });
    pull();
    await screen.findByText(/^Enquiry from .?Renamed caller/);
    screen.getByText(/^The customer cannot see a draft/);
    await press('Finish and send');
    await screen.findByText(/^The link is not ready/);
    expect(document.body.innerHTML).not.toContain(quotation.token);
  });
  await stored(enquiry).toMatchObject([
    { lines: [wardrobe] },
    { revision: 2, lines: [{ price: 99_000 }], sent_at: expect.any(String) },
  ]);
  await screen.findByText('Replaced');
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
