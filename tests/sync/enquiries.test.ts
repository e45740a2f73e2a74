import { protocol } from '@joinery/shared/sync/protocol';
import { IDBFactory } from 'fake-indexeddb';
import { v7 as newId } from 'uuid';
import { expect, test, vi } from 'vitest';
import { copyName } from '../../admin-pwa/src/data/store/backup-copy.ts';
import { canReopen } from '../../admin-pwa/src/data/store/drafts.ts';
import { keepDraft } from '../../admin-pwa/src/data/store/kept-drafts.ts';
import { forgetServerContent } from '../../admin-pwa/src/data/store/sign-out.ts';
import { refreshAttachments } from '../../admin-pwa/src/data/sync/attachments.ts';
import { loadWork } from '../../admin-pwa/src/features/handover/load-work.ts';
import { openWork } from '../../admin-pwa/src/features/handover/open-work.ts';
import { saveWork } from '../../admin-pwa/src/features/handover/save-work.ts';
import { backendForFile, insert, readRow } from '../support/backend.ts';
import { createDevice, everythingOn } from '../support/device.ts';
import { enquiry, formOf, pdf, storedEnquiries } from '../support/enquiries.ts';

const backend = await backendForFile();
const table = 'contact_form_submissions';

async function syncWithFiles(device) {
  await device.sync();
  await refreshAttachments(device.store, device.transport);
}

async function enquiryOnTwoDevices() {
  const body = enquiry({ name: 'Private Person' });
  await backend.visitor.functions.invoke('send-contact-email', {
    body: formOf(body, ['plan.pdf', pdf()]),
  });
  const [{ id }] = await storedEnquiries(backend.service, body);
  const [tablet, desktop] = [createDevice(backend), createDevice(backend)];
  for (const device of [tablet, desktop]) await syncWithFiles(device);
  expect(await everythingOn(tablet)).toMatch(/A file.*Private Person|Private Person.*A file/);
  return { id, tablet, desktop };
}

test('deleting an enquiry erases it from the database, its history, Storage and every device', async () => {
  const { id, tablet, desktop } = await enquiryOnTwoDevices();
  await desktop.save(table, id, { notes: 'Private note' });
  await tablet.save(table, id, { notes: 'Private too' });
  await desktop.sync();
  await tablet.sync();
  expect(await tablet.questions()).toHaveLength(1);
  await tablet.save(table, id, { status: 'won' });

  await desktop.remove(table, id);
  for (const device of [desktop, tablet]) {
    await syncWithFiles(device);
    expect(await everythingOn(device)).not.toMatch(/Private|A file/);
    expect(await device.outbox()).toEqual({ flowing: [], parked: [] });
  }
  expect(await backend.query(`select from sync.log where data::text like '%Private%'`)).toEqual([]);
  expect(await backend.query(`select from storage.objects`)).toEqual([]);
  expect((await backend.admin.rpc('list_trash', { protocol })).data.entries).toEqual([]);
});

test('logging out leaves an unsent note, and nothing that the visitor sent', async () => {
  const { id, tablet } = await enquiryOnTwoDevices();
  await tablet.save(table, id, { notes: 'Ring on Sunday' });
  await forgetServerContent(tablet.store);
  expect(await everythingOn(tablet)).not.toMatch(/Private|example\.com|A file/);
  await tablet.sync();
  expect((await tablet.row(table, id)).notes).toBe('Ring on Sunday');
});

test('logging out removes a backup that a closed app left on the device', async () => {
  const indexedDB = new IDBFactory();
  const { store } = createDevice(backend);
  // This is where Dexie finds the browser's databases.
  store.constructor.dependencies.indexedDB = indexedDB;
  indexedDB.open(copyName).addEventListener('success', ({ target }) => target.result.close());
  await expect.poll(() => indexedDB.databases()).toHaveLength(1);
  await forgetServerContent(store);
  await expect.poll(() => indexedDB.databases()).toEqual([]);
});

test('a device does not keep asking for a file that never arrived', async () => {
  const file = { name: 'plan.pdf', type: 'application/pdf', bytes: 20 };
  const attachments = [{ ...file, isMissing: true }, file];
  const { id } = await insert(backend.service, table, enquiry({ attachments }));
  const tablet = createDevice(backend);
  const asked = vi.spyOn(tablet.transport, 'attachment');
  await syncWithFiles(tablet);
  await syncWithFiles(tablet);
  expect(asked.mock.calls.flat().filter((key) => key.startsWith(id))).toEqual([`${id}/1`]);
});

const addNote = (device, enquiry_id, values) =>
  device.save('enquiry_notes', newId(), { enquiry_id, ...values });

