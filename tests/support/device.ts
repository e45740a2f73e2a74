// A device without a browser: the real store, transport and sync steps, on a network that can fail.
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { v7 as newId } from 'uuid';
import { supabaseTransport } from '../../admin-pwa/src/data/backend/supabase-transport.ts';
import { openStore } from '../../admin-pwa/src/data/store/database.ts';
import { saveForm } from '../../admin-pwa/src/data/store/drafts.ts';
import { partOutbox } from '../../admin-pwa/src/data/store/overlay.ts';
import { keepCompressed, keepOriginal } from '../../admin-pwa/src/data/store/photo-copies.ts';
import { readRows } from '../../admin-pwa/src/data/store/rows.ts';
import { readFacts } from '../../admin-pwa/src/data/store/facts.ts';
import { createEngine } from '../../admin-pwa/src/data/sync/engine.ts';
import { pullChanges } from '../../admin-pwa/src/data/sync/pull.ts';
import { pushChanges } from '../../admin-pwa/src/data/sync/push.ts';
import { createThumbnails } from '../../admin-pwa/src/data/sync/thumbnails.ts';
import { uploadPhotos } from '../../admin-pwa/src/data/sync/upload.ts';
import { deleteRows } from '../../admin-pwa/src/data/store/deletion.ts';
import { questionsOf } from '../../admin-pwa/src/data/store/questions.ts';
import { insert } from './backend.ts';

const makeThumbnail = (image) => Promise.resolve(image);

export function createDevice(backend, account = backend.admin, indexedDB = new IDBFactory()) {
  const store = openStore('owner', { indexedDB, IDBKeyRange });
  const network = { requests: [], fault: () => undefined, longestReply: Infinity };

  const connection = {
    apiUrl: backend.apiUrl,
    publishableKey: backend.publishableKey,
    origin: `${backend.apiUrl}/no-site`,
    accessToken: async () => (await account.auth.getSession()).data.session.access_token,
    onTokenRefused() {},
    async fetch(url, init) {
      const { url: address } = new Request(url);
      network.requests.push(address);
      const fault = network.fault(address, init);
      if (fault === 'lose request') throw new TypeError('Failed to fetch');
      if (fault instanceof Response) return fault;
      const response = await fetch(url, init);
      const size = (await response.clone().arrayBuffer()).byteLength;
      if (fault === 'lose reply' || size > network.longestReply)
        throw new TypeError('Failed to fetch');
      return response;
    },
  };
  const transport = supabaseTransport(connection);

  const row = async (table, id) => (await readRows(store, table)).find((one) => one.id === id);

  /** Opens a form, and returns the function that saves it. */
  async function openForm(table, id) {
    const base = await row(table, id);
    const draft = { table, id, isNew: !base, base: base ?? {}, values: {} };
    return (values) => saveForm(store, draft, { title: id, values });
  }

  return {
    /** Runs the whole engine, on a clock that never makes it wait. */
    run(parts) {
      const engine = createEngine({
        store,
        transport,
        clock: {
          now: Date.now,
          after: (_delay, call) => clearTimeout.bind(null, setTimeout(call)),
        },
        exclusively: (_name, work) => work(),
        isVisible: () => true,
        makeThumbnail,
        onFull() {},
        onOutdated() {},
        ...parts,
      });
      engine.wake();
      return { [Symbol.asyncDispose]: engine.stop };
    },
    thumbnails: createThumbnails({ store, transport, makeThumbnail, isFull: () => false }),
    facts: () => readFacts(store),
    store,
    connection,
    transport,
    network,
    row,
    openForm,
    async save(table, id, values) {
      await (
        await openForm(table, id)
      )(values);
      return id;
    },
    remove: async (table, id) => deleteRows(store, id, [{ table, id, base: await row(table, id) }]),
    async addPhoto(bucket, type = 'image/avif') {
      const image = { bytes: new TextEncoder().encode(newId()).buffer, type };
      const id = newId();
      await keepOriginal(store, id, image, bucket);
      const path = `${bucket}/${id}.avif`;
      await keepCompressed(store, id, { path, master: image, thumbnail: image });
      return `${backend.apiUrl}/storage/v1/object/public/${path}`;
    },
    async sync() {
      await uploadPhotos(store, transport, () => {});
      await pushChanges(store, transport);
      await pullChanges(store, transport);
    },
    questions: async () => questionsOf(await store.outbox.toArray()),
    outbox: async () => partOutbox(await store.outbox.toArray()),
  };
}

/** Two devices that both hold one new category. */
export async function twoDevicesWith(backend, values) {
  const { id } = await insert(backend.admin, 'product_categories', {
    category_name: 'Doors',
    ...values,
  });
  const [tablet, desktop] = [createDevice(backend), createDevice(backend)];
  await Promise.all([tablet.sync(), desktop.sync()]);
  return { id, tablet, desktop };
}

/** All that a device stores, as text. */
export async function everythingOn({ store }) {
  const tables = await Promise.all(store.tables.map((one) => one.toArray()));
  return JSON.stringify(tables, (_key, value) => (value instanceof ArrayBuffer ? 'A file' : value));
}
