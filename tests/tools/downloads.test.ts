// A PDF is carried and kept by the code that does so for photos.
import { join } from 'node:path';
import { photoLibrary } from '@joinery/shared/content/photo-library';
import { publicUrl } from '@joinery/shared/photos/storage-path';
import { protocol } from '@joinery/shared/sync/protocol';
import { checkBuckets } from '@joinery/supabase/tools/doctor/database';
import { sweep } from '@joinery/supabase/tools/sweep';
import { v7 as newId } from 'uuid';
import { beforeEach, expect, test } from 'vitest';
import { serverOf } from '../../admin-pwa/src/data/backend/server.ts';
import { undoDelete } from '../../admin-pwa/src/data/store/deletion.ts';
import { keepOriginal } from '../../admin-pwa/src/data/store/photo-copies.ts';
import { readContent } from '../../admin-pwa/src/data/store/rows.ts';
import { loadWork } from '../../admin-pwa/src/features/handover/load-work.ts';
import { openWork } from '../../admin-pwa/src/features/handover/open-work.ts';
import { saveWork } from '../../admin-pwa/src/features/handover/save-work.ts';
import { insert, readRow } from '../support/backend.ts';
import { backUp, everythingIn, restore } from '../support/backups.ts';
import { createDevice } from '../support/device.ts';
import { blankPdf, uploadPdf } from '../support/pdfs.ts';
import { temporaryFolder } from '../support/stack.ts';
import { upkeepForFile } from './upkeep.ts';

const backend = await upkeepForFile();
const { service, admin, query, empty, keys, remove } = backend;
const limit = 20 * 2 ** 20;
const until = (read) => expect.poll(read, { timeout: 60_000 });
beforeEach(empty);

test('the largest PDF travels in the file of unsent work, before its row, and holds up no photo', async () => {
  const [tablet, desktop] = [createDevice(backend), createDevice(backend)];
  const [id, bytes] = [newId(), blankPdf(limit)];
  const path = `downloads/${id}.pdf`;
  const file = { bytes: new Uint8Array(bytes).buffer, type: 'application/pdf' };
  await keepOriginal(tablet.store, id, file, 'downloads');
  await tablet.store.photos.update(id, { state: 'compressed', path });
  const file_url = publicUrl(backend.apiUrl, path);
  await tablet.save('downloads', id, { title: 'Catalogue', file_url });

  const work = await openWork(
    desktop.store,
    await saveWork(tablet.store, 'owner@example.com'),
    'owner',
  );
  await loadWork(desktop.store, work, serverOf(backend, desktop.transport).unapplied);
  const [started, stalled] = [Promise.withResolvers(), Promise.withResolvers()];
  async function upload(sent, ...rest) {
    if (sent === path) started.resolve();
    if (sent === path) await stalled.promise;
    return desktop.transport.upload(sent, ...rest);
  }
  {
    await using _ = desktop.run({ transport: { ...desktop.transport, upload } });
    using _signal = { [Symbol.dispose]: stalled.resolve };
    await started.promise;
    const image_url = await desktop.addPhoto('about-team');
    const member = await desktop.save('about_team', newId(), { name: 'Noor', image_url });
    await insert(service, 'blogs', { title: 'News wakes the uploads', slug: 'news' });
    await until(() => readRow(admin, 'about_team', member)).toMatchObject({ image_url });
    expect(await readRow(admin, 'downloads', id)).toBeNull();

    stalled.resolve();
    await until(() => readRow(admin, 'downloads', id)).toMatchObject({ file_url });
  }
  await desktop.sync();
  expect(bytes.equals(await (await fetch(file_url)).bytes())).toBe(true);

  await desktop.thumbnails.refresh(Date.now());
  expect(await desktop.store.thumbnails.get(path)).toBeUndefined();
  expect(photoLibrary(await readContent(desktop.store))).toHaveLength(1);
});

test('a PDF survives a backup, comes back with its service, and goes when deleted for good', async () => {
  using folder = temporaryFolder();
  const repair = await insert(service, 'maintenance_categories', { category_name: 'Roofs' });
  const file_url = await uploadPdf(service, 'شهادة.pdf');
  const row = await insert(service, 'downloads', { title: 'A', file_url, service_id: repair.id });
  const saved = await everythingIn(service);
  await backUp(service, join(folder.path, 'backup.tar.gz'));
  await empty();
  await restore(service, join(folder.path, 'backup.tar.gz'));
  expect([saved.files.length, await everythingIn(service)]).toEqual([1, saved]);

  const device = createDevice(backend);
  await device.sync();
  const deletion = await device.remove('maintenance_categories', repair.id);
  await device.sync();
  expect(await readRow(admin, 'downloads', row.id)).toBeNull();
  await undoDelete(device.store, deletion);
  await device.sync();
  expect(await readRow(admin, 'downloads', row.id)).toEqual(row);

  await query(`update storage.objects set created_at = now() - interval '1 year'`);
  await remove('downloads', row);
  expect((await sweep(service, false)).files).toEqual([]);
  const [{ table, id, version }] = (await admin.rpc('list_trash', { protocol })).data.entries;
  await admin.rpc('delete_for_good', { request: { table, id, version }, protocol }).throwOnError();
  await sweep(service, false);
  expect(await keys()).toEqual([]);
});

test('the doctor sees that the bucket’s limits were changed', async () => {
  const setLimit = (bytes) =>
    query(`update storage.buckets set file_size_limit = ${bytes} where id = 'downloads'`);
  await setLimit(1000);
  const faults = await checkBuckets({ service }).finally(() => setLimit(limit));
  expect(faults).toMatchObject([{ problem: 'The bucket downloads has the wrong limits.' }]);
  expect(await checkBuckets({ service })).toEqual([]);
});
