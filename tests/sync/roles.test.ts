import { protocol } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import { expect, test, vi } from 'vitest';
import { letGo } from '../../admin-pwa/src/data/store/answers.ts';
import { keepDraft } from '../../admin-pwa/src/data/store/kept-drafts.ts';
import { refreshAttachments } from '../../admin-pwa/src/data/sync/attachments.ts';
import { pullChanges } from '../../admin-pwa/src/data/sync/pull.ts';
import { checkBuckets } from '../../admin-pwa/src/data/sync/upload.ts';
import { loadWork } from '../../admin-pwa/src/features/handover/load-work.ts';
import { openWork } from '../../admin-pwa/src/features/handover/open-work.ts';
import { saveWork } from '../../admin-pwa/src/features/handover/save-work.ts';
import { backendForFile, insert, readRow } from '../support/backend.ts';
import { createDevice, everythingOn } from '../support/device.ts';
import { enquiry, formOf, pdf, storedEnquiries } from '../support/enquiries.ts';

const backend = await backendForFile();
const enquiries = 'contact_form_submissions';
const worker = await backend.newAccount({ role: 'sales' });
const owner = createDevice(backend);
await backend.query(`update private.people set name = 'Noor' where id = $1`, [worker.id]);

const become = (role) =>
  backend.query('update public.admins set role = $1 where user_id = $2', [role, worker.id]);
const pull = async (since, { client } = worker) =>
  (await client.rpc('sync_pull', { protocol, since }).throwOnError()).data;
const fetchFiles = ({ store, transport }) => refreshAttachments(store, transport);

async function deviceOf(role) {
  await become(role);
  const device = createDevice(backend, worker.client);
  await device.sync();
  return device;
}

async function receiveEnquiry() {
  const body = enquiry({ name: 'Private Person' });
  const form = formOf(body, ['plan.pdf', pdf()]);
  await backend.visitor.functions.invoke('send-contact-email', { body: form });
  return (await storedEnquiries(backend.service, body))[0].id;
}

test('an editor hears nothing of an enquiry, and passes hidden rows once', async () => {
  await become('editor');
  await insert(backend.admin, 'about_team', { name: 'First' });
  const before = await pull();
  await backend.query(
    `insert into public.${enquiries} (name, email, phone, subject, message)
     select 'Private', 'sam@example.com', '3900 0000', 'Doors', n from generate_series(1, 600) n`,
  );
  await backend.query(`delete from public.${enquiries}`);
  const [{ end }] = await backend.query('select max(version)::integer as end from sync.log');
  const after = await pull(before.cursor);
  expect(after).toMatchObject({ changes: [], more: false, cursor: { version: end }, people: null });
  expect(JSON.stringify(await pull())).not.toContain(enquiries);
  await become('sales');
  expect(await pull(after.cursor)).toMatchObject({ reset: true, role: 'sales', more: true });
});

test('a pull records its time once a minute, and works even if it cannot', async () => {
  const setTime = (ago) =>
    backend.query('update private.people set last_synced_at = now() - $1::interval', [ago]);
  const timeOf = () => backend.query('select last_synced_at from private.people order by id');
  for (const [ago, isWritten] of [
    ['2 seconds', false],
    ['61 seconds', true],
  ]) {
    await setTime(ago);
    const before = JSON.stringify(await timeOf());
    await pull();
    expect(JSON.stringify(await timeOf()) !== before).toBe(isWritten);
  }
  await setTime('1 hour');
  await backend.query('alter table private.people add constraint stuck check (false) not valid');
  expect(await pull()).toHaveProperty('changes');
  await backend.query('alter table private.people drop constraint stuck');
});

test('the workshop is told only of itself, and an owner of everyone', async () => {
  await become('photos');
  const noor = { id: worker.id, name: 'Noor', role: 'photos' };
  expect((await pull()).people).toEqual([noor]);
  const { cursor, people } = await pull(undefined, { client: backend.admin });
  expect(people).toContainEqual(noor);
  await become('sales');
  const later = await pull(cursor, { client: backend.admin });
  expect(later.people).toContainEqual({ ...noor, role: 'sales' });
});

test('narrowing drops enquiries and keeps the work on them, which widening sends', async () => {
  const [disputed, noted] = [await receiveEnquiry(), await receiveEnquiry()];
  await backend.service.from(enquiries).update({ notes: 'Private note' }).eq('id', noted);
  const tablet = await deviceOf('sales');
  await fetchFiles(tablet);
  await tablet.save(enquiries, disputed, { notes: 'Ring on Sunday' });
  await backend.admin.from(enquiries).update({ notes: 'Private too' }).eq('id', disputed);
  await tablet.sync();
  await tablet.save(enquiries, noted, { status: 'won' });
  const form = { table: enquiries, id: noted, isNew: false, values: { is_read: true } };
  const base = { notes: 'Private note', is_read: false };
  await keepDraft(tablet.store, { ...form, base }, () => false);
  expect(await everythingOn(tablet)).toMatch(/A file/);

  await become('editor');
  await pullChanges(tablet.store, tablet.transport);
  expect(await everythingOn(tablet)).not.toMatch(/Private|A file/);
  await tablet.sync();
  expect(await tablet.questions()).toMatchObject([{ kind: 'refused' }, { kind: 'refused' }]);
  tablet.network.requests.length = 0;
  await fetchFiles(tablet);
  expect(tablet.network.requests).toEqual([]);

  await become('sales');
  await tablet.sync();
  await tablet.sync();
  expect(await readRow(backend.admin, enquiries, noted)).toMatchObject({ status: 'won' });
  expect(await tablet.questions()).toMatchObject([{ kind: 'disputed' }]);
  expect(await tablet.store.drafts.toArray()).toMatchObject([{ ...form, base }]);
});

