import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { serverOf } from '../../admin-pwa/src/data/backend/server.ts';
import { forgetTaken, loadWork } from '../../admin-pwa/src/features/handover/load-work.ts';
import { openWork } from '../../admin-pwa/src/features/handover/open-work.ts';
import { saveWork } from '../../admin-pwa/src/features/handover/save-work.ts';
import { keepDraft } from '../../admin-pwa/src/data/store/kept-drafts.ts';
import { countWork } from '../../admin-pwa/src/data/store/work-on-device.ts';
import { backendForFile, readRow } from '../support/backend.ts';
import { createDevice } from '../support/device.ts';

const backend = await backendForFile();
const nothing = { changes: 0, forms: 0, photos: 0 };
const card = (rest) => ({
  id: newId(),
  fileName: 'a.jpg',
  bytesBefore: 1,
  altText: '',
  caption: '',
  ...rest,
});

test('a file counts only what is new, however often it is loaded', async () => {
  const [tablet, desktop] = [createDevice(backend), createDevice(backend)];
  await tablet.save('about_team', newId(), { name: 'Noor' });
  const draft = { table: 'blogs', id: newId(), isNew: true, base: {} };
  for (const title of ['One tab', 'Another tab'])
    await keepDraft(tablet.store, { ...draft, values: { title } }, () => false);
  await tablet.store.uploadCards.bulkAdd([card(), card({ error: 'This is not a picture.' })]);
  expect(await countWork(tablet.store)).toEqual({ changes: 1, forms: 1, photos: 1 });

  const work = await openWork(
    desktop.store,
    await saveWork(tablet.store, 'owner@example.com'),
    'owner',
  );
  const load = () => loadWork(desktop.store, work, serverOf(backend, desktop.transport).unapplied);
  expect(await load()).toEqual({ changes: 1, forms: 2, photos: 1 });
  expect(await load()).toEqual(nothing);
  await desktop.sync();
  expect(await load()).toEqual(nothing);
});

test('a half-written form keeps its screen, and the rows that it was opened with', async () => {
  const [tablet, desktop] = [createDevice(backend), createDevice(backend)];
  const draft = {
    table: 'product_categories',
    id: newId(),
    isNew: true,
    screen: 'products',
    base: {},
    preset: { product_category_details: null },
    values: { description: '<p>Carved</p>', isOnHome: true },
  };
  await keepDraft(tablet.store, draft, () => false);
  const file = await saveWork(tablet.store, 'owner@example.com');
  await loadWork(desktop.store, await openWork(desktop.store, file, 'owner'));
  expect(await desktop.store.drafts.toArray()).toEqual([draft]);
});

test('what an owner takes over from a removed worker is sent, and the rest stays behind', async () => {
  const worker = createDevice(backend, (await backend.newAccount()).client);
  const owner = createDevice(backend);
  const image_url = await worker.addPhoto('about-team');
  const taken = await worker.save('about_team', newId(), { name: 'Wanted', image_url });
  const left = await worker.save('about_team', newId(), { name: 'Unwanted' });

  const work = await openWork(
    owner.store,
    await saveWork(worker.store, 'worker@example.com'),
    'owner',
  );
  const chosen = { ...work, changes: work.changes.slice(0, 1) };
  await loadWork(owner.store, chosen);
  await forgetTaken(worker.store, chosen);
  await owner.sync();
  expect(await readRow(backend.admin, 'about_team', taken)).toMatchObject({ image_url });
  expect((await fetch(image_url)).status).toBe(200);
  expect(await readRow(backend.admin, 'about_team', left)).toBeNull();
  expect(await worker.outbox()).toMatchObject({ flowing: [{ title: left }] });
  expect(await worker.store.photoBytes.count()).toBe(0);
});
