import { derivedId } from '@joinery/shared/content/derived-id';
import { addDays, todayInBahrain } from '@joinery/shared/text/dates';
import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { afterEach, expect, test } from 'vitest';
import { insert } from '../support/backend.ts';
import { enquiry } from '../support/enquiries.ts';
import { sentQuotation } from '../support/sent-quotation.ts';
import * as app from './app.ts';

const { service } = app;
const table = 'contact_form_submissions';
const stored = (from, match) =>
  expect.poll(async () => (await service.from(from).select().match(match).throwOnError()).data, {
    timeout: 30_000,
  });
const choose = (select, value) => fireEvent.change(select, { target: { value } });

function visit(address) {
  dispatchEvent(new Event('online'));
  app.visit(address);
}

async function opened({ id, reference }) {
  visit(`enquiries?edit=${id}`);
  return (await screen.findByText(`Enquiry ${reference}`, { selector: 'h2' })).closest(
    '[role=dialog]',
  );
}

afterEach(() => service.from(table).delete().not('id', 'is', null));

test('a call is taken down offline, beside the caller’s earlier enquiry', async () => {
  await insert(service, table, enquiry({ name: 'Old Customer', phone: '+973 3912 3456' }));
  visit('today');
  await screen.findByText('Old Customer');
  await app.whileOffline(async () => {
    screen.getByText('Add an enquiry').click();
    const dialog = (await screen.findByText('New note')).closest('[role=dialog]');
    await app.fillIn(dialog, { Name: 'أبو علي', 'New note': 'Six doors' });
    await app.press('Save', dialog);
    await within(dialog).findByText('Enter a phone number or an email address.');
    await app.fillIn(dialog, { Phone: '٣٩١٢٣٤٥٦' });
    await within(dialog).findByText('Old Customer');
    await app.press('Tomorrow', dialog);
    await app.press('Save', dialog);
    await app.dialogClosed();
  });
  const { userId } = JSON.parse(localStorage.getItem('admin-identity'));
  await stored(table, { name: 'أبو علي' }).toMatchObject([
    {
      reference: expect.stringMatching(/^Q-[2-9A-FXY]{8}$/),
      email: '',
      source: 'call',
      is_read: true,
      company_mail: null,
      visitor_mail: null,
      assignee_id: userId,
      follow_up_on: addDays(todayInBahrain(), 1),
    },
  ]);
  await stored('enquiry_notes', {}).toMatchObject([{ body: 'Six doors', added_by: userId }]);
});

test('a half-typed note is kept, a detail is corrected, and the search finds the note', async () => {
  const row = await insert(service, table, enquiry({ email: 'not an address' }));
  await app.fillIn(await opened(row), { 'New note': 'Wants iroko', Phone: '3600 0000' });
  visit('today');
  await screen.findByText('Enquiry, not saved yet');
  const dialog = await opened(row);
  expect(within(dialog).getByLabelText('New note').value).toBe('Wants iroko');
  choose(within(dialog).getByLabelText('Status'), 'contacted');
  await app.press('Save', dialog);
  await app.dialogClosed();
  await stored(table, { id: row.id }).toMatchObject([
    { name: row.name, phone: '3600 0000', status: 'contacted', replied_at: expect.any(String) },
  ]);

  const search = screen.getByLabelText('Search enquiries');
  fireEvent.input(search, { target: { value: 'teak' } });
  await screen.findByText('Nothing matches that search');
  fireEvent.input(search, { target: { value: 'iroko' } });
  await screen.findByText(row.name);

  await app.press('Delete note', await opened(row));
  const question = (await screen.findByText(/^Delete this note/)).closest('[role=dialog]');
  await app.press('Delete', question);
  await stored('enquiry_notes', {}).toEqual([]);
  visit('today');
});

test('an undated note keeps its box, and a half-added enquiry that now exists opens as that one', async () => {
  const id = crypto.randomUUID();
  visit(`enquiries?add=${id}`);
  const adding = (await screen.findByText('New note')).closest('[role=dialog]');
  await app.fillIn(adding, { 'New note': 'Wants teak' });
  visit('today');
  await screen.findByText('Enquiry, not saved yet');
  const row = await insert(service, table, enquiry({ id, name: 'Twice Taken', notes: 'Of old' }));
  dispatchEvent(new Event('online'));
  await screen.findByText('Twice Taken');

  const dialog = await opened(row);
  expect(within(dialog).getByLabelText('Notes').value).toBe('Of old');
  await app.press('Save', dialog);
  await app.dialogClosed();
  await stored('enquiry_notes', { enquiry_id: id }).toMatchObject([{ body: 'Wants teak' }]);
  visit('today');
});

