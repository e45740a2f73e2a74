// What the database enforces for enquiries, notes and quotations, whoever writes them.
import { stateOf } from '@joinery/shared/sales/quotations/revisions';
import { protocol } from '@joinery/shared/sync/protocol';
import { addDays, todayInBahrain } from '@joinery/shared/text/dates';
import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { serverOf } from '../../admin-pwa/src/data/backend/server.ts';
import { restoreWithMine } from '../../admin-pwa/src/data/store/answers.ts';
import { forgetServerContent } from '../../admin-pwa/src/data/store/sign-out.ts';
import { backendForFile, insert, readRow } from '../support/backend.ts';
import { createDevice, everythingOn } from '../support/device.ts';
import { mutation, pusher } from '../support/mutations.ts';

const backend = await backendForFile();
const { admin, service, query } = backend;
const sales = await backend.newAccount({ role: 'sales' });
const enquiries = 'contact_form_submissions';

const line = (description = 'Oak door') => ({ description, quantity: 1000, unit: '', price: 9 });
const now = () => new Date().toISOString();
const caller = (values) => insert(admin, enquiries, { name: 'Amal', phone: '3900', ...values });
const draft = async (values) =>
  insert(admin, 'quotations', {
    enquiry_id: values?.enquiry_id ?? (await caller()).id,
    lines: [line()],
    ...values,
  });
const refusal = async (client, table, { id }, values) =>
  (await client.from(table).update(values).eq('id', id)).error?.message;
const accept = (row) =>
  refusal(service, 'quotations', row, { answer: 'accepted', answered_by: 'Amal' });
const revisions = ({ enquiry_id }) =>
  query(
    `select revision, lines #>> '{0,description}' as text, private.quotation_state(t) as state
     from public.quotations t where enquiry_id = $1 order by revision, text`,
    [enquiry_id],
  ).then((rows) => rows.map((row) => Object.values(row)));

async function twoDevices() {
  const devices = [createDevice(backend), createDevice(backend, sales.client)];
  await syncAll(...devices);
  return devices;
}

async function syncAll(...devices) {
  for (const device of devices) await device.sync();
  for (const device of devices) expect(await device.questions()).toEqual([]);
}

test('an enquiry needs only a name, and a phone or an email', async () => {
  expect(await caller({ email: null })).toMatchObject({ email: '', subject: '', source: null });
  await insert(admin, enquiries, { name: 'Amal', email: 'amal@example.com' });
  const { error } = await admin.from(enquiries).insert({ name: 'Amal' });
  expect(error.message).toBe('An enquiry needs a phone number or an email address');
  await expect(caller({ submitted_at: 'infinity' })).rejects.toThrow(/between the years/);
  const details = JSON.parse(`{"a": ${'['.repeat(200)}${']'.repeat(200)}}`);
  await expect(caller({ details })).rejects.toThrow(/too deeply/);
});

test('the first reply is the earliest, and two devices never conflict over it', async () => {
  const [{ id }, spam] = [await caller(), await caller()];
  const [tablet, desktop] = await twoDevices();
  await tablet.save(enquiries, id, { status: 'contacted' });
  await tablet.save(enquiries, id, { replied_at: '2026-03-02T00:00:00Z' });
  await desktop.save(enquiries, id, { replied_at: '2026-03-03T00:00:00Z' });
  await desktop.save(enquiries, spam.id, { status: 'spam' });
  await syncAll(tablet, desktop);
  expect((await desktop.row(enquiries, id)).replied_at).toMatch(/^2026-03-02/);
  expect((await desktop.row(enquiries, spam.id)).replied_at).toBeNull();
});