test('two people’s notes on one enquiry both arrive, and an unsent one goes when it is erased', async () => {
  const { id, tablet, desktop } = await enquiryOnTwoDevices();
  await addNote(tablet, id, { body: 'Measured' });
  await addNote(desktop, id, { body: 'Priced' });
  for (const device of [tablet, desktop, tablet]) await device.sync();
  expect(await tablet.questions()).toEqual([]);
  expect(await everythingOn(tablet)).toMatch(/Measured.*Priced|Priced.*Measured/);

  await desktop.remove(table, id);
  await desktop.sync();
  await addNote(tablet, id, { body: 'Too late' });
  await tablet.sync();
  expect(await everythingOn(tablet)).not.toMatch(/Measured|Priced|Too late/);
});

test('deleting a note erases its photo from Storage, and leaves the visitor’s file', async () => {
  const { id, tablet } = await enquiryOnTwoDevices();
  const file_key = (await tablet.addPhoto(`enquiries/${id}`)).split('/enquiries/')[1];
  await tablet.store.photos.toCollection().modify({ bucket: 'enquiries' });
  const note = await addNote(tablet, id, { file_key });
  const files = () => backend.query(`select name from storage.objects where name like '${id}/%'`);
  await syncWithFiles(tablet);
  expect(await files()).toHaveLength(2);

  await tablet.remove('enquiry_notes', note);
  await syncWithFiles(tablet);
  expect(await files()).toEqual([{ name: expect.stringMatching(/\/\d+$/) }]);
});

test('a refused note is not offered in a form, since none could open it', async () => {
  const { id, tablet } = await enquiryOnTwoDevices();
  await addNote(tablet, id, { body: 'x'.repeat(10_001) });
  await tablet.sync();
  const [question] = await tablet.questions();
  expect(canReopen(question, undefined)).toBe(false);
});

test('a call with its note, photo and quotation outlasts a logout, and is handed over whole', async () => {
  const [tablet, desktop] = [createDevice(backend), createDevice(backend)];
  const typed = { name: 'Abu Ali', phone: '3912 3456', subject: 'Stairs', source: 'call' };
  const id = await tablet.save(table, newId(), typed);
  const file_key = (await tablet.addPhoto(`enquiries/${id}`)).split('/enquiries/')[1];
  await tablet.store.photos.toCollection().modify({ bucket: 'enquiries' });
  await addNote(tablet, id, { body: 'Oak treads', file_key });
  await tablet.save('quotations', newId(), { enquiry_id: id, title: 'Staircase' });
  await forgetServerContent(tablet.store);

  await desktop.sync();
  const file = await saveWork(tablet.store, 'owner@example.com');
  await loadWork(desktop.store, await openWork(desktop.store, file, 'sales'));
  await desktop.sync();
  expect(await readRow(backend.service, table, id)).toMatchObject(typed);
  expect(await desktop.outbox()).toEqual({ flowing: [], parked: [] });
  expect(await desktop.store.attachments.get(file_key)).toBeDefined();

  const other = createDevice(backend);
  await syncWithFiles(other);
  expect(await everythingOn(other)).toMatch(/Oak treads.*Staircase/);
  expect(await other.store.attachments.get(file_key)).toBeDefined();
  expect((await backend.visitor.storage.from('enquiries').download(file_key)).data).toBeNull();
});

test('logging out leaves edits, and of the server’s rows only what those replace', async () => {
  const { id, tablet } = await enquiryOnTwoDevices();
  const quotation = await insert(backend.admin, 'quotations', {
    enquiry_id: id,
    customer: { name: 'Private Person' },
  });
  await tablet.sync();
  await tablet.save(table, id, { phone: '3600 0000' });
  await tablet.save('quotations', quotation.id, { title: 'Porch' });
  const forms = [
    { table, id, base: await tablet.row(table, id), values: { new_note: 'Half a note' } },
    { table: 'quotations', id: quotation.id, base: quotation, values: { terms: 'Half a term' } },
  ];
  for (const form of forms) await keepDraft(tablet.store, { ...form, isNew: false }, () => false);
  await forgetServerContent(tablet.store);
  expect(await everythingOn(tablet)).not.toMatch(/Private|example\.com/);
  expect(await everythingOn(tablet)).toMatch(/Half a note.*Half a term/);

  await tablet.sync();
  expect(await readRow(backend.service, table, id)).toMatchObject({ phone: '3600 0000' });
  expect(await readRow(backend.service, 'quotations', quotation.id)).toMatchObject({
    title: 'Porch',
  });
});