test('what is due is on Today and in the inbox, and a removed assignee keeps their name', async () => {
  const account = { email: 'leaver@example.com', password: crypto.randomUUID() };
  const { id: leaver } = (await service.auth.admin.createUser(account)).data.user;
  await service.from('admins').insert({ user_id: leaver, role: 'sales' }).throwOnError();
  const add = (name, days, rest) =>
    insert(
      service,
      table,
      enquiry({ name, is_read: true, follow_up_on: addDays(todayInBahrain(), days), ...rest }),
    );
  await add('Due Now', 0);
  await add('Not Yet', 2);
  await add('Gone Cold', -1, { status: 'lost' });
  const late = await add('Long Late', -5, { assignee_id: leaver });
  await service.from('admins').delete().eq('user_id', leaver).throwOnError();

  visit('today');
  const panel = await screen.findByLabelText('Follow-ups', { selector: 'section' });
  const lines = (list) => [...list.querySelectorAll('li')].map(({ textContent }) => textContent);
  await waitFor(() =>
    expect(lines(panel)).toEqual([
      expect.stringMatching(/^Long Late Overdue since .*leaver@example\.com/),
      expect.stringMatching(/^Due Now Due today/),
    ]),
  );

  visit('enquiries?due');
  const inbox = await screen.findByLabelText('Enquiries', { selector: 'ul' });
  expect(lines(inbox)).toHaveLength(2);
  choose(screen.getByLabelText('Assignee'), leaver);
  await waitFor(() => expect(lines(inbox)).toEqual([expect.stringContaining('Long Late')]));
  const select = within(await opened(late)).getByLabelText('Assigned to');
  await within(select).findByText('leaver@example.com');
  await service.from(table).update({ assignee_id: null }).eq('id', late.id).throwOnError();
  await app.press('History');
  expect((await screen.findByLabelText('Before')).textContent).toContain('leaver@example.com');
  visit('today');
});

test('Today tells of quotations that were accepted or declined, and opens them', async () => {
  const { id: enquiry_id } = await insert(service, table, enquiry());
  const send = (name) => sentQuotation(service, { enquiry_id, customer: { name }, title: 'Doors' });
  const answer = ({ token }, values) =>
    service.rpc('answer_quotation', { request: { token, ...values } }).throwOnError();
  await send('Still Thinking');
  await answer(await send('Said No'), { answer: 'declined', note: 'Too dear' });
  await answer(await send('Said Yes'), { answer: 'accepted', name: 'Layla' });
  visit('today');

  const title = 'Quotations answered in the past week';
  const lines = () => [...document.querySelectorAll(`[aria-label="${title}"] a`)];
  await waitFor(() =>
    expect(lines().map(({ textContent }) => textContent)).toEqual([
      expect.stringMatching(/^Said Yes Accepted · Doors/),
      expect.stringMatching(/^Said No Declined · Doors/),
    ]),
  );
  lines()[1].click();
  await screen.findByText('Too dear');
  visit('today');
});

test('a tap on WhatsApp is the first reply, and a won job is asked for a review in its language', async () => {
  const defaults = {
    id: derivedId('quotation_defaults'),
    review_url: 'https://example.com/review',
  };
  await service.from('quotation_defaults').upsert(defaults).throwOnError();
  const row = await insert(service, table, enquiry({ language: 'ar' }));
  const dialog = await opened(row);
  expect(within(dialog).queryByText('Ask for a review')).toBeNull();
  const link = within(dialog).getByText('WhatsApp', { selector: 'a *' }).closest('a');
  link.addEventListener('click', (event) => event.preventDefault());
  link.click();
  await stored(table, { id: row.id }).toMatchObject([
    { status: 'new', replied_at: expect.any(String) },
  ]);

  await service.from(table).update({ status: 'won' }).eq('id', row.id);
  dispatchEvent(new Event('online'));
  const ask = (await within(dialog).findByText('Ask for a review')).closest('a');
  await waitFor(() =>
    expect(new URL(ask.href).searchParams.get('text')).toMatch(
      /\p{Script=Arabic}.*\nhttps:\/\/example\.com\/review$/u,
    ),
  );

  await service.from('quotation_defaults').delete().eq('id', defaults.id).throwOnError();
  dispatchEvent(new Event('online'));
  await waitFor(() => expect(dialog.querySelector('a[href*="%2Freview"]')).toBeNull());
  visit('today');
});