test('a note is its writer’s, and nobody else rewords it', async () => {
  const values = { enquiry_id: (await caller()).id, body: 'Rang', added_by: newId() };
  const note = await insert(sales.client, 'enquiry_notes', values);
  expect(note.added_by).toBe(sales.id);
  expect(await refusal(admin, 'enquiry_notes', note, { body: 'Lied' })).toMatch(/who wrote/);
  const change = (given) => refusal(sales.client, 'enquiry_notes', note, given);
  expect(await change({ file_key: `${newId()}/a.avif` })).toMatch(/file_key/);
  expect(await change({ body: 'Rang twice', added_by: newId() })).toBeUndefined();
  expect((await readRow(admin, 'enquiry_notes', note.id)).added_by).toBe(sales.id);
});

test('a quotation takes 200 lines of the right shape, and nothing else', async () => {
  const row = await draft({ lines: Array(200).fill(line()) });
  expect([row.reference, row.token]).toEqual([
    expect.stringMatching(/^QT-\w{8}$/),
    expect.stringMatching(/^[\da-f]{48}$/),
  ]);
  const odd = [{ price: 1.5 }, { price: -1 }, { quantity: '1' }, { quantity: 1e10 }, { unit: 4 }];
  for (const values of [
    { lines: Array(201).fill(line()) },
    { lines: Array(200).fill(line('a'.repeat(5000))) },
    ...[{}, [null], [[]], [line(null)]].map((lines) => ({ lines })),
    ...odd.map((part) => ({ lines: [{ ...line(), ...part }] })),
    { company: { name: { deep: 1 } } },
    { customer: [] },
    { token: 'guessable' },
    { vat_rate: 10_001 },
    { valid_until: 'infinity' },
    { withdrawn_at: now() },
  ])
    expect([values, await refusal(admin, 'quotations', row, values)]).toEqual([
      values,
      expect.any(String),
    ]);
});

test('a sent revision never changes, by any route', async () => {
  const row = await draft({ sent_at: now() });
  for (const client of [admin, service]) {
    for (const values of [{ lines: [] }, { sent_at: null }, { company: { name: 'Other' } }])
      expect(await refusal(client, 'quotations', row, values)).toMatch(/has been sent/);
    const { error } = await client.from('quotations').delete().eq('id', row.id);
    expect(error.message).toMatch(/Withdraw it instead/);
  }
  const pushed = ['update', 'restore', 'delete'].map((kind) =>
    mutation([{ kind, table: 'quotations', id: row.id, base: row, values: { lines: [] } }]),
  );
  expect(await pusher(admin).statuses(...pushed)).toEqual(Array(3).fill('refused'));
  expect(await readRow(admin, 'quotations', row.id)).toEqual(row);

  expect(await refusal(admin, 'quotations', row, { withdrawn_at: now() })).toBeUndefined();
  expect(await refusal(admin, 'quotations', row, { withdrawn_at: null })).toMatch(/undone/);

  await admin.from(enquiries).delete().eq('id', row.enquiry_id).throwOnError();
  await expect(draft({ token: row.token })).rejects.toThrow(/has been erased/);
});

test('only the function answers, once, and acceptance wins the enquiry', async () => {
  const row = await draft({ sent_at: now() });
  const enquiry = () => readRow(admin, enquiries, row.enquiry_id);
  expect(await enquiry()).toMatchObject({ status: 'quoted', replied_at: expect.any(String) });
  expect(await refusal(admin, 'quotations', row, { answer: 'accepted' })).toMatch(/the customer/);
  await expect(draft({ sent_at: now(), answer: 'accepted' })).rejects.toThrow(/the customer/);
  expect(await accept(row)).toBeUndefined();
  expect(await refusal(service, 'quotations', row, { answer: 'declined' })).toMatch(/already/);
  expect(await refusal(admin, 'quotations', row, { withdrawn_at: now() })).toMatch(/accepted/);
  await draft({ enquiry_id: row.enquiry_id, sent_at: now() });
  expect((await enquiry()).status).toBe('won');
});

