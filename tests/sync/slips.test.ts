// What the device's storage does about a slip of the finger. None of it needs a server.
import { derivedId } from '@joinery/shared/content/derived-id';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { freePhotosIn } from '../../admin-pwa/src/editor/photos/free-photos.ts';
import { pendingValue } from '../../admin-pwa/src/editor/photos/pending-photo.ts';
import { openStore } from '../../admin-pwa/src/data/store/database.ts';
import { queueChanges } from '../../admin-pwa/src/data/store/outbox.ts';
import { keepOriginal } from '../../admin-pwa/src/data/store/photo-copies.ts';
import { readRows } from '../../admin-pwa/src/data/store/rows.ts';
import { restoreVersion } from '../../admin-pwa/src/data/store/versions.ts';
import { removeCard } from '../../admin-pwa/src/features/uploads/remove-card.ts';

const newStore = () => openStore('owner', { indexedDB: new IDBFactory(), IDBKeyRange });

async function addPhoto(store) {
  const id = newId();
  await keepOriginal(store, id, { bytes: new ArrayBuffer(9), type: 'image/jpeg' }, 'blogs');
  return id;
}

test.each([
  ['blogs', 'title', true],
  ['blogs', 'title', false],
  ['product_categories', 'category_name', true],
  ['maintenance_categories', 'category_name', false],
])(
  'an earlier version of %s brings back its %s, and is_draft stays %s',
  async (table, name, is_draft) => {
    const [store, id] = [newStore(), newId()];
    const [earlier, data] = [
      { id, [name]: 'Oak', is_draft: !is_draft },
      { id, [name]: 'Teak', is_draft },
    ];
    await store.rows.put({ table, id, version: 2, data });
    await store.facts.put({ revisions: { [table]: id } }, 'facts');
    const history = [
      { table, id, version: 2, data, earlier },
      { table, id, version: 1, data: earlier, earlier: null },
    ];

    expect(await restoreVersion(store, 'Teak', history, 1)).toBe(true);
    expect(await restoreVersion(store, 'Teak', history, 1)).toBe(false);
    const queued = (await store.outbox.toArray()).flatMap(({ operations }) => operations);
    expect(queued.map(({ values }) => values)).toEqual([{ [name]: 'Oak' }]);
  },
);

test('removing a card frees its photo at once, and undoing that brings both back', async () => {
  const store = newStore();
  const card = { id: await addPhoto(store), fileName: 'door.jpg', caption: 'Teak door' };
  await store.uploadCards.add(card);

  const putBack = await removeCard(store, card.id);
  expect([await store.uploadCards.count(), await store.photoBytes.count()]).toEqual([0, 0]);
  await putBack();
  expect(await store.uploadCards.toArray()).toEqual([card]);
  expect((await store.photos.get(card.id)).state).toBe('original');
  expect((await store.photoBytes.get(card.id)).bytes.byteLength).toBe(9);
});

test('a picture that is thrown away is freed, unless another form names it', async () => {
  const store = newStore();
  const [alone, shared, other] = [
    await addPhoto(store),
    await addPhoto(store),
    await addPhoto(store),
  ];
  await store.drafts.put({
    table: 'blogs',
    id: newId(),
    values: { image_url: pendingValue(shared) },
  });

  await freePhotosIn(store, [alone, shared].map(pendingValue));
  expect(await store.photoBytes.toCollection().primaryKeys()).toEqual([shared, other]);
});

test('an unsent change of the main phone shows in both of its forms', async () => {
  const store = newStore();
  const contact = { table: 'contact_info', id: derivedId('contact_info') };
  await store.rows.put({ ...contact, version: 1, data: { id: contact.id, phone: '111111' } });
  await store.facts.put({ revisions: { contact_info: newId() } }, 'facts');
  const operation = { kind: 'update', table: 'site_settings', id: derivedId('site_settings') };
  const change = { base: { primary_phone: '111111' }, values: { primary_phone: '222222' } };
  await queueChanges(store, [{ title: 'Settings', operations: [{ ...operation, ...change }] }]);
  expect(await readRows(store, 'contact_info')).toMatchObject([{ phone: '222222' }]);
});
