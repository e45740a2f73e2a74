import { protocol } from '@joinery/shared/sync/protocol';
import { expect, test, vi } from 'vitest';
import { forgetServerContent } from '../../admin-pwa/src/data/store/sign-out.ts';
import { refreshAttachments } from '../../admin-pwa/src/data/sync/attachments.ts';
import { backendForFile, insert } from '../support/backend.ts';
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