test('the app and the database agree on each state', async () => {
  const today = todayInBahrain();
  const { id: enquiry_id } = await caller();
  const sent_at = now();
  const cases = [
    ['draft', { reference: 'A', revision: 3, sent_at: null }],
    ['sent', { reference: 'A', revision: 2, valid_until: today }],
    ['replaced', { reference: 'A', revision: 2, sent_at: '2026-01-01T00:00:00Z' }],
    ['accepted', { reference: 'A', answer: 'accepted' }],
    ['expired', { valid_until: addDays(today, -1) }],
    ['declined', { answer: 'declined' }],
    ['withdrawn', { reference: 'B', revision: 2, withdrawn_at: sent_at }],
    ['replaced', { reference: 'B' }],
  ];
  const rows = [];
  for (const [, values] of cases)
    rows.push(await insert(service, 'quotations', { enquiry_id, sent_at, ...values }));
  for (const [index, row] of rows.entries()) {
    const [{ state }] = await query(
      'select private.quotation_state(t) as state from public.quotations t where id = $1',
      [row.id],
    );
    expect([state, stateOf(row, rows, today)]).toEqual(Array(2).fill(cases[index][0]));
  }
});

test('a device does not conflict with its own sending, and its "quoted" does not undo "won"', async () => {
  const [lost, won] = [await draft(), await draft({ sent_at: now() })];
  await refusal(admin, enquiries, { id: won.enquiry_id }, { status: 'contacted' });
  const [tablet] = await twoDevices();
  await tablet.save('quotations', lost.id, { sent_at: now() });
  await tablet.save(enquiries, lost.enquiry_id, { status: 'lost' });
  await tablet.save(enquiries, won.enquiry_id, { status: 'quoted' });
  await accept(won);
  await syncAll(tablet);
  expect((await tablet.row(enquiries, lost.enquiry_id)).status).toBe('lost');
  expect((await tablet.row(enquiries, won.enquiry_id)).status).toBe('won');
});

test('edits of a draft that another device has sent become the next revision', async () => {
  const row = await draft();
  const [tablet, desktop] = await twoDevices();
  await tablet.save('quotations', row.id, { sent_at: now() });
  await desktop.save('quotations', row.id, { lines: [line('Ash')] });
  await desktop.save('quotations', row.id, { lines: [line('Teak')] });
  await syncAll(tablet, desktop);
  expect(await revisions(row)).toEqual([
    [1, 'Oak door', 'sent'],
    [2, 'Teak', 'draft'],
  ]);
});

test('what is sent is what the sender saw, and sending twice sends once', async () => {
  const [changed, same] = [await draft(), await draft()];
  const [tablet, desktop] = await twoDevices();
  await tablet.save('quotations', changed.id, { lines: [line('Ash')] });
  await tablet.save('quotations', same.id, { sent_at: '2026-03-02T00:00:00Z' });
  for (const { id } of [changed, same]) await desktop.save('quotations', id, { sent_at: now() });
  await syncAll(tablet, desktop);
  expect(await revisions(changed)).toEqual([
    [1, 'Ash', 'draft'],
    [2, 'Oak door', 'sent'],
  ]);
  expect(await revisions(same)).toEqual([[1, 'Oak door', 'sent']]);
});

test.each([{ valid_until: '2999-01-01' }, { customer: { name: 'Other' } }])(
  'another device’s change of %o is not sent unseen',
  async (change) => {
    const row = await draft({ valid_until: '2998-01-01', customer: { name: 'Amal' } });
    const [tablet] = await twoDevices();
    await tablet.save('quotations', row.id, { sent_at: now(), customer: row.customer });
    await refusal(admin, 'quotations', row, change);
    await syncAll(tablet);
    const { data } = await admin.from('quotations').select().eq('enquiry_id', row.enquiry_id);
    expect(data.filter(({ sent_at }) => sent_at)).toMatchObject([
      { valid_until: row.valid_until, customer: row.customer },
    ]);
  },
);