test('a file that arrives after the role has narrowed is not kept', async () => {
  await receiveEnquiry();
  const tablet = await deviceOf('sales');
  const asked = vi.spyOn(tablet.transport, 'attachment').mockImplementation(async () => {
    await become('editor');
    await tablet.sync();
    return new ArrayBuffer(1);
  });
  await fetchFiles(tablet);
  expect(asked).toHaveBeenCalledOnce();
  expect(await tablet.store.attachments.count()).toBe(0);
});

test('a photo that the role may not upload is kept, holds up nothing, and can go to an owner', async () => {
  const { id: category_id } = await insert(backend.admin, 'product_categories', {
    category_name: 'Doors',
  });
  const tablet = await deviceOf('editor');
  await tablet.save('about_team', newId(), {
    name: 'Sent',
    image_url: await tablet.addPhoto('about-team'),
  });
  await tablet.sync();
  await tablet.store.photos.clear();
  await tablet.thumbnails.refresh(Date.now());
  expect(await tablet.store.thumbnails.count()).toBe(1);
  await become('photos');
  await tablet.sync();
  expect(await tablet.store.thumbnails.count()).toBe(0);

  const image_url = await tablet.addPhoto('about-team');
  const member = await tablet.save('about_team', newId(), { name: 'Kept', image_url });
  const photo = { category_id, image_url: await tablet.addPhoto('product-gallery') };
  const allowed = await tablet.save('product_gallery', newId(), photo);
  tablet.network.requests.length = 0;
  await tablet.sync();
  await tablet.sync();
  expect(tablet.network.requests.join()).not.toContain('about-team');
  expect(await readRow(backend.admin, 'product_gallery', allowed)).toMatchObject(photo);
  expect(await tablet.questions()).toMatchObject([{ entry: { problem: { role: 'photos' } } }]);

  const file = await saveWork(tablet.store, worker.email);
  await loadWork(owner.store, await openWork(owner.store, file, 'owner'));
  await owner.sync();
  expect(await readRow(backend.admin, 'about_team', member)).toMatchObject({ image_url });
  await tablet.sync();
  expect(await tablet.outbox()).toEqual({ flowing: [], parked: [] });
});

test('work refused during a change of role that the device never saw is sent again', async () => {
  const tablet = await deviceOf('editor');
  const id = await tablet.save('about_team', newId(), { name: 'Late' });
  await become('sales');
  tablet.network.fault = (url) => url.includes('sync_pull') && 'lose request';
  await expect(tablet.sync()).rejects.toThrow('offline');
  await become('editor');
  tablet.network.fault = () => undefined;
  await tablet.sync();
  await tablet.sync();
  expect(await readRow(backend.admin, 'about_team', id)).toMatchObject({ name: 'Late' });
});

test('a role that uploads nothing does not ask about buckets', async () => {
  const tablet = await deviceOf('sales');
  await checkBuckets(tablet.store, tablet.transport);
  expect(tablet.network.requests.join()).not.toContain('bucket');
});

test('a narrower role is not shown the work that it could not send', async () => {
  const id = await receiveEnquiry();
  const desktop = createDevice(backend);
  await desktop.sync();
  await desktop.save(enquiries, id, { notes: 'Private note' });
  await desktop.save('site_settings', newId(), { logo_url: await desktop.addPhoto('logos') });
  await desktop.save('about_team', newId(), { name: 'Shown' });
  const tablet = await deviceOf('editor');
  const work = await openWork(tablet.store, await saveWork(desktop.store, 'owner'), 'editor');
  expect(work).toMatchObject({ withheld: 2, photos: [] });
  expect(JSON.stringify(work)).not.toContain('Private');
  expect(work.changes).toHaveLength(1);
});

test('discarding one refused row keeps the refused row that it was added in front of', async () => {
  const device = await deviceOf('editor');
  await device.save('about_team', newId(), { name: 'Wanted', position: 1 });
  await device.save('about_team', newId(), { name: 'Unwanted', position: 1 });
  await become('photos');
  await device.sync();
  const [first, second] = await device.questions();
  expect(first.held).toContainEqual(second.entry);
  await letGo(device.store, second);
  await become('editor');
  await device.sync();
  await device.sync();
  expect(
    await backend.query(`select name from public.about_team where name in ('Wanted', 'Unwanted')`),
  ).toEqual([{ name: 'Wanted' }]);
});

test('a conflict and History name who changed the field, even after their removal', async () => {
  const { id } = await insert(backend.admin, 'about_team', { name: 'Sam' });
  await owner.sync();
  await owner.save('about_team', id, { name: 'Mine' });
  await become('editor');
  await worker.client.from('about_team').update({ name: 'Theirs' }).eq('id', id).throwOnError();
  await backend.admin.from('about_team').update({ position: 99 }).eq('id', id).throwOnError();
  await backend.query('delete from auth.users where id = $1', [worker.id]);
  await owner.sync();
  const [{ entry }] = await owner.questions();
  expect(entry.problem.conflicts).toMatchObject([{ field: 'name', by: 'Noor' }]);
  const request = { rows: [{ table: 'about_team', id }] };
  const { data } = await backend.admin.rpc('record_history', { protocol, request });
  expect(data.entries.map(({ changedBy }) => changedBy)).toContain('Noor');
});