test('a draft that was changed and deleted meanwhile is sent as its sender saw it', async () => {
  const row = await draft();
  const [tablet] = await twoDevices();
  await tablet.save('quotations', row.id, { sent_at: now() });
  await refusal(admin, 'quotations', row, { lines: [line('Ash')] });
  await admin.from('quotations').delete().eq('id', row.id).throwOnError();
  await tablet.sync();
  await restoreWithMine(tablet.store, (await tablet.questions())[0]);
  await syncAll(tablet);
  expect(await revisions(row)).toEqual([[1, 'Oak door', 'sent']]);
});

test('after a logout, a sending is still what its sender saw, and an edit is still kept', async () => {
  const [changed, sent, unanswered] = [await draft(), await draft(), await draft()];
  const [tablet] = await twoDevices();
  await tablet.save('quotations', unanswered.id, { title: 'Porch' });
  tablet.network.fault = () => 'lose reply';
  await expect(tablet.sync()).rejects.toThrow(Error);
  tablet.network.fault = () => undefined;
  await tablet.save('quotations', changed.id, { sent_at: now() });
  await tablet.save('quotations', sent.id, { lines: [line('Teak')] });
  await forgetServerContent(tablet.store);
  await refusal(admin, 'quotations', changed, { lines: [line('Ash')] });
  await refusal(admin, 'quotations', sent, { sent_at: now() });
  await syncAll(tablet);
  expect(await revisions(changed)).toEqual([
    [1, 'Ash', 'draft'],
    [2, 'Oak door', 'sent'],
  ]);
  expect(await revisions(sent)).toEqual([
    [1, 'Oak door', 'sent'],
    [2, 'Teak', 'draft'],
  ]);
});

test('sales delete a draft for good, with no pictures left to follow', async () => {
  const { id } = await draft();
  await admin.from('quotations').delete().eq('id', id).throwOnError();
  const { connection, transport } = createDevice(backend, sales.client);
  const server = serverOf(connection, transport);
  const [entry] = (await server.trash()).entries;
  expect(await server.deleteForGood(entry, entry.version)).toBe(true);
  expect((await server.trash()).entries).toEqual([]);
});

test('sales bring a draft back from Trash, and read its History', async () => {
  const row = await draft();
  const { client } = sales;
  await client.from('quotations').delete().eq('id', row.id).throwOnError();
  const [entry] = (await client.rpc('list_trash', { protocol })).data.entries;
  await pusher(client).push(
    mutation([{ kind: 'restore', table: 'quotations', id: entry.id, base: entry.data }]),
  );
  expect(await readRow(client, 'quotations', row.id)).toEqual(row);
  const request = { rows: [{ table: 'quotations', id: row.id }] };
  expect((await client.rpc('record_history', { protocol, request })).data.entries).toHaveLength(3);
});

test('erasing an enquiry erases its notes and quotations everywhere, and no late push brings any back', async () => {
  const { id: enquiry_id } = await caller({ name: 'Private' });
  const own = { enquiry_id, lines: [line('Private')] };
  const [open, trashed] = [await draft(own), await draft(own)];
  await draft({ ...own, sent_at: now() });
  await admin.from('quotations').delete().eq('id', trashed.id).throwOnError();
  const [tablet, desktop] = await twoDevices();
  await insert(admin, 'enquiry_notes', { enquiry_id, body: 'Private, and unseen' });

  await tablet.save('enquiry_notes', newId(), { enquiry_id, body: 'Private' });
  await tablet.save('quotations', newId(), own);
  await tablet.save('quotations', open.id, { title: 'Private' });
  await desktop.remove(enquiries, enquiry_id);
  await syncAll(desktop, tablet);
  const late = { kind: 'restore', table: 'quotations', id: trashed.id, base: trashed };
  expect(await pusher(admin).statuses(mutation([late]))).toEqual(['applied']);

  for (const device of [tablet, desktop]) expect(await everythingOn(device)).not.toMatch(/Private/);
  expect(await query(`select from sync.log where data::text like '%Private%'`)).toEqual([]);
  expect((await admin.rpc('list_trash', { protocol })).data.entries).toEqual([]);
});
